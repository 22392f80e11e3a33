/// A set of numbers that are hashes already. In a build without optimisation it is several times as quick as `Set`.
final class HashSet {
  private let slots: UnsafeMutablePointer<UInt64>
  private let mask: UInt64

  /// Room for `capacity` numbers.
  init(capacity: Int) {
    let count: Int = 2 << (Int.bitWidth - capacity.leadingZeroBitCount)
    slots = .allocate(capacity: count)
    slots.initialize(repeating: 0, count: count)
    mask = UInt64(count - 1)
  }

  deinit { slots.deallocate() }

  func insert(_ hash: UInt64) { slot(of: hash).pointee = hash | 1 }

  func contains(_ hash: UInt64) -> Bool { slot(of: hash).pointee != 0 }

  /// Zero marks a free slot, so the lowest bit of a number is always taken as set.
  private func slot(of hash: UInt64) -> UnsafeMutablePointer<UInt64> {
    var position: UInt64 = (hash / 2) & mask
    while true {
      let slot: UnsafeMutablePointer<UInt64> = slots + Int(Int64(bitPattern: position))
      if slot.pointee == 0 || slot.pointee == hash | 1 { return slot }
      position = (position &+ 1) & mask
    }
  }
}
