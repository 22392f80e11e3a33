import Hummingbird
import Logging
import TenonServer

/// Runs a part of a request. If it throws, the scopes roll back, even if a middleware turns the error into a redirect.
func watching(
  _ context: some RequestContext, _ work: () async throws -> Response
) async throws -> Response {
  do { return try await work() } catch {
    RequestScopes.current?.markFailed(by: error)
    throw httpError(for: error, logger: context.logger) ?? error
  }
}

/// Logs an error of the container's, and gives the one that the client may see. Gives nil for any other error.
func httpError(for error: any Error, logger: Logger) -> (any HTTPResponseError)? {
  guard let failure = ContainerFailure(error) else { return nil }
  logger.log(
    level: FailureFilter.current?.isNews(failure) == false ? .debug : .error, "The request failed: \(error)")
  return failure.commitError as? any HTTPResponseError ?? HTTPError(.init(code: failure.status))
}

extension FailureFilter {
  @TaskLocal static var current: FailureFilter?
}
