import Hummingbird
import ServiceLifecycle
import Tenon
import TenonHummingbird

func httpError(_ status: Int, _ reason: String) -> any Error {
  HTTPError(.init(code: status), message: reason)
}

/// Serves the routes that the shared tests ask for.
func listen(container: Container, journal: Journal, options: TestServer.Options) async throws
  -> TestServer.Listening
{
  let visits = try await container.resolve(ScopeFactory<Shop.Visit, Shop.Counter>.self)
  let router = Router(options: .autoGenerateHeadEndpoints)
  // It makes a stream of every body.
  router.add(middleware: MetricsMiddleware())
  router.get("ready") { _, _ -> HTTPResponse.Status in container.phase == .running ? .ok : .serviceUnavailable
  }
  router.post("unscoped-wait") { _, _ in
    journal.add("waiting")
    try await journal.wait(for: "go on")
    return "waited"
  }
  router.post("unscoped-miswire") { _, _ in try Reply.miswired() }

  func addShop(at path: RouterPath, outside: Behaviour = .pass, inside: Behaviour = .pass) {
    let shop = router.group(path).add(middleware: Meddling(outside))
      .scoped { request, _ in (visits, Shop.Visit(item: request.headers[.init("item")!] ?? "")) }
      .add(middleware: Meddling(inside))
    shop.post(":action") { try await reply($1, till: $1.services.till) }
    shop.get(":action") { try await reply($1, till: $1.services.till) }
    shop.group("child", context: ChildContext.self).add(middleware: Meddling(.redirect))
      .post(":action") { try await reply($1, till: $1.till) }
    shop.group("account").scoped { _, context in (context.services.signIn, Shop.Customer()) }
      .post(":action") { try await reply($1, till: $1.services.till) }
  }
  addShop(at: "")
  addShop(at: "shop")
  addShop(at: "redirect-outside", outside: .redirect)
  addShop(at: "redirect-inside", inside: .redirect)
  addShop(at: "echo", inside: .echo)
  addShop(at: "spoil", outside: .spoil)
  addShop(at: "veto", outside: .veto)
  addShop(at: "retry-inside", inside: .retry)
  addShop(at: "retry", outside: .retry)
  func scoped(_ path: RouterPath) -> RouterGroup<ScopedContext<BasicRequestContext, Shop.Counter>> {
    router.group(path).scoped { _, _ in (visits, Shop.Visit(item: "tea")) }
  }
  scoped("veto-then-redirect").add(middleware: Meddling(.redirect)).add(middleware: Meddling(.veto))
    .post(":action") { try await reply($1, till: $1.services.till) }
  scoped("responder").addMiddleware { Meddling(.redirect) }
    .on(
      ":action", method: .post, responder: CallbackResponder { try await reply($1, till: $1.services.till) })

  let (ports, port) = AsyncStream<Int>.makeStream()
  let app = Application(
    router: router, configuration: .init(address: .hostname("127.0.0.1", port: 0)),
    onServerRunning: { port.yield($0.localAddress?.port ?? 0) }, logger: journal.logger
  ).using(container, draining: options.grace, committing: options.commits)
  let group = ServiceGroup(
    services: [app], gracefulShutdownSignals: options.heedsSignals ? [.sigterm] : [], logger: journal.logger)
  let run = Task {
    defer { port.finish() }
    try await group.run()
  }
  for await port in ports {
    return TestServer.Listening(port: port, run: run) { await group.triggerGracefulShutdown() }
  }
  try await run.value
  throw CancellationError()
}

private struct ChildContext: ChildRequestContext {
  var coreContext: CoreRequestContextStorage
  let till: Till

  init(context: ScopedContext<BasicRequestContext, Shop.Counter>) {
    (coreContext, till) = (context.coreContext, context.services.till)
  }
}

private func reply(_ context: some RequestContext, till: Till) async throws -> Response {
  let action = try context.parameters.require("action")
  if action == "long" {
    try await till.order()
    let pieces = Array(repeating: ByteBuffer(repeating: UInt8(ascii: "x"), count: 1 << 19), count: 3)
    return Response(status: .ok, body: ResponseBody(contentsOf: pieces))
  }
  switch try await Reply(to: action, till: till) {
  case .text(let status, let text):
    return Response(status: .init(code: status), body: ResponseBody(byteBuffer: ByteBuffer(string: text)))
  case .stream(let status, let write):
    let body = ResponseBody { writer in
      try await write { try await writer.write(ByteBuffer(string: $0)) }
      try await writer.finish(nil)
    }
    return Response(status: .init(code: status), body: body)
  }
}

private struct Meddling<Context: RequestContext>: RouterMiddleware {
  let behaviour: Behaviour

  init(_ behaviour: Behaviour) { self.behaviour = behaviour }

  func handle(_ request: Request, context: Context, next: (Request, Context) async throws -> Response)
    async throws -> Response
  {
    try await behaviour.apply {
      try await next(request, context)
    } making: {
      Response(status: .init(code: $0), body: ResponseBody(byteBuffer: ByteBuffer(string: $1)))
    }
  }
}
