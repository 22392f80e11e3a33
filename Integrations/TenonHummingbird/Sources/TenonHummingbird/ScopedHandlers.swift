import Hummingbird
import TenonServer

// These take the place of Hummingbird's own methods for a `ScopedContext`, and for a `ChildRequestContext` that may be
// made from one. They see the handler's error before any middleware does, so its scopes roll back even if a middleware
// turns the error into a redirect or a page.
extension RouterMethods where Context.Source == Never {
  @discardableResult public func on(
    _ path: RouterPath, method: HTTPRequest.Method,
    use handler: @escaping @Sendable (Request, Context) async throws -> some ResponseGenerator
  ) -> Self {
    let watched = CallbackResponder<Context> { request, context in
      try await watching(context) {
        try RequestScopes.current?.refuseSecondTry()
        return try await handler(request, context).response(from: request, context: context)
      }
    }
    return on(path, method: method, responder: watched)
  }

  @discardableResult public func get(
    _ path: RouterPath = "",
    use handler: @escaping @Sendable (Request, Context) async throws -> some ResponseGenerator
  ) -> Self { on(path, method: .get, use: handler) }

  @discardableResult public func head(
    _ path: RouterPath = "",
    use handler: @escaping @Sendable (Request, Context) async throws -> some ResponseGenerator
  ) -> Self { on(path, method: .head, use: handler) }

  @discardableResult public func post(
    _ path: RouterPath = "",
    use handler: @escaping @Sendable (Request, Context) async throws -> some ResponseGenerator
  ) -> Self { on(path, method: .post, use: handler) }

  @discardableResult public func put(
    _ path: RouterPath = "",
    use handler: @escaping @Sendable (Request, Context) async throws -> some ResponseGenerator
  ) -> Self { on(path, method: .put, use: handler) }

  @discardableResult public func patch(
    _ path: RouterPath = "",
    use handler: @escaping @Sendable (Request, Context) async throws -> some ResponseGenerator
  ) -> Self { on(path, method: .patch, use: handler) }

  @discardableResult public func delete(
    _ path: RouterPath = "",
    use handler: @escaping @Sendable (Request, Context) async throws -> some ResponseGenerator
  ) -> Self { on(path, method: .delete, use: handler) }
}
