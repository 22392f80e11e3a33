/// Counts the reads and builds that are using a scope, so that closing can shut out new ones and await the rest.
///
/// Taking a pass never waits. The counters are in the scope's storage.
struct UseCounter: Sendable {
  /// It may be given back on another thread.
  struct Pass: Sendable {
    fileprivate let counter: AtomicWord

    /// Returns true if the scope is shut and this was the last pass on its counter.
    @inline(__always) func giveBack() -> Bool {
      counter.subtract(UseCounter.onePass) == UseCounter.onePass | UseCounter.shutBit
    }
  }

  @inline(__always) private static var shutBit: UInt { 1 }
  @inline(__always) private static var onePass: UInt { 2 }

  let storage: ScopeStorage

  /// Takes a pass, which must be given back even if it does not admit the caller. Nil if the scope is seen to be shut.
  @inline(__always) func take() -> (pass: Pass, isAdmitted: Bool)? {
    let counter: AtomicWord = storage.counter(SystemThread.scatteredNumber)
    // Looking first keeps a stream of refused callers from holding the count above zero.
    guard counter.peek() & Self.shutBit == 0 else { return nil }
    return (Pass(counter: counter), counter.add(Self.onePass) & Self.shutBit == 0)
  }

  @inline(__always) var isShut: Bool { storage.counter(0).peek() & Self.shutBit != 0 }

  /// Returns whether no pass is out.
  @inline(__always) func shut() -> Bool {
    var isEmpty: Bool = true
    for stripe in 0..<storage.counterCount
    where storage.counter(stripe).set(bits: Self.shutBit) > Self.shutBit {
      isEmpty = false
    }
    return isEmpty
  }

  /// Whether every pass is back. It writes to each counter, so whoever takes a pass later sees what came before.
  var isEmpty: Bool { (0..<storage.counterCount).allSatisfy { storage.counter($0).add(0) <= Self.shutBit } }
}
