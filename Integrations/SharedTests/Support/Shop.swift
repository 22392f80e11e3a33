import Foundation
import Tenon

/// The service under test: a SQLite file of orders, with a transaction for each request, and mail after the commit.
struct Shop: Assembly {
  struct Visit { let item: String }
  struct Customer {}
  struct WorkerFailure: Error {}
  struct Worker {}

  struct Counter {
    let till: Till
    let signIn: ScopeFactory<Customer, Account>
  }

  struct Account {
    let till: Till
    let receipt: Receipt
  }

  struct Receipt { let journal: Journal }

  let file: File
  let journal: Journal

  var body: Registrations {
    Instance(file)
    Instance(journal)
    Singleton { Worker() }
      .onRun { [journal] _ in
        try await journal.wait(for: "break the worker")
        throw WorkerFailure()
      }
      .onClose { [journal] _ in journal.add("closed") }
    Scope(Visit.self) {
      Scoped(async: Till.init).transaction {
        try await $0.commit()
      } rollBack: {
        await $0.rollBack()
      }
      Scoped(Counter.init)
      Scope(Customer.self) {
        Scoped(Receipt.init).afterCommit { $0.journal.add("mail") }
        Scoped(Account.init).onClose { $0.till.journal.add($1 == nil ? "inner commit" : "inner rollback") }
      }
    }
  }
}

/// A database in a folder of its own, which goes when this does.
final class File: Sendable {
  private let folder = FileManager.default.temporaryDirectory.appending(path: "shop-\(UUID())")

  init() throws {
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    let connection = try open()
    try connection.run("CREATE TABLE items (name PRIMARY KEY)")
    try connection.run("INSERT INTO items VALUES ('tea'), ('slow')")
    try connection.run("CREATE TABLE orders (item REFERENCES items DEFERRABLE INITIALLY DEFERRED)")
  }

  deinit { try? FileManager.default.removeItem(at: folder) }

  func open() throws -> SQLiteConnection {
    let connection = try SQLiteConnection(path: folder.appending(path: "shop.sqlite").path)
    try connection.run("PRAGMA busy_timeout = 5000")
    try connection.run("PRAGMA journal_mode = WAL")
    try connection.run("PRAGMA synchronous = OFF")
    try connection.run("PRAGMA foreign_keys = ON")
    try connection.run("PRAGMA busy_timeout = 0")
    return connection
  }

  var orders: Int { get throws { try open().orders } }
}

extension SQLiteConnection {
  var orders: Int { get throws { try rows("SELECT count(*) FROM orders") { $0.integer(0) }[0] } }
}

/// A request's transaction. SQLite refuses to commit an order of an item that it does not list.
actor Till {
  nonisolated let journal: Journal
  private let item: String
  private let connection: SQLiteConnection

  init(file: File, visit: Shop.Visit, journal: Journal) async throws {
    self.journal = journal
    item = visit.item
    connection = try file.open()
    while true {
      do {
        try connection.run("BEGIN IMMEDIATE")
        return
      } catch let error as SQLiteError where error.isBusy {
        try await Task.sleep(for: .milliseconds(1))
      }
    }
  }

  /// Returns how many orders this transaction can see.
  @discardableResult func order() throws -> Int {
    try connection.run("INSERT INTO orders VALUES (?)", .text(item))
    return try connection.orders
  }

  func commit() async throws {
    if item == "slow" {
      journal.add("committing")
      try await journal.wait(for: "go on")
    }
    do { try connection.run("COMMIT") } catch { throw item == "taken" ? httpError(409, "taken") : error }
    journal.add("commit")
  }

  func rollBack() {
    try? connection.run("ROLLBACK")
    journal.add("rollback")
  }
}
