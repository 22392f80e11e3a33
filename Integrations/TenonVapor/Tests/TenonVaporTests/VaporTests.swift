import Tenon
import TenonVapor
import Testing
import VaporTesting

@Suite(.timeLimit(.minutes(1))) struct VaporTests {
  let journal = Journal()

  @Test(arguments: [-1, 2]) func aPlainStreamIsRefused(count: Int) async throws {
    let response = try await answer { shop in
      shop.post { _, _ in
        Response(
          body: .init(managedAsyncStream: { try await $0.writeBuffer(.init(string: "ok")) }, count: count))
      }
    }
    #expect(response.status == .internalServerError && response.body.readableBytes == 0)
    #expect(journal.entries.contains("rollback") && journal.logged.contains("Return a ScopedStream"))
  }

  @Test func aStreamThatAMiddlewareMovesToAnotherResponseIsRefused() async throws {
    struct Moving: AsyncMiddleware {
      func respond(to request: Request, chainingTo next: any AsyncResponder) async throws -> Response {
        Response(body: try await next.respond(to: request).body)
      }
    }
    let response = try await answer { shop in
      shop.grouped(Moving()).post { _, counter in ScopedStream { _ in try await counter.till.order() } }
    }
    #expect(response.status == .internalServerError)
    #expect(journal.entries.contains("rollback") && journal.logged.contains("Return a ScopedStream"))
  }

  @Test func aScopedRouteIsRefusedInAnApplicationWithoutTheContainer() async throws {
    let response = try await answer(usingContainer: false) { $0.post { _, _ in "ok" } }
    #expect(response.status == .internalServerError)
    #expect(journal.logged.contains("app.use(container)") && !journal.entries.contains("commit"))
  }

  @Test func anErrorOfTheApplicationsMiddlewareRollsBackThoughAnotherRedirects() async throws {
    let response = try await answer { app in
      app.middleware.use(Meddling(behaviour: .redirect))
      app.middleware.use(Meddling(behaviour: .veto))
    } route: {
      $0.post { _, _ in "ok" }
    }
    #expect(response.status == .seeOther && journal.entries.contains("rollback"))
  }

  @Test func theApplicationsOwnResponderIsKept() async throws {
    let response = try await answer { app in
      app.responder.use { Meddling(behaviour: .spoil).makeResponder(chainingTo: $0.responder.default) }
    } route: {
      $0.post { _, _ in "ok" }
    }
    #expect(response.status == .badGateway && journal.entries.contains("rollback"))
  }

  private func answer(
    usingContainer: Bool = true, preparing prepare: (Application) -> Void = { _ in },
    route addRoute: (ScopedRoutes<Shop.Counter>) -> Route
  )
    async throws -> TestingHTTPResponse
  {
    let container = try Container(Shop(file: File(), journal: journal))
    let visits = try await container.resolve(ScopeFactory<Shop.Visit, Shop.Counter>.self)
    return try await withApp { app in
      app.logger = journal.logger
      _ = addRoute(app.scoped { _ in (visits, Shop.Visit(item: "tea")) })
      prepare(app)
      if usingContainer { try await app.use(container) }
      return try await app.testing().sendRequest(.POST, "/")
    }
  }
}
