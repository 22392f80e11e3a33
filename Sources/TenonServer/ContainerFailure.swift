import Tenon

/// An error that came from the container and not from a route. Its text is for the log, and never for a client.
public struct ContainerFailure: Sendable {
  /// 503 if the request was refused or cut short by a close, and otherwise 500.
  public let status: Int
  /// What a commit threw. If it is one of the framework's HTTP errors, the client gets its response instead.
  public let commitError: (any Error)?
  /// A close turned the request away. One that was running when the grace ran out has been cancelled instead.
  let isRefusal: Bool

  /// Gives nil for any other error, which is the framework's to answer. Call it in the task that got the error.
  public init?(_ error: any Error) {
    switch error {
    case let error as CloseError: (status, commitError) = (500, error.failures.first?.error)
    case let error as WiringError:
      (status, commitError) = (error.diagnostics.first?.code == .closed ? 503 : 500, nil)
    case is SecondTry: (status, commitError) = (500, nil)
    // Otherwise it is the route's own, as from a timeout.
    case is CancellationError where Task.isCancelled: (status, commitError) = (503, nil)
    default: return nil
    }
    isRefusal = status == 503 && !Task.isCancelled
  }
}
