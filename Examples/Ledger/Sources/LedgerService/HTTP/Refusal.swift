/// An error that is meant for the client. It is thrown, not returned, so that the request rolls back.
struct Refusal: Error {
  let status: HTTPResponse.Status
  let reason: String

  init(_ status: HTTPResponse.Status, _ reason: String) {
    self.status = status
    self.reason = reason
  }

  func response() throws -> HTTPResponse { try HTTPResponse(status, ["error": reason]) }
}
