import CSQLite
import ChirpDomain
import Foundation

/// One account's cache file. Opening it checks the whole file, so that is done off the caller's actor.
public actor CacheDatabase {
  let path: String
  private let connection: SQLiteConnection

  /// A damaged file is kept under another name, and an empty cache takes its place.
  public init(folder: DataFolder, account: Account, notices: any Notices) async throws {
    let path: String = try folder.path(of: "cache-\(account.fileName).sqlite")
    self.path = path
    do {
      connection = try Self.open(path)
    } catch let error as SQLiteError where error.isDamage {
      let aside: String = "\(path).damaged"
      guard rename(path, aside) == 0 else { throw systemError(at: aside) }
      connection = try Self.open(path)
      notices.show(
        "The offline cache of @\(account.handle) was damaged, and starts afresh. Your posts are safe. "
          + "The old file is \(aside).")
    }
  }

  public func close() throws { try connection.close() }

  func rows(_ sql: String) throws -> [[String]] { try connection.run(sql) }

  private static func open(_ path: String) throws -> SQLiteConnection {
    let connection: SQLiteConnection = try SQLiteConnection(path: path)
    guard try connection.run("PRAGMA quick_check") == [["ok"]] else {
      throw SQLiteError(code: SQLITE_CORRUPT, path: path)
    }
    try connection.run(
      "CREATE TABLE IF NOT EXISTS posts (id INTEGER PRIMARY KEY, author TEXT NOT NULL, text TEXT NOT NULL)")
    return connection
  }
}
