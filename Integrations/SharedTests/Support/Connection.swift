import Foundation
import Testing

/// One request to a server on loopback. It reads the bytes itself, so it can tell a body that was cut short.
struct Connection {
  struct Answer: Equatable {
    var status: Int
    var body = ""
    var isWhole = true
  }

  private var socket: Socket!
  private var received = ""

  init(port: Int, _ method: String = "POST", _ path: String, headers: [String: String] = [:]) async throws {
    let descriptor = try Socket.makeDescriptor()
    let status = Socket.withLoopback(port: UInt16(port)) { connect(descriptor, $0, $1) }
    let refusal = SocketError(action: "connect")
    socket = Socket(descriptor: descriptor)
    guard status == 0 else { throw refusal }
    let lines = ["\(method) \(path) HTTP/1.1", "Host: test", "Connection: close", "Content-Length: 0"]
    let head = (lines + headers.map { "\($0): \($1)" }).joined(separator: "\r\n") + "\r\n\r\n"
    try await socket.write(Data(head.utf8), until: .now + .seconds(30))
  }

  var hasHeardAnything: Bool {
    var request = pollfd(fd: socket.descriptor, events: Int16(POLLIN), revents: 0)
    return poll(&request, 1, 0) > 0
  }

  mutating func read(until text: String) async throws {
    while !received.contains(text) {
      let hasMore = try await readMore()
      try #require(hasMore, "no \(text) in \(received)")
    }
  }

  /// Closes the socket, as a client does that has gone.
  mutating func leave() { socket = nil }

  /// Reads until the server closes the connection.
  mutating func answer() async throws -> Answer {
    while try await readMore() {}
    let split = try #require(received.range(of: "\r\n\r\n"), "no head in \(received)")
    let head = received[..<split.lowerBound].lowercased()
    let rest = String(received[split.upperBound...])
    let status = try #require(Int(head.split(separator: " ")[1]))
    if let length = head.firstMatch(of: /content-length: (\d+)/) {
      return Answer(status: status, body: rest, isWhole: rest.utf8.count == Int(length.1))
    }
    // No body here has a line break, so sizes and chunks alternate.
    let lines = rest.components(separatedBy: "\r\n")
    let body = stride(from: 1, to: lines.count, by: 2).map { lines[$0] }.joined()
    return Answer(status: status, body: body, isWhole: ("\r\n" + rest).hasSuffix("\r\n0\r\n\r\n"))
  }

  private mutating func readMore() async throws -> Bool {
    do {
      let more = try await socket.read(until: .now + .seconds(30))
      received += String(decoding: more, as: UTF8.self)
      return !more.isEmpty
    } catch let error as SocketError where error.code == ECONNRESET {
      return false
    }
  }
}
