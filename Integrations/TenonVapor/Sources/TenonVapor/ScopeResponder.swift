import TenonServer
import Vapor

/// Stands outside the router and all of its middleware, where the final status is known, and ends the request's scopes.
struct ScopeResponder: AsyncResponder {
  enum ScopesKey: StorageKey { typealias Value = RequestScopes }

  let base: any Responder
  let commits: RequestScopes.StatusTest

  func respond(to request: Request) async throws -> Response {
    let scopes = RequestScopes(committing: commits)
    request.storage[ScopesKey.self] = scopes
    let response: Response
    do {
      response = try await base.respond(to: request).get()
    } catch {
      await scopes.rollBack(after: error)
      return try request.response(to: error)
    }
    do {
      return try await end(scopes, with: response, to: request)
    } catch {
      // A commit comes after the application's own middleware, so Vapor's default gives its HTTP error a body.
      let failing = AsyncBasicResponder { try $0.response(to: error) }
      return try await ErrorMiddleware.default(environment: request.application.environment)
        .respond(to: request, chainingTo: failing).get()
    }
  }

  private func end(_ scopes: RequestScopes, with response: Response, to request: Request) async throws
    -> Response
  {
    let status = Int(response.status.code)
    let sendsBody: Bool = request.method != .HEAD && response.status != .noContent
    // Taken out, since the stream's closure may hold the request.
    let stream: ScopedStream.Encoded? = request.storage[ScopedStream.Key.self].take()
    guard let stream, !scopes.isEmpty, sendsBody, response.body.isStream else {
      try await scopes.end(status: status)
      return response
    }
    guard stream.response === response else {
      await scopes.rollBack(after: Misuse.plainStream)
      return Misuse.plainStream.response(to: request)
    }
    let pending: PendingStream = scopes.endLater(status: status)
    // In HTTP/2 an empty write is a frame, and clients take a run of those for an attack.
    let canCheckClient: Bool = request.version.major == 1
    let body = Response.Body(managedAsyncStream: { [write = stream.write, logger = request.logger] client in
      let writer = ScopedStream.Writer(client: client, stream: pending)
      do {
        try await pending.write {
          try await write(writer)
        } checkingClient: {
          if canCheckClient { try await writer.checkClient() }
        }
      } catch {
        logger.log(level: pending.hasLostClient ? .info : .error, "The response was cut short: \(error)")
        throw error
      }
    })
    // A new response, which only Vapor holds. So if Vapor drops it unwritten, the scopes roll back.
    return Response(
      status: response.status, version: response.version, headers: response.headers, body: body)
  }
}
