import TenonGraph

/// An asynchronous build, which callers can share and a close can cancel.
final class BuildTask: Sendable {
  private struct State {
    var callers: Int = 1
    /// Kept only until the last caller has it, so that no value outlives its users.
    var result: Result<Box?, any Error>? = nil
  }

  /// Valid while the scope that lists the build lives. Nil for a relay, whose services have builds of their own.
  let node: Ref<Node>?
  let activity: Activity
  private let state: Locked<State> = Locked(State())

  /// It has one caller, whose wait is `starter`.
  init(of node: Ref<Node>?, awaitedBy starter: Wait) {
    self.node = node
    activity = Activity(awaitedBy: starter)
  }

  /// Counts a further caller. The scope does it while it lists the build, so none is counted after the end.
  func addCaller() { state.withLock { $0.callers += 1 } }

  /// Lets the callers go on.
  func finish(with result: consuming Result<Box?, any Error>) {
    var unwanted: Result<Box?, any Error>? = consume result
    state.withLock { if $0.callers > 0 { swap(&$0.result, &unwanted) } }
    unwanted = nil
    activity.finish()
  }

  /// Each caller calls it once, whether or not it has waited for the end. It returns the result, if there is one yet.
  @discardableResult func leave() -> Result<Box?, any Error>? {
    state.withLock { state in
      state.callers -= 1
      return state.callers == 0 ? state.result.take() : state.result
    }
  }
}
