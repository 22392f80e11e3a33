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
      state.withLock { $0.task = TaskHandle.calling }
      defer { state.withLock { $0.task = nil } }
      return try await work()
    }
    let task: Task<Result, any Error>
    if #available(macOS 26, iOS 26, tvOS 26, watchOS 26, visionOS 26, *) {
      task = Task.immediate(operation: body)
    } else {
      task = Task(operation: body)
    }
    return try await withTaskCancellationHandler {
      try await task.value
    } onCancel: {
      let isShielded: Bool = state.withLock { state in
        state.isCancelled = true
        return state.isShielded
      }
      if !isShielded { task.cancel() }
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

  /// Passes on a cancellation that was held back.
  func unshield() {
    let cancelled: TaskHandle? = state.withLock { state in
      state.isShielded = false
      return state.isCancelled ? state.task : nil
    }
    cancelled?.cancel()
  }
}
