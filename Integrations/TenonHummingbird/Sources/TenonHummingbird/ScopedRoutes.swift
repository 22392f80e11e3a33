import Hummingbird
import Tenon
import TenonServer

extension RouterMethods {
  /// A group whose routes run in a scope, which ends with the request and gets its outcome.
  ///
  ///     let orders = router.scoped { _, context in (requests, RequestInfo(logger: context.logger)) }
  ///     orders.post("orders") { _, context in try await context.services.orders.place() }
  ///
  /// - Parameter scope: Gives the factory and the seed for a request. It runs after the middleware added so far.
  public func scoped<Seed, Services: Sendable>(
    _ scope: @escaping @Sendable (Request, Context) async throws -> (ScopeFactory<Seed, Services>, Seed)
  ) -> RouterGroup<ScopedContext<Context, Services>> {
    ScopeOpeningRoutes(parent: self, scope: scope).group()
  }
}

/// Adds routes to its parent, each behind a responder that opens the scope.
private struct ScopeOpeningRoutes<Parent: RouterMethods, Seed: Sendable, Services: Sendable>: RouterMethods {
  typealias Context = ScopedContext<Parent.Context, Services>

  let parent: Parent
  let scope: @Sendable (Request, Parent.Context) async throws -> (ScopeFactory<Seed, Services>, Seed)

  func add(middleware: any MiddlewareProtocol<Request, Response, Context>) -> Self {
    preconditionFailure("users see only the group around this, which keeps the middleware")
  }

  func on<Responder: HTTPResponder>(_ path: RouterPath, method: HTTPRequest.Method, responder: Responder)
    -> Self where Responder.Context == Context
  {
    let opening = CallbackResponder<Parent.Context> { [scope] request, context in
      guard let scopes = RequestScopes.current else {
        context.logger.error("A scoped route needs its application to be made with .using(container).")
        throw HTTPError(.internalServerError)
      }
      return try await watching(context) {
        let (factory, seed) = try await scope(request, context)
        return try await scopes.open(factory, seed: seed) { services, inner in
          try await RequestScopes.$current.withValue(inner) {
            try await responder.respond(
              to: request, context: Context(parent: context, services: services))
          }
        }
      }
    }
    parent.on(path, method: method, responder: opening)
    return self
  }
}

extension RequestScopes {
  /// It travels with the task, since the contexts on the way are of the user's own types.
  @TaskLocal static var current: RequestScopes?
}
