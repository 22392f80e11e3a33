import Hummingbird

// These take the place of Hummingbird's own methods inside a scope, as the ones for handlers do.
extension RouterGroup where Context.Source == Never {
  @discardableResult public func add(middleware: any MiddlewareProtocol<Request, Response, Context>) -> Self {
    WatchedMiddleware(base: middleware).add(to: self)
  }
}

extension RouterMethods where Context.Source == Never {
  @discardableResult public func addMiddleware(
    @MiddlewareFixedTypeBuilder<Request, Response, Context> buildMiddlewareStack: () ->
      some MiddlewareProtocol<Request, Response, Context>
  ) -> Self { WatchedMiddleware(base: buildMiddlewareStack()).add(to: self) }
}

/// Sees the errors that reach a middleware, and those that it throws.
private struct WatchedMiddleware<Context: RequestContext>: RouterMiddleware {
  let base: any MiddlewareProtocol<Request, Response, Context>

  /// It is generic, so that it calls Hummingbird's method and not the one above.
  func add<Routes: RouterMethods<Context>>(to routes: Routes) -> Routes { routes.add(middleware: self) }

  func handle(_ request: Request, context: Context, next: (Request, Context) async throws -> Response)
    async throws -> Response
  {
    try await watching(context) {
      try await base.handle(request, context: context) { request, context in
        try await watching(context) { try await next(request, context) }
      }
    }
  }
}
