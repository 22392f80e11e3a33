import Tenon

/// The task that answers one request. Its caller's cancellation passes through this type, which can hold that back.
///
/// That lets a commit run in the same task. In a new one, it would have to wait for another thread to wake.
final class RequestTask: Sendable {
  private struct State {
    var task: TaskHandle? = nil
    var (isCancelled, isShielded): (Bool, Bool) = (false, false)
  }

  private let state: Locked<State> = Locked(State())

  /// Runs the work in the task, and passes the caller's cancellation on.
  @concurrent func run<Result: Sendable>(_ work: @escaping @Sendable () async throws -> Result) async throws
    -> Result
  {
    let body: @Sendable () async throws -> Result = { [self] in
      change { $0.task = TaskHandle.calling }
      defer { state.withLock { $0.task = nil } }
      return try await work()
    }
    // The task begins inside, so that it cannot run ahead of a cancellation.
    return try await withTaskCancellationHandler {
      guard #available(macOS 26, iOS 26, tvOS 26, watchOS 26, visionOS 26, *) else {
        return try await Task(operation: body).value
      }
      return try await Task.immediate(operation: body).value
    } onCancel: {
      change { $0.isCancelled = true }
    }
  }

  /// Returns true if this is the calling task, and its caller has not been cancelled. Call `unshield` afterwards.
  func shield() -> Bool {
    state.withLock { state in
      guard state.task?.isCurrent == true, !state.isCancelled else { return false }
      state.isShielded = true
      return true
    }
  }

  func unshield() { change { $0.isShielded = false } }

  /// Afterwards it cancels the task, if the caller has been cancelled and nothing holds that back.
  private func change(_ edit: (inout State) -> Void) {
    let cancelled: TaskHandle? = state.withLock { state in
      edit(&state)
      return state.isCancelled && !state.isShielded ? state.task : nil
    }
    cancelled?.cancel()
  }
}
