import Dispatch

/// A few threads beside Swift's pool, for work under a deadline.
///
/// If such work blocks, the pool still has a thread for the caller that is to be told of the timeout.
final class SpareThreads: Sendable {
  private struct State {
    var jobs: ArraySlice<@Sendable () -> Void> = []
    var threadCount: Int = 0
  }

  private static var mostThreads: Int { 8 }

  private let state: Locked<State> = Locked(State())

  /// Nil if there is no limit.
  static func under(_ limit: Duration?) -> SpareThreads? { limit == nil ? nil : SpareThreads() }

  fileprivate func run(_ job: @escaping @Sendable () -> Void) {
    let needsThread: Bool = state.withLock { state in
      state.jobs.append(job)
      guard state.threadCount < Self.mostThreads else { return false }
      state.threadCount += 1
      return true
    }
    // Dispatch gives a serial queue a thread even when all others are busy.
    if needsThread {
      DispatchQueue(label: "Tenon.deadline").async { while let job = self.nextJob() { job() } }
    }
  }

  private func nextJob() -> (@Sendable () -> Void)? {
    state.withLock { state in
      if let job = state.jobs.popFirst() { return job }
      // A slice keeps the jobs that were taken from it, and each of those keeps this object.
      state.jobs = []
      state.threadCount -= 1
      return nil
    }
  }
}

@available(macOS 15, iOS 18, tvOS 18, watchOS 11, visionOS 2, *)
extension SpareThreads: TaskExecutor {
  func enqueue(_ job: UnownedJob) { run { job.runSynchronously(on: self.asUnownedTaskExecutor()) } }
}
