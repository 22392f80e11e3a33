/// Whether a scope is to commit. The scope's lock guards it.
struct Outcome: Sendable {
  /// What has gone wrong. The scopes that it closes roll back with it too.
  private(set) var error: (any Error)? = nil
  /// Nothing has gone wrong, but the owner that it needs has not said so.
  var withheld: WiringError? = nil
  /// It has built a value with an outcome hook.
  var isDue: Bool = false
  /// One of its own hooks has committed, and one of a scope inside it.
  var (hasCommitted, hasCommittedInside): (Bool, Bool) = (false, false)
  /// It has begun to commit or to announce its work, so a failed `.onRun` comes too late to change it.
  private(set) var isSettled: Bool = false
  /// A close cancelled its body.
  var isCutShort: Bool = false

  /// What an outcome hook is told.
  var told: (any Error)? { error ?? withheld }

  /// Returns what the hook that is about to run is told.
  mutating func settle() -> (any Error)? {
    if told == nil { isSettled = true }
    return told
  }

  /// The first reason stands.
  mutating func fail(with reason: any Error) { error = error ?? reason }

  /// Returns false if it comes too late.
  @discardableResult mutating func failUnlessSettled(with reason: any Error) -> Bool {
    if !isSettled { fail(with: reason) }
    return !isSettled
  }

  /// What a body throws says more than any other reason, unless it only says that the body was cut off.
  mutating func failInBody(with reason: any Error) {
    error = reason.isInterruption ? error ?? reason : reason
  }
}
