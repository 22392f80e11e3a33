/// The nodes of one scope that provide a service each, found by what they are filed under.
///
/// An open-addressed table that is at most half full. A `Dictionary` would be a third of the cost of checking a graph
/// in a debug build.
package struct ServiceTable {
  /// In the order that their services were first filed.
  package private(set) var nodes: [Node] = []
  /// Positions in `nodes`, or -1. Their number is a power of two.
  private var slots: [Int] = [-1]

  func node(for service: ServiceID) -> Node? {
    let position: Int = slots[slot(for: service)]
    return position < 0 ? nil : nodes[position]
  }

  /// Files a node, in the place of any other for its service.
  mutating func file(_ node: Node) {
    let count: Int = nodes.count
    if slots.count < 2 * count + 2 { reserve(count + 1) }
    let slot: Int = slot(for: node.identity)
    guard slots[slot] < 0 else {
      nodes[slots[slot]] = node
      return
    }
    slots[slot] = count
    nodes.append(node)
  }

  /// Makes room for this many services in all.
  mutating func reserve(_ count: Int) {
    var size: Int = slots.count
    while size < 2 * count { size *= 2 }
    slots = Array(repeating: -1, count: size)
    nodes.reserveCapacity(size / 2)
    for position in 0..<nodes.count { slots[slot(for: nodes[position].identity)] = position }
  }

  /// The slot that has the service, or else the free one where it belongs.
  private func slot(for service: ServiceID) -> Int {
    let mask: Int = slots.count - 1
    var slot: Int = service.type.scattered(with: service.key?.hashValue ?? 0) & mask
    while case let position = slots[slot], position >= 0, !nodes[position].isFiled(under: service) {
      slot = (slot + 1) & mask
    }
    return slot
  }
}

extension Node {
  fileprivate func isFiled(under service: ServiceID) -> Bool {
    filedType.rawValue == service.type.rawValue && declaration.service.key == service.key
  }
}
