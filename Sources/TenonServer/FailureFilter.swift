import Tenon

/// Keeps a drain from flooding the log. A busy server refuses thousands of requests meanwhile, all for one reason.
public final class FailureFilter: Sendable {
  private let container: Container
  private let hasRefused: Locked<Bool> = Locked(false)

  /// - Parameter container: The root container.
  public init(for container: Container) { self.container = container }

  /// Whether the failure is worth an error in the log. Of the requests that the root's close refuses, only the first is.
  public func isNews(_ failure: ContainerFailure) -> Bool {
    guard failure.isRefusal, container.phase == .draining || container.phase == .closed else { return true }
    return hasRefused.withLock { hasRefused in
      defer { hasRefused = true }
      return !hasRefused
    }
  }
}
