/// The database file. SQLite allows one writer, so transactions take turns here, in order of arrival.
actor Database {
  nonisolated let path: String
  /// Kept open so that SQLite does not fold its write-ahead log into the file after each transaction.
  private let connection: SQLiteConnection
  private var isTaken: Bool = false
  private var waiting: [CheckedContinuation<Void, Never>] = []

  init(settings: Settings) throws {
    path = settings.databasePath
    connection = try SQLiteConnection(path: path)
    try Schema.install(on: connection)
  }

  func takeTurn() async {
    if isTaken { await withCheckedContinuation { waiting.append($0) } }
    isTaken = true
  }

  func endTurn() {
    if waiting.isEmpty { isTaken = false } else { waiting.removeFirst().resume() }
  }

  func transfersWithoutReceipts() throws -> [Int] {
    try connection.rows("SELECT id FROM transfers WHERE id NOT IN (SELECT transfer FROM receipts)") {
      $0.integer(0)
    }
  }

  func close() { connection.close() }
}
