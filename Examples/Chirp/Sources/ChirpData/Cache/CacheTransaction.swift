/// The seed of a scope that lasts for one change to the cache.
public struct CacheUpdate: Sendable {}

/// Begins when its scope first needs it, and ends when the scope does.
///
/// It has its own connection, so that no reader sees half of a change.
public actor CacheTransaction {
  private let connection: SQLiteConnection

  public init(database: CacheDatabase) throws {
    connection = try SQLiteConnection(path: database.path)
    try connection.run("BEGIN IMMEDIATE")
  }

  public func commit() throws { try connection.run("COMMIT") }

  /// Closing undoes what is not committed. ROLLBACK would fail where SQLite had already done so.
  public func rollBack() throws { try connection.close() }

  func run(_ sql: String, _ values: [String] = []) throws { try connection.run(sql, values) }
}
