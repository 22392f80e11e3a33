/// The nodes of one scope that provide a service each, found by what they are filed under.
///
/// An open-addressed table that is at most half full. A `Dictionary` would be a third of the cost of checking a graph
/// in a debug build.
package struct ServiceTable {
  /// Their number is a power of two, or zero.
  private var slots: [Node?] = []
  private var count: Int = 0

  /// In no particular order.
  package var nodes: [Node] {
    var nodes: [Node] = []
    nodes.reserveCapacity(count)
    for slot in 0..<slots.count { if let node = slots[slot] { nodes.append(node) } }
    return nodes
  }

  func node(for service: ServiceID) -> Node? { find(service.type, key: service.key).node }

  /// Files a node, in the place of any other for its service.
  mutating func file(_ node: Node) {
    reserve(count + 1)
    let (slot, old): (Int, Node?) = find(node.filedType, key: node.declaration.service.key)
    if case .none = old { count += 1 }
    slots[slot] = node
  }

  /// Makes room for this many services in all.
  mutating func reserve(_ capacity: Int) {
    guard slots.count < 2 * capacity else { return }
    let old: [Node] = nodes
    var size: Int = 2
    while size < 2 * capacity { size *= 2 }
    (slots, count) = (Array(repeating: nil, count: size), 0)
    for node in old { file(node) }
  }

  /// The slot that has the service, or else the free one where it belongs.
  @inline(never) func find(_ type: TypeID, key: String?) -> (slot: Int, node: Node?) {
    let mask: Int = slots.count - 1
    var slot: Int = type.scattered(with: key?.hashValue ?? 0) & mask
    while mask >= 0, let node = slots[slot] {
      if node.filedType.rawValue == type.rawValue, node.declaration.service.key == key { return (slot, node) }
      slot = (slot + 1) & mask
    }
    return (slot, nil)
  }
}
