// What docs/servers.md leaves to its reader.

import Logging

struct Settings { let tenants: [String] }
struct User { let name: String }
struct Account { let user: User }

func notifyPartner() async {}

actor Pool {
  private(set) var name = "main"
  private(set) var rows: [String] = []
  private(set) var isOpen = true

  init() async throws {}

  static func named(_ name: String) async throws -> Pool {
    let pool = try await Pool()
    await pool.rename(name)
    return pool
  }

  func add(_ more: [String]) { rows += more }
  func shutDown() { isOpen = false }
  private func rename(_ name: String) { self.name = name }
}

actor Transaction {
  nonisolated let pool: Pool
  private var rows: [String] = []

  init(pool: Pool) async throws { self.pool = pool }

  func insert(_ row: String) { rows.append(row) }
  func commit() async throws { await pool.add(rows) }
  func rollBack() { rows = [] }
}

protocol Mailer: Sendable { func send(_ text: String) async throws }

struct SMTPMailer: Mailer {
  struct NotForTests: Error {}

  func send(_ text: String) async throws { throw NotForTests() }
}

actor FakeMailer: Mailer {
  private(set) var sent: [String] = []

  func send(_ text: String) { sent.append(text) }
}

actor Outbox {
  private let mailer: any Mailer
  private var mails: [String] = []

  init(mailer: any Mailer) { self.mailer = mailer }

  func add(_ mail: String) { mails.append(mail) }
  func send() async throws { for mail in mails { try await mailer.send(mail) } }
}

struct Orders {
  let transaction: Transaction
  let outbox: Outbox
  let logger: Logger

  func place() async throws -> String {
    await transaction.insert("tea")
    await outbox.add("Your tea is on its way.")
    logger.info("placed an order")
    return "placed"
  }

  func export() async throws -> String { await transaction.pool.rows.joined(separator: ",") }
}
