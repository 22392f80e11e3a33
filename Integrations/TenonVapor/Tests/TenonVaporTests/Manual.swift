// swift-format-ignore-file
// The code of docs/servers.md for Vapor. CI holds the page to this file.

import Tenon
import TenonVapor
import Vapor

func configure(_ app: Application, _ container: Container) async throws {
  let requests = try await container.resolve(ScopeFactory<RequestInfo, Services>.self)
  app.middleware.use(TracingMiddleware())
  app.get("ready") { _ -> HTTPStatus in container.phase == .running ? .ok : .serviceUnavailable }

  let scoped = app.scoped { request in (requests, RequestInfo(logger: request.logger)) }
  scoped.post("orders") { _, services in try await services.orders.place() }
  scoped.get("export") { _, services in
    ScopedStream { writer in try await writer.write(ByteBuffer(string: services.orders.export())) }
  }

  let signedIn = scoped.scoped { request, services in (services.signIn, try await authenticate(request)) }
  signedIn.get("me") { _, account in account.user.name }
  try await app.use(container)
}

func authenticate(_ request: Request) async throws -> User { User(name: "ada") }
