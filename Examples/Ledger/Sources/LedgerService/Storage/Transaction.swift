/// A connection with an open transaction, for one request or one job.
final class Transaction {
  /// How long it waits for another program to let go of the file.
  static let patience: Duration = .seconds(30)

  let connection: SQLiteConnection
  private let database: Database

  init(database: Database) async throws {
    self.database = database
    let deadline: ContinuousClock.Instant = .now + Self.patience
    await database.takeTurn()
    do {
      connection = try await Self.begin(at: database.path, until: deadline)
    } catch {
      // A value whose initialiser throws gets no close hook.
      await database.endTurn()
      throw error
    }
  }

  /// If it throws, Tenon calls `rollBack`.
  func commit() async throws {
    try connection.run("COMMIT")
    await end()
  }

  func rollBack() async { await end() }

  /// Closing the connection undoes whatever has not been committed.
  private func end() async {
    connection.close()
    await database.endTurn()
  }

  /// SQLite's own way of waiting would block a thread, and could not be cancelled.
  private static func begin(at path: String, until deadline: ContinuousClock.Instant) async throws
    -> SQLiteConnection
  {
    let connection = try SQLiteConnection(path: path)
    while true {
      do {
        try connection.run("BEGIN IMMEDIATE")
        return connection
      } catch let error as SQLiteError where error.isBusy && .now < deadline {
        try await Task.sleep(for: .milliseconds(10))
      }
    }
  }
}
