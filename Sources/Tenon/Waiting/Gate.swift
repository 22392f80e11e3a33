import Synchronization

/// Counts the reads and builds that are using a scope, so that closing can shut out new ones and await the rest.
///
/// Passing never waits. A long-lived scope has several counters, each on a cache line of its own, so that threads
/// do not contend. The memory belongs to the scope's `Storage`.
struct Gate {
  /// Proof of a pass. It may be given back on another thread.
  struct Ticket: @unchecked Sendable {
    fileprivate let counter: UnsafeMutablePointer<Atomic<UInt>>

    /// Returns true if the gate is shut and this was the last pass on its counter.
    @inline(__always) func giveBack() -> Bool {
      counter.pointee.wrappingSubtract(Gate.onePass, ordering: .acquiringAndReleasing).newValue == Gate.shut
    }
  }

  private static var shut: UInt { 1 }
  private static var onePass: UInt { 2 }
  private static var spacing: Int { 128 }

  private let memory: UnsafeMutableRawPointer
  private let mask: Int

  /// The number of stripes is a power of two.
  static func size(stripes: Int) -> Int {
    stripes == 1 ? MemoryLayout<Atomic<UInt>>.stride : stripes * spacing
  }

  init(at memory: UnsafeMutableRawPointer, stripes: Int) {
    self.memory = memory
    mask = stripes - 1
    for stripe in 0...mask { counter(stripe).initialize(to: Atomic(0)) }
  }

  /// Takes a ticket, which must be given back even if the pass is refused.
  @inline(__always) func pass(stripe: Int) -> (ticket: Ticket, isAdmitted: Bool) {
    let counter: UnsafeMutablePointer<Atomic<UInt>> = counter(stripe & mask)
    let before: UInt = counter.pointee.wrappingAdd(Self.onePass, ordering: .acquiring).oldValue
    return (Ticket(counter: counter), before & Self.shut == 0)
  }

  @inline(__always) func isShut(stripe: Int = 0) -> Bool {
    counter(stripe & mask).pointee.load(ordering: .relaxed) & Self.shut != 0
  }

  func shut() {
    for stripe in 0...mask { counter(stripe).pointee.bitwiseOr(Self.shut, ordering: .acquiringAndReleasing) }
  }

  /// Whether it is shut and every ticket is back.
  var isEmpty: Bool { (0...mask).allSatisfy { counter($0).pointee.load(ordering: .acquiring) == Self.shut } }

  @inline(__always) private func counter(_ stripe: Int) -> UnsafeMutablePointer<Atomic<UInt>> {
    (memory + stripe &* Self.spacing).assumingMemoryBound(to: Atomic<UInt>.self)
  }
}
