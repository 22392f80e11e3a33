import Foundation

@testable import LedgerService

/// A database in a temporary folder, as another program sees it.
final class LedgerFile {
  private let folder = FileManager.default.temporaryDirectory.appendingPathComponent("ledger-\(UUID())")

  init() throws { try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true) }

  deinit { try? FileManager.default.removeItem(at: folder) }

  var path: String { folder.appendingPathComponent("ledger.sqlite").path }

  /// Holds up every transaction of the service until the connection is closed.
  func lock() throws -> SQLiteConnection {
    let connection = try open()
    try connection.run("BEGIN IMMEDIATE")
    return connection
  }

  func balances() throws -> [String: Int] {
    Dictionary(
      uniqueKeysWithValues: try open().rows("SELECT * FROM accounts") { ($0.text(0), $0.integer(1)) })
  }

  func transfers() throws -> [Int: Transfer] {
    Dictionary(
      uniqueKeysWithValues: try open().rows("SELECT * FROM transfers") {
        ($0.integer(0), Transfer(from: $0.text(1), to: $0.text(2), amount: $0.integer(3)))
      })
  }

  func receipts() throws -> [Int: String] {
    Dictionary(
      uniqueKeysWithValues: try open().rows("SELECT * FROM receipts") { ($0.integer(0), $0.text(1)) })
  }

  func open() throws -> SQLiteConnection {
    let connection = try SQLiteConnection(path: path)
    try connection.run("PRAGMA busy_timeout = 50000")
    return connection
  }
}
