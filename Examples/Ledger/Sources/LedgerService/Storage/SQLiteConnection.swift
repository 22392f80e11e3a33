import CSQLite

struct SQLiteError: Error, CustomStringConvertible {
  let code: Int32
  let description: String

  /// Another connection is writing.
  var isBusy: Bool { code == SQLITE_BUSY }
}

/// One connection. It is not `Sendable`, so it belongs to one task or one actor.
final class SQLiteConnection {
  enum Value {
    case integer(Int)
    case text(String)
  }

  /// A row of a result, which is valid only while it is being read.
  struct Row {
    fileprivate let statement: OpaquePointer?

    func integer(_ column: Int32) -> Int { Int(sqlite3_column_int64(statement, column)) }
    func text(_ column: Int32) -> String {
      sqlite3_column_text(statement, column).map { String(cString: $0) } ?? ""
    }
  }

  private let path: String
  private var handle: OpaquePointer?

  init(path: String) throws {
    self.path = path
    try check(sqlite3_open(path, &handle))
  }

  deinit { close() }

  /// Rolls back whatever has not been committed.
  func close() {
    sqlite3_close_v2(handle)
    handle = nil
  }

  func run(_ sql: StaticString, _ values: Value...) throws { _ = try rows(sql, values) { _ in } }

  /// Runs a statement with `values` bound to its `?` marks. The SQL is a literal, so no input can become part of it.
  func rows<Result>(_ sql: StaticString, _ values: [Value] = [], reading read: (Row) -> Result) throws
    -> [Result]
  {
    var statement: OpaquePointer?
    try check(sqlite3_prepare_v2(handle, sql.description, -1, &statement, nil))
    defer { sqlite3_finalize(statement) }
    for (position, value) in zip(Int32(1)..., values) { try check(bind(value, at: position, in: statement)) }
    var results: [Result] = []
    while try check(sqlite3_step(statement)) == SQLITE_ROW { results.append(read(Row(statement: statement))) }
    return results
  }

  private func bind(_ value: Value, at position: Int32, in statement: OpaquePointer?) -> Int32 {
    switch value {
    case .integer(let number): sqlite3_bind_int64(statement, position, Int64(number))
    case .text(let text):
      // The last argument is SQLITE_TRANSIENT, which has SQLite copy the text.
      sqlite3_bind_text(
        statement, position, text, Int32(text.utf8.count), unsafeBitCast(-1, to: sqlite3_destructor_type.self)
      )
    }
  }

  @discardableResult private func check(_ status: Int32) throws -> Int32 {
    if status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE { return status }
    throw SQLiteError(
      code: status, description: "Cannot use \(path): \(String(cString: sqlite3_errmsg(handle))).")
  }
}
