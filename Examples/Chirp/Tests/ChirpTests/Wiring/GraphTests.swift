import ChirpData
import ChirpDomain
import ChirpPresentation
import Foundation
import Tenon
import TenonMocks
import TenonTesting
import Testing

@testable import ChirpApp

/// The app's real wiring, with a mock for each service that is marked `.live()`.
@MainActor struct GraphTests {
  let folder = TemporaryFolder()

  func assembly(_ stage: Stage) -> ChirpAssembly {
    ChirpAssembly(stage: stage, server: ServerAddress(url: URL(filePath: "/unused")), folder: folder.data)
  }

  @Test(arguments: Stage.allCases) func eachStageIsWiredCorrectly(stage: Stage) {
    expectValidGraph(assembly(stage))
  }

  @Test func aPostTravelsThroughEveryLayerWithTheCurrentAccountAndToken() async throws {
    let graph = try MockGraph(assembly(.development))
    graph.tokenStore.mock.load.returns(adaSession)
    graph.outbox.mock.drafts.returns([Draft(key: 7, text: "Hello")])
    graph.httpClient.mock.send.returns(HTTPResponse(status: 200, body: Data("{}".utf8)))
    let app = try await graph.container.resolve(AppCoordinator.self)

    try await app.resume()
    try await app.switchAccount(to: "ada_work")
    try await app.current.composer.sendOutbox()

    #expect(graph.httpClient.mock.send.calls.map(\.path) == ["accounts/2/posts/7"])
    #expect(graph.httpClient.mock.send.calls.map(\.token) == ["secret"])
    #expect(graph.terminal.mock.write.calls == ["(analytics: posted)"])
    try await graph.container.close()
  }

  @Test(arguments: [(Stage.development, 1), (.staging, 3), (.production, 3)])
  func onlyDevelopmentDoesNotRetry(stage: Stage, attempts: Int) async throws {
    let graph = try MockGraph(assembly(stage))
    graph.httpClient.mock.send.returns(HTTPResponse(status: 503))
    let client = try await graph.container.resolve((any HTTPClient).self)
    _ = try await client.send(HTTPRequest(method: "GET", path: "timeline"))
    #expect(graph.httpClient.mock.send.callCount == attempts)
  }

  @Test func nothingOfAUserOutlivesLogout() async throws {
    let graph = try MockGraph(assembly(.development))
    graph.tokenStore.mock.load.returns(adaSession)
    graph.httpClient.mock.send.returns(HTTPResponse(status: 200, body: Data("{}".utf8)))
    let app = try await graph.container.resolve(AppCoordinator.self)
    try await expectNoLeaks(in: graph.container) {
      try await app.resume()
      try await app.switchAccount(to: "ada_work")
      try await app.logOut()
    }
  }
}
