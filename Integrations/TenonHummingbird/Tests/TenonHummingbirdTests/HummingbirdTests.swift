import Hummingbird
import HummingbirdTesting
import Tenon
import TenonHummingbird
import Testing

@Suite(.timeLimit(.minutes(1))) struct HummingbirdTests {
  let journal = Journal()

  @Test(arguments: [("tea", true), ("unlisted", false)])
  func theLastByteOfALongBodyWaitsForTheCommit(item: String, isWhole: Bool) async throws {
    try await TestServer.run { server throws in
      let answer = try await server.answer("/shop/long", item: item)
      #expect(answer.status == 200 && answer.isWhole == isWhole)
      #expect(try server.file.orders == (isWhole ? 1 : 0))
    }
  }

  @Test(arguments: ["/retry-inside/fail-once", "/retry-inside/account/fail-once"])
  func aSecondTryInsideTheScopeIsRefusedAndLogged(path: String) async throws {
    try await TestServer.run { server throws in
      #expect(try await server.answer(path) == .init(status: 500))
      #expect(server.journal.logged.contains("outside the scope"))
      #expect(try server.file.orders == 0)
    }
  }

  @Test func aRequestWithNoScopeIsAnsweredWithinTheGrace() async throws {
    try await TestServer.run { server throws in
      var running = try await server.open("/unscoped-wait")
      try await server.journal.wait(for: "waiting")
      await server.listening.stop()
      try await server.journal.wait(for: "closed")
      server.journal.add("go on")
      #expect(try await running.answer() == .init(status: 200, body: "waited"))
    }
  }

  @Test func aRequestWithNoScopeDoesNotHoldUpTheShutdown() async throws {
    try await TestServer.run(.init(grace: .milliseconds(200))) { server throws in
      let running = try await server.open("/unscoped-wait")
      try await server.journal.wait(for: "waiting")
      await server.listening.stop()
      try await server.listening.run.value
      #expect(server.container.phase == .closed)
      withExtendedLifetime(running) {}
    }
  }

  @Test(arguments: ["/shop/child/crash", "/responder/crash"])
  func anErrorRollsBackThoughAMiddlewareRedirectsHoweverItsRouteWasAdded(path: String) async throws {
    try await TestServer.run { server throws in
      #expect(try await server.answer(path).status == 303)
      #expect(server.outcomes == ["rollback"])
    }
  }

  @Test func aShortBodyKeepsItsTrailers() async throws {
    let (container, router) = try await shop { _ in
      let body = ResponseBody(contentLength: 2) { writer in
        try await writer.write(ByteBuffer(string: "ok"))
        try await writer.finish([.eTag: "1"])
      }
      return Response(status: .ok, body: body)
    }
    let response = try await Application(router: router).using(container).test(.router) {
      try await $0.execute(uri: "/", method: .post)
    }
    #expect(String(buffer: response.body) == "ok" && response.trailerHeaders == [.eTag: "1"])
  }

  @Test func aScopedRouteIsRefusedInAnApplicationWithoutTheContainer() async throws {
    let (_, router) = try await shop { till in
      try await till.order()
      return Response(status: .ok)
    }
    let response = try await Application(router: router, logger: journal.logger).test(.router) {
      try await $0.execute(uri: "/", method: .post)
    }
    #expect(response.status == .internalServerError)
    #expect(journal.entries.count == 1 && journal.logged.contains(".using(container)"))
  }

  @Test func aPortThatIsTakenClosesTheContainer() async throws {
    try await TestServer.run { first in
      let (container, router) = try await shop { _ in Response(status: .ok) }
      let address = BindAddress.hostname("127.0.0.1", port: first.listening.port)
      let app = Application(router: router, configuration: .init(address: address), logger: journal.logger)
      await #expect(throws: (any Error).self) { try await app.using(container).run() }
      #expect(journal.entries.contains("closed"))
    }
  }

  private func shop(_ handler: @escaping @Sendable (Till) async throws -> Response) async throws
    -> (Container, Router<BasicRequestContext>)
  {
    let container = try Container(Shop(file: File(), journal: journal))
    let visits = try await container.resolve(ScopeFactory<Shop.Visit, Shop.Counter>.self)
    let router = Router()
    router.scoped { _, _ in (visits, Shop.Visit(item: "tea")) }.post { try await handler($1.services.till) }
    return (container, router)
  }
}
