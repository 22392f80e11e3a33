import ServiceLifecycle
import Synchronization

/// Notes when a shutdown begins, so that the server gets only what the container has left of the grace.
///
/// By itself, Hummingbird would wait for ever for a request that has no scope to cancel.
final class ShutdownDeadline: Service {
  /// The least that the server gets, to send its answers to the requests that the container has cut short.
  private static let lastAnswers: Duration = .seconds(1)

  private let grace: Duration
  private let began: Mutex<ContinuousClock.Instant?> = Mutex(nil)

  init(grace: Duration) { self.grace = grace }

  func run() async throws {
    try await gracefulShutdown()
    began.withLock { $0 = .now }
  }

  /// The service, cancelled if it is still shutting down when the grace has run out.
  func limiting(_ service: some Service) -> some Service { Limited(base: service, deadline: self) }

  private var remaining: Duration {
    max(grace - (began.withLock { $0 }?.duration(to: .now) ?? .zero), Self.lastAnswers)
  }

  private struct Limited<Base: Service>: Service {
    let base: Base
    let deadline: ShutdownDeadline

    func run() async throws {
      try await withThrowingTaskGroup { group in
        group.addTask { try await base.run() }
        group.addTask {
          try await gracefulShutdown()
          try await Task.sleep(for: deadline.remaining)
        }
        defer { group.cancelAll() }
        try await group.next()
      }
    }
  }
}
