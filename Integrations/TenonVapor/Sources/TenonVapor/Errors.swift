import TenonServer
import Vapor

extension Request {
  /// Logs an error of the container's, and gives the response that the client may see. Throws any other error.
  func response(to error: any Error) throws -> Response {
    guard let failure = ContainerFailure(error) else { throw error }
    let isNews: Bool = application.storage[FailureFilter.Key.self]?.isNews(failure) ?? true
    logger.log(level: isNews ? .error : .debug, "The request failed: \(error)")
    if let abort = failure.commitError as? any AbortError { throw abort }
    return Response(status: HTTPResponseStatus(statusCode: failure.status))
  }
}

extension FailureFilter {
  enum Key: StorageKey { typealias Value = FailureFilter }
}

/// Stands just inside another middleware, and sees errors before it does.
///
/// So the scopes roll back even if that one turns an error into a redirect. And the container's errors are kept from
/// `ErrorMiddleware`, which shows their text outside production.
struct ErrorWatcher: Middleware {
  static func inside(each middleware: [any Middleware]) -> [any Middleware] {
    middleware.flatMap { [$0, ErrorWatcher()] }
  }

  func respond(to request: Request, chainingTo next: any Responder) -> EventLoopFuture<Response> {
    next.respond(to: request).flatMapErrorThrowing { error in
      request.storage[ScopeResponder.ScopesKey.self]?.markFailed(by: error)
      return try request.response(to: error)
    }
  }
}

/// A mistake in how the package is used. The request gets an empty 500, and the log gets this.
enum Misuse: String, Error {
  case noContainer = "A scoped route needs app.use(container), and the responder that it installs."
  case plainStream = """
    Vapor would write this route's streamed body after its scope had closed, so the request was rolled back. \
    Return a ScopedStream, and let no middleware replace its response. Or move the route out of the scope.
    """

  func response(to request: Request) -> Response {
    request.logger.error("\(rawValue)")
    return Response(status: .internalServerError)
  }
}
