import TenonGraph

/// An asynchronous build, which callers can share and a close can cancel.
final class BuildTask: Sendable {
  typealias Work = @concurrent @Sendable (Activity) async throws -> Box?

  private struct State {
    /// Taken when it begins, so that what it captures is released before any caller goes on.
    var work: Work?
    var callers: Int = 1
    /// Kept only until the last caller has it, so that no value outlives its users.
    var result: Result<Box?, any Error>? = nil
  }

  let node: Node
  let activity: Activity
  private let state: Locked<State>

  /// It has one caller, whose wait is `starter`. `work` is nil if that caller does the work itself.
  init(of node: Node, awaitedBy starter: Wait, work: Work?) {
    self.node = node
    activity = Activity(awaitedBy: starter)
    state = Locked(State(work: work))
  }

  /// Counts a further caller. The scope does it while it lists the build, so none is counted after the end.
  func addCaller() { state.withLock { $0.callers += 1 } }

  @inline(__always) @concurrent func work() async -> Result<Box?, any Error> {
    do {
      return .success(try await state.withLock { $0.work.take() }?(activity))
    } catch {
      return .failure(error)
    }
  }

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
