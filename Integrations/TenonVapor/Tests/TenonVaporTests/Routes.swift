import Tenon
import TenonVapor
import Vapor

func httpError(_ status: Int, _ reason: String) -> any Error {
  Abort(.init(statusCode: status), reason: reason)
}

/// Serves the routes that the shared tests ask for. Vapor's `serve` always listens for signals.
func listen(container: Container, journal: Journal, options: TestServer.Options) async throws
  -> TestServer.Listening
{
  let visits = try await container.resolve(ScopeFactory<Shop.Visit, Shop.Counter>.self)
  // Not production, so that Vapor shows the text of errors.
  let environment = Environment(name: "testing", arguments: ["shop", "serve", "-H", "127.0.0.1", "-p", "0"])
  let app = try await Application.make(environment, logger: journal.logger)
  app.http.server.configuration.responseCompression = .enabled
  app.get("ready") { _ -> HTTPStatus in container.phase == .running ? .ok : .serviceUnavailable }
  app.post("unscoped-miswire") { _ in try Reply.miswired() }

  func addShop(at path: [PathComponent], outside: Behaviour = .pass, inside: Behaviour = .pass) {
    let shop = app.grouped(path).grouped(Meddling(behaviour: outside))
      .scoped { request in (visits, Shop.Visit(item: request.headers["item"].first ?? "")) }
      .grouped(Meddling(behaviour: inside))
    shop.post(":action") { try await reply($0, till: $1.till) }
    shop.get(":action") { try await reply($0, till: $1.till) }
    shop.grouped("account").scoped { _, counter in (counter.signIn, Shop.Customer()) }
      .post(":action") { try await reply($0, till: $1.till) }
  }
  addShop(at: [])
  addShop(at: ["shop"])
  addShop(at: ["redirect-outside"], outside: .redirect)
  addShop(at: ["redirect-inside"], inside: .redirect)
  addShop(at: ["echo"], inside: .echo)
  addShop(at: ["spoil"], outside: .spoil)
  addShop(at: ["veto"], outside: .veto)
  addShop(at: ["retry"], outside: .retry)
  app.grouped("veto-then-redirect").scoped { _ in (visits, Shop.Visit(item: "tea")) }
    .grouped(Meddling(behaviour: .redirect), Meddling(behaviour: .veto))
    .post(":action") { try await reply($0, till: $1.till) }
  try await app.use(container, draining: options.grace, committing: options.commits)

  // These are the two halves of `execute()`, and the shutdown that follows it in Vapor's template.
  try await app.startup()
  let running = app.running
  let port = app.http.server.shared.localAddress?.port ?? 0
  let run = Task {
    do { try await running?.onStop.get() } catch {
      try await app.asyncShutdown()
      throw error
    }
    try await app.asyncShutdown()
  }
  return TestServer.Listening(port: port, run: run) { running?.stop() }
}

private func reply(_ request: Request, till: Till) async throws -> Response {
  switch try await Reply(to: request.parameters.require("action"), till: till) {
  case .text(let status, let text): Response(status: .init(statusCode: status), body: .init(string: text))
  case .stream(let status, let write):
    try await ScopedStream(status: .init(statusCode: status)) { writer in
      try await write { try await writer.write(ByteBuffer(string: $0)) }
    }.encodeResponse(for: request)
  }
}

struct Meddling: AsyncMiddleware {
  let behaviour: Behaviour

  func respond(to request: Request, chainingTo next: any AsyncResponder) async throws -> Response {
    try await behaviour.apply {
      try await next.respond(to: request)
    } making: {
      Response(status: .init(statusCode: $0), body: .init(string: $1))
    }
  }
}
