import Logging
import Tenon

/// What a request does with its database.
enum Storage: String, CaseIterable {
  case durable = "one write, synchronous = FULL"
  case buffered = "one write, synchronous = NORMAL"
  case none = "no write"
}

/// One connection, on which transactions take turns.
actor Database {
  private let connection: SQLiteConnection?
  private var isTaken: Bool = false
  private var waiting: [CheckedContinuation<Void, Never>] = []

  init(path: String, storage: Storage) throws {
    connection = storage == .none ? nil : try SQLiteConnection(path: path)
    try connection?.run("PRAGMA journal_mode = WAL")
    try connection?.run(storage == .durable ? "PRAGMA synchronous = FULL" : "PRAGMA synchronous = NORMAL")
    try connection?.run("CREATE TABLE orders (id INTEGER PRIMARY KEY, item TEXT)")
  }

  func begin() async throws {
    if isTaken { await withCheckedContinuation { waiting.append($0) } }
    isTaken = true
    try connection?.run("BEGIN IMMEDIATE")
  }

  func insert(_ item: String) throws {
    try connection?.run("INSERT INTO orders (item) VALUES (?)", .text(item))
  }

  func end(committing: Bool) throws {
    defer { if waiting.isEmpty { isTaken = false } else { waiting.removeFirst().resume() } }
    try connection?.run(committing ? "COMMIT" : "ROLLBACK")
  }
}

struct RequestInfo { let logger: Logger }

struct Transaction {
  let database: Database

  init(database: Database) async throws {
    self.database = database
    try await database.begin()
  }
}

struct Orders {
  let transaction: Transaction
  let request: RequestInfo

  func place() async throws -> String {
    try await transaction.database.insert("tea")
    request.logger.debug("placed an order")
    return "placed"
  }
}

struct OrdersAssembly: Assembly {
  let database: Database

  var body: Registrations {
    Instance(database)
    Scope(RequestInfo.self) {
      Scoped(async: Transaction.init).transaction {
        try await $0.database.end(committing: true)
      } rollBack: {
        try? await $0.database.end(committing: false)
      }
      Scoped(Orders.init)
    }
  }
}
