// swift-format-ignore-file
// The code of docs/servers.md for Hummingbird. CI holds the page to this file.

import Hummingbird
import Logging
import ServiceLifecycle
import Tenon
import TenonHummingbird

func buildApplication(_ container: Container, logger: Logger? = nil) async throws -> some ApplicationProtocol {
  let requests = try await container.resolve(ScopeFactory<RequestInfo, Services>.self)
  let router = Router().add(middleware: TracingMiddleware())
  router.get("ready") { _, _ -> HTTPResponse.Status in container.phase == .running ? .ok : .serviceUnavailable }

  let scoped = router.scoped { _, context in (requests, RequestInfo(logger: context.logger)) }
  scoped.post("orders") { _, context in try await context.services.orders.place() }
  scoped.get("export") { _, context in
    Response(status: .ok, body: ResponseBody { writer in
      try await writer.write(ByteBuffer(string: context.services.orders.export()))
      try await writer.finish(nil)
    })
  }

  let signedIn = scoped.scoped { request, context in (context.services.signIn, try await authenticate(request)) }
  signedIn.get("me") { _, context in context.services.user.name }
  return Application(router: router, logger: logger).using(container)
}

struct ContainerService: Service {
  let container: Container

  func run() async throws { try await cancelWhenGracefulShutdown { try await container.run() } }
}

func authenticate(_ request: Request) async throws -> User { User(name: "ada") }
