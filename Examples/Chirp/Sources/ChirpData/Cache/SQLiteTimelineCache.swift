import ChirpDomain
import Tenon

public struct SQLiteTimelineCache: TimelineCache {
  private let database: CacheDatabase
  private let update: ScopeFactory<CacheUpdate, CacheTransaction>

  public init(database: CacheDatabase, update: ScopeFactory<CacheUpdate, CacheTransaction>) {
    self.database = database
    self.update = update
  }

  public func posts() async throws -> [Post] {
    try await database.rows("SELECT id, author, text FROM posts ORDER BY id DESC").compactMap { row in
      Int(row[0]).map { Post(id: $0, author: row[1], text: row[2]) }
    }
  }

  public func replace(with posts: [Post]) async throws {
    try await update.withScope(CacheUpdate()) { transaction in
      try await transaction.run("DELETE FROM posts")
      for post in posts {
        try await transaction.run(
          "INSERT INTO posts VALUES (?, ?, ?)", [String(post.id), post.author, post.text])
      }
    }
  }
}
