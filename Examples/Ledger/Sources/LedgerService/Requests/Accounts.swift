/// Reads and moves money, inside the request's transaction.
struct Accounts {
  let transaction: Transaction

  func balances() throws -> [String: Int] {
    Dictionary(
      uniqueKeysWithValues: try transaction.connection.rows("SELECT name, balance FROM accounts") {
        ($0.text(0), $0.integer(1))
      })
  }

  /// Returns the transfer's number. If it throws halfway, the scope's rollback undoes the first half.
  func make(_ transfer: Transfer) throws -> Int {
    try add(-transfer.amount, to: transfer.from)
    try add(transfer.amount, to: transfer.to)
    return try transaction.connection.rows(
      "INSERT INTO transfers (payer, payee, amount) VALUES (?, ?, ?) RETURNING id",
      [.text(transfer.from), .text(transfer.to), .integer(transfer.amount)]
    ) { $0.integer(0) }[0]
  }

  private func add(_ amount: Int, to name: String) throws {
    let balances: [Int] = try transaction.connection.rows(
      "UPDATE accounts SET balance = balance + ? WHERE name = ? RETURNING balance",
      [.integer(amount), .text(name)]
    ) { $0.integer(0) }
    guard let balance = balances.first else {
      throw Refusal(.notFound, "There is no account '\(name)'. GET /accounts lists them.")
    }
    guard balance >= 0 else { throw Refusal(.conflict, "'\(name)' has only \(balance - amount).") }
  }
}
