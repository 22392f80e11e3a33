extension TaskLocal {
  /// As `withValue`, whose body would leave the caller's actor.
  @inline(__always) func bind<Result>(
    _ value: Value, isolation: isolated (any Actor)? = #isolation,
    awaiting body: nonisolated(nonsending) () async throws -> Result
  ) async rethrows -> Result {
    defer { stayOnActor() }
    return try await withValue(value) {
      // A closure stays on the actor only if it captures `isolation`.
      _ = isolation
      stayOnActor()
      return try await body()
    }
  }
}

/// Runs synchronous work with no task-locals, on the calling thread.
///
/// It starts a detached task in place, which Apple's systems can do from version 26. Before that, the work sees them.
final class TaskLocalScreen: @unchecked Sendable {
  /// Swift 6.2's optimiser crashes on a `Locked` that holds a bare function.
  private struct Piece {
    let call: () -> Void
  }

  /// Taken by whoever runs it.
  private let work: Locked<Piece?> = Locked(nil)

  static func run(_ body: () throws -> Void) throws {
    guard #available(macOS 26, iOS 26, tvOS 26, watchOS 26, visionOS 26, *) else { return try body() }
    var failure: (any Error)? = nil
    func attempt() { do { try body() } catch { failure = error } }
    withoutActuallyEscaping(attempt) { work in
      let screen: TaskLocalScreen = TaskLocalScreen()
      screen.work.withLock { $0 = Piece(call: work) }
      if MainQueue.isCurrent {
        Task.immediateDetached(priority: Task.currentPriority) { @MainActor in screen.runOnce() }
      } else {
        Task.immediateDetached(priority: Task.currentPriority) { screen.runOnce() }
      }
      // If the run time does not know that this is the main queue, it has only queued the task behind this call.
      screen.runOnce()
    }
    if let failure { throw failure }
  }

  private func runOnce() { work.exchange(nil)?.call() }
}
