import CSQLite

struct SQLiteError: Error, CustomStringConvertible {
  let code: Int32
  let path: String

  var isDamage: Bool { code == SQLITE_CORRUPT || code == SQLITE_NOTADB }
  var description: String { "Cannot use \(path): \(String(cString: sqlite3_errstr(code)))." }
}

/// One connection, for one actor to own.
final class SQLiteConnection {
  private let path: String
  private var handle: OpaquePointer?

  init(path: String) throws {
    self.path = path
    try check(sqlite3_open(path, &handle))
    try check(sqlite3_busy_timeout(handle, 2000))
  }

  deinit { sqlite3_close_v2(handle) }

  /// Runs one statement, with `values` bound to its `?` marks, and returns its rows as text.
  @discardableResult func run(_ sql: String, _ values: [String] = []) throws -> [[String]] {
    guard let handle else { throw SQLiteError(code: SQLITE_MISUSE, path: path) }
    var statement: OpaquePointer?
    try check(sqlite3_prepare_v2(handle, sql, -1, &statement, nil))
    defer { sqlite3_finalize(statement) }
    // SQLITE_TRANSIENT, a macro that Swift does not import: SQLite copies the text.
    let copying: sqlite3_destructor_type = unsafeBitCast(-1, to: sqlite3_destructor_type.self)
    for (index, value) in values.enumerated() {
      try check(sqlite3_bind_text(statement, Int32(index + 1), value, Int32(value.utf8.count), copying))
    }
    var rows: [[String]] = []
    while try check(sqlite3_step(statement)) == SQLITE_ROW {
      rows.append((0..<sqlite3_column_count(statement)).map { text(of: statement, column: $0) })
    }
    return rows
  }

  func close() throws {
    try check(sqlite3_close(handle))
    handle = nil
  }

  private func text(of statement: OpaquePointer?, column: Int32) -> String {
    let start: UnsafePointer<UInt8>? = sqlite3_column_text(statement, column)
    let count: Int = Int(sqlite3_column_bytes(statement, column))
    return String(decoding: UnsafeBufferPointer(start: start, count: count), as: UTF8.self)
  }

  @discardableResult private func check(_ code: Int32) throws -> Int32 {
    guard [SQLITE_OK, SQLITE_ROW, SQLITE_DONE].contains(code) else {
      throw SQLiteError(code: code, path: path)
    }
    return code
  }
}
