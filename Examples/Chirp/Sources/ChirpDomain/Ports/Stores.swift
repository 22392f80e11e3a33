/// Keeps a user logged in between launches.
public protocol TokenStore: Sendable {
  func load() throws -> Session?
  func save(_ session: Session) throws
  func clear() throws
}

/// The last timeline that one account saw. All of it can be fetched again.
public protocol TimelineCache: Sendable {
  func posts() async throws -> [Post]
  /// Stores all of `posts`, or changes nothing.
  func replace(with posts: [Post]) async throws
}

/// One account's unsent posts, oldest first. They exist nowhere else, so they are kept apart from the cache.
public protocol Outbox: Sendable {
  func drafts() async throws -> [Draft]
  func add(_ draft: Draft) async throws
  func remove(_ draft: Draft) async throws
}
