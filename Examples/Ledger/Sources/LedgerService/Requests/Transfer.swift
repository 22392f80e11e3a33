import Foundation

/// The body of `POST /transfers`.
struct Transfer: Codable, Equatable {
  static let amounts: ClosedRange<Int> = 1...1_000_000

  let from: String
  let to: String
  let amount: Int

  static func parse(_ body: Data) throws -> Transfer {
    guard let transfer = try? JSONDecoder().decode(Transfer.self, from: body) else {
      throw Refusal(
        .badRequest, "The body must be a JSON object with the names 'from' and 'to', and a whole 'amount'.")
    }
    guard amounts.contains(transfer.amount) else {
      throw Refusal(.badRequest, "'amount' must be from \(amounts.lowerBound) to \(amounts.upperBound).")
    }
    guard transfer.from != transfer.to else { throw Refusal(.badRequest, "'from' and 'to' must differ.") }
    return transfer
  }
}
