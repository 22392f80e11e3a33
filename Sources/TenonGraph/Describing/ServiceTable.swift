/// A number for each service, in the order of insertion.
///
/// A `Dictionary` would do, but its hashing was a fifth of the cost of checking a graph.
package struct ServiceTable: Sendable, Sequence {
  package typealias Element = (service: ServiceID, number: Int)

  private var entries: [Element] = []
  /// Open addressing, at most half full. Each holds a position in `entries` plus one, or zero.
  private var slots: [Int32] = []

  package var count: Int { entries.count }

  package subscript(service: ServiceID) -> Int? {
    guard !slots.isEmpty else { return nil }
    let position: Int = Int(slots[slot(of: service)])
    return position == 0 ? nil : entries[position - 1].number
  }

  package func makeIterator() -> IndexingIterator<[Element]> { entries.makeIterator() }

  mutating func set(_ number: Int, for service: ServiceID) {
    if entries.count * 2 >= slots.count { reserve(Swift.max(4, entries.count * 2)) }
    let slot: Int = slot(of: service)
    if slots[slot] == 0 {
      entries.append((service, number))
      slots[slot] = Int32(entries.count)
    } else {
      entries[Int(slots[slot]) - 1].number = number
    }
  }

  mutating func reserve(_ capacity: Int) {
    var size: Int = 8
    while size <= capacity * 2 { size *= 2 }
    guard capacity > 0, size > slots.count else { return }
    entries.reserveCapacity(capacity)
    slots = Array(repeating: 0, count: size)
    for position in entries.indices { slots[slot(of: entries[position].service)] = Int32(position + 1) }
  }

  mutating func renumber(_ change: (Int) -> Int) {
    for position in entries.indices { entries[position].number = change(entries[position].number) }
  }

  /// The slot that holds the service, or the empty one where it belongs.
  private func slot(of service: ServiceID) -> Int {
    let mask: Int = slots.count - 1
    var slot: Int = service.type.scattered(with: service.key?.hashValue ?? 0) & mask
    while slots[slot] != 0 && entries[Int(slots[slot]) - 1].service != service { slot = (slot + 1) & mask }
    return slot
  }
}

extension TypeID {
  /// A cheap hash, whose low bits are as good as its high ones.
  @inlinable package func scattered(with salt: Int) -> Int {
    Int(truncatingIfNeeded: (UInt64(rawValue ^ UInt(bitPattern: salt)) &* 0x9E37_79B9_7F4A_7C15) >> 33)
  }
}
