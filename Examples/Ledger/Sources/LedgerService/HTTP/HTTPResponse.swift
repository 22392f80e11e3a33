import Foundation

/// A status and a JSON body.
struct HTTPResponse: Sendable {
  enum Status: String {
    case ok = "200 OK"
    case created = "201 Created"
    case badRequest = "400 Bad Request"
    case notFound = "404 Not Found"
    case requestTimeout = "408 Request Timeout"
    case conflict = "409 Conflict"
    case lengthRequired = "411 Length Required"
    case contentTooLarge = "413 Content Too Large"
    case headersTooLarge = "431 Request Header Fields Too Large"
    case internalError = "500 Internal Server Error"
    case unavailable = "503 Service Unavailable"
  }

  let bytes: Data

  init(_ status: Status, _ value: some Encodable) throws {
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
    let body: Data = try encoder.encode(value) + Data("\n".utf8)
    let head: [String] = [
      "HTTP/1.1 \(status.rawValue)", "Content-Type: application/json", "Content-Length: \(body.count)",
      "Connection: close", "", "",
    ]
    bytes = Data(head.joined(separator: "\r\n").utf8) + body
  }
}
