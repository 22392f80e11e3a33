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

  /// Takes a pass, which must be given back even if it does not admit the caller.
  ///
  /// Threads pass different `stripe`s, so that they use different counters.
  @inline(__always) func take(stripe: Int) -> (pass: Pass, isAdmitted: Bool) {
    let counter: AtomicWord = storage.counter(stripe)
    return (Pass(counter: counter), counter.add(Self.onePass) & Self.shutBit == 0)
  }

  @inline(__always) func isShut(stripe: Int = 0) -> Bool {
    storage.counter(stripe).peek() & Self.shutBit != 0
  }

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
