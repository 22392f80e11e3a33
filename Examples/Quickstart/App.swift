// A small layered app. Nothing in this file knows of Tenon.

enum Stage: String, CaseIterable { case development, production }

struct Settings {
  let stage: Stage
}

struct Logger {
  let settings: Settings

  func log(_ message: String) { print("  [\(settings.stage)] \(message)") }
}

protocol HTTPClient: Sendable {
  func get(_ path: String) async throws -> [String]
}

/// Stands in for a real server, so that the example needs no network.
struct CannedClient: HTTPClient {
  func get(_ path: String) -> [String] { ["Hello from \(path)", "Plain initialisers, one line each"] }
}

struct LoggingClient: HTTPClient {
  let inner: any HTTPClient
  let logger: Logger

  func get(_ path: String) async throws -> [String] {
    logger.log("GET \(path)")
    return try await inner.get(path)
  }
}

struct User {
  let name: String
}

/// Belongs to one login.
actor PostRepository {
  private let user: User
  private let client: any HTTPClient
  private let logger: Logger
  private var cache: [String] = []

  init(user: User, client: any HTTPClient, logger: Logger) {
    self.user = user
    self.client = client
    self.logger = logger
  }

  func posts() async throws -> [String] {
    if cache.isEmpty { cache = try await client.get("/users/\(user.name)/posts") }
    return cache
  }

  func forget() {
    logger.log("forgetting \(cache.count) posts of \(user.name)")
    cache = []
  }
}

struct LoadTimeline {
  let repository: PostRepository

  func callAsFunction() async throws -> [String] { try await repository.posts().sorted() }
}

@MainActor final class TimelineModel {
  private let load: LoadTimeline
  private(set) var rows: [String] = []

  init(load: LoadTimeline) { self.load = load }

  func refresh() async throws { rows = try await load() }
}
