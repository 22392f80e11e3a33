import Foundation

/// Reads one HTTP/1 request from a connection, and refuses it as soon as it passes a limit.
struct RequestReader {
  static let headLimit: Int = 8192
  static let bodyLimit: Int = 4096
  static let timeLimit: Duration = .seconds(5)

  private let socket: Socket
  private let deadline: ContinuousClock.Instant = .now + timeLimit
  private var received: Data = Data()

  init(_ socket: Socket) { self.socket = socket }

  mutating func read(number: Int) async throws -> HTTPRequest {
    let lines: [String] = try await readHead().components(separatedBy: "\r\n")
    let words: [String] = lines[0].components(separatedBy: " ")
    // Printable ASCII alone, since the line goes into the log.
    guard words.count == 3, words[2].hasPrefix("HTTP/1."),
      lines[0].utf8.allSatisfy({ (32...126).contains($0) })
    else {
      throw Refusal(.badRequest, "The first line must look like 'GET /accounts HTTP/1.1'.")
    }
    let length: Int = try bodyLength(in: lines.dropFirst().map { $0.lowercased() })
    while received.count < length { try await receive() }
    return HTTPRequest(number: number, method: words[0], path: words[1], body: received.prefix(length))
  }

  private mutating func readHead() async throws -> String {
    while true {
      if let gap = received.prefix(Self.headLimit).range(of: Data("\r\n\r\n".utf8)) {
        defer { received = Data(received[gap.upperBound...]) }
        return String(decoding: received[..<gap.lowerBound], as: UTF8.self)
      }
      guard received.count < Self.headLimit else {
        throw Refusal(.headersTooLarge, "The headers may take at most \(Self.headLimit) bytes.")
      }
      try await receive()
    }
  }

  private func bodyLength(in headers: [String]) throws -> Int {
    guard !headers.contains(where: { $0.hasPrefix("transfer-encoding:") }) else {
      throw Refusal(.lengthRequired, "Send the body with a Content-Length, not in chunks.")
    }
    let name: String = "content-length:"
    let values: [String] = headers.filter { $0.hasPrefix(name) }.map {
      $0.dropFirst(name.count).trimmingCharacters(in: .whitespaces)
    }
    guard values.count <= 1, let length = Int(values.first ?? "0"), length >= 0 else {
      throw Refusal(.badRequest, "Give one Content-Length, as a number of bytes.")
    }
    guard length <= Self.bodyLimit else {
      throw Refusal(.contentTooLarge, "The body may take at most \(Self.bodyLimit) bytes.")
    }
    return length
  }

  private mutating func receive() async throws {
    do {
      let more: Data = try await socket.read(until: deadline)
      guard !more.isEmpty else { throw Refusal(.badRequest, "The request ended before it was complete.") }
      received += more
    } catch let error as SocketError where error.code == ETIMEDOUT {
      throw Refusal(.requestTimeout, "Send the whole request within \(Self.timeLimit).")
    }
  }
}
