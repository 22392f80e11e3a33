/// The root of a request's scope, which holds the routes.
struct Handler {
  let request: HTTPRequest
  let log: RequestLog
  let accounts: Accounts
  let outbox: Outbox

  func respond() throws -> HTTPResponse {
    switch (request.method, request.path) {
    case ("GET", "/accounts"): return try HTTPResponse(.ok, try accounts.balances())
    case ("POST", "/transfers"):
      let id: Int = try accounts.make(try Transfer.parse(request.body))
      try outbox.add(ReceiptJob(transfer: id))
      log.write("made transfer \(id)")
      return try HTTPResponse(.created, ["id": id])
    default: throw Refusal(.notFound, "The routes are GET /accounts and POST /transfers.")
    }
  }
}
