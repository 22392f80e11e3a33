import ChirpData
import ChirpDomain
import Foundation
import Tenon
import TenonMocks
import Testing

@testable import ChirpApp

/// The real SQLite cache, in the scopes that the app gives it.
struct CacheTests {
  let folder = TemporaryFolder()

  func withCache<Result>(_ body: (any TimelineCache) async throws -> Result) async throws -> Result {
    let server = ServerAddress(url: URL(filePath: "/unused"))
    let container = try Container(ChirpAssembly(stage: .development, server: server, folder: folder.data))
    return try await container.withScope(adaSession) { user in
      try await user.withScope(home) { account in
        try await body(account.resolve((any TimelineCache).self))
      }
    }
  }

  @Test func anUpdateIsCommittedAndItsTextStaysText() async throws {
    let posts = [Post(id: 2, author: "bob", text: "'); DROP TABLE posts; --\u{0}é"), hello]
    try await withCache { try await $0.replace(with: posts) }
    #expect(try await withCache { try await $0.posts() } == posts)
  }

  @Test func anUpdateThatFailsHalfwayIsRolledBack() async throws {
    let twice = Post(id: 9, author: "bob", text: "The same id twice")
    try await withCache { cache in
      try await cache.replace(with: [hello])
      await #expect(throws: (any Error).self) { try await cache.replace(with: [twice, twice]) }
      #expect(try await cache.posts() == [hello])
      try await cache.replace(with: [twice])
      #expect(try await cache.posts() == [twice])
    }
  }

  @Test func theDatabaseClosesWithItsAccount() async throws {
    let cache = try await withCache { $0 }
    await #expect(throws: (any Error).self) { try await cache.posts() }
  }
}
