import Tenon
import TenonServer
import Vapor

extension RoutesBuilder {
  /// Routes that run in a scope, which ends with the request and gets its outcome.
  ///
  ///     let orders = app.scoped { request in (requests, RequestInfo(logger: request.logger)) }
  ///     orders.post("orders") { _, services in try await services.orders.place() }
  ///
  /// - Parameter scope: Gives the factory and the seed for a request. It runs after all middleware, once the request's
  ///   body has been collected.
  public func scoped<Seed, Services: Sendable>(
    _ scope: @escaping @Sendable (Request) async throws -> (ScopeFactory<Seed, Services>, Seed)
  ) -> ScopedRoutes<Services> {
    let unscoped = ScopedRoutes<Void>(routes: self) { _, scopes, handler in try await handler((), scopes) }
    return unscoped.scoped { request, _ in try await scope(request) }
  }
}

/// Routes whose handlers get the services of a scope as their second parameter.
public struct ScopedRoutes<Services: Sendable> {
  typealias Handler = @Sendable (Services, RequestScopes) async throws -> Response

  let routes: any RoutesBuilder
  /// Opens the scopes, and runs the handler in the innermost. A route does this itself, since Vapor runs it in another
  /// task than its middleware, where a close could not cancel it.
  let open: @Sendable (Request, RequestScopes, Handler) async throws -> Response

  /// Routes that run in a scope inside this one.
  public func scoped<Seed, Inner: Sendable>(
    _ scope: @escaping @Sendable (Request, Services) async throws -> (ScopeFactory<Seed, Inner>, Seed)
  ) -> ScopedRoutes<Inner> {
    ScopedRoutes<Inner>(routes: routes) { [open] request, scopes, handler in
      try await open(request, scopes) { services, inner in
        let (factory, seed) = try await scope(request, services)
        return try await inner.open(factory, seed: seed, handler: handler)
      }
    }
  }

  /// Routes under a path.
  public func grouped(_ path: PathComponent...) -> Self { Self(routes: routes.grouped(path), open: open) }

  /// Routes behind middleware, which runs before their scopes open.
  public func grouped(_ middleware: any Middleware...) -> Self {
    Self(routes: routes.grouped(ErrorWatcher.inside(each: middleware)), open: open)
  }

  @discardableResult public func on(
    _ method: HTTPMethod, _ path: PathComponent..., body: HTTPBodyStreamStrategy = .collect,
    use handler:
      @escaping @Sendable (Request, Services) async throws -> some AsyncResponseEncodable & SendableMetatype
  ) -> Route { add(method, path, body: body, handler) }

  @discardableResult public func get(
    _ path: PathComponent...,
    use handler:
      @escaping @Sendable (Request, Services) async throws -> some AsyncResponseEncodable & SendableMetatype
  ) -> Route { add(.GET, path, handler) }

  @discardableResult public func post(
    _ path: PathComponent...,
    use handler:
      @escaping @Sendable (Request, Services) async throws -> some AsyncResponseEncodable & SendableMetatype
  ) -> Route { add(.POST, path, handler) }

  @discardableResult public func put(
    _ path: PathComponent...,
    use handler:
      @escaping @Sendable (Request, Services) async throws -> some AsyncResponseEncodable & SendableMetatype
  ) -> Route { add(.PUT, path, handler) }

  @discardableResult public func patch(
    _ path: PathComponent...,
    use handler:
      @escaping @Sendable (Request, Services) async throws -> some AsyncResponseEncodable & SendableMetatype
  ) -> Route { add(.PATCH, path, handler) }

  @discardableResult public func delete(
    _ path: PathComponent...,
    use handler:
      @escaping @Sendable (Request, Services) async throws -> some AsyncResponseEncodable & SendableMetatype
  ) -> Route { add(.DELETE, path, handler) }

  private func add<Reply: AsyncResponseEncodable & SendableMetatype>(
    _ method: HTTPMethod, _ path: [PathComponent], body: HTTPBodyStreamStrategy = .collect,
    _ handler: @escaping @Sendable (Request, Services) async throws -> Reply
  ) -> Route {
    routes.on(method, path, body: body) { [open] (request: Request) async throws -> Response in
      guard let scopes = request.storage[ScopeResponder.ScopesKey.self] else {
        return Misuse.noContainer.response(to: request)
      }
      do {
        return try await open(request, scopes) { services, _ in
          let response: Response = try await handler(request, services).encodeResponse(for: request)
          guard !response.body.isStream || request.storage[ScopedStream.Key.self]?.response === response
          else { throw Misuse.plainStream }
          return response
        }
      } catch let misuse as Misuse {
        return misuse.response(to: request)
      } catch {
        return try request.response(to: error)
      }
    }
  }
}
