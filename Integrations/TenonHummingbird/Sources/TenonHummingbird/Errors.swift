import Hummingbird
import Logging
import TenonServer

/// Logs an error of the container's, and gives the one that the client may see. Gives nil for any other error.
func httpError(for error: any Error, logger: Logger) -> (any HTTPResponseError)? {
  guard let failure = ContainerFailure(error) else { return nil }
  logger.error("The request failed: \(error)")
  return failure.commitError as? any HTTPResponseError ?? HTTPError(.init(code: failure.status))
}
