import Foundation
import Testing

@testable import LedgerService

struct Client: Sendable {
  struct Answer {
    let status: Int
    let body: String
  }

  let port: UInt16

  static func post(_ body: String) -> String {
    "POST /transfers HTTP/1.1\r\nContent-Length: \(body.utf8.count)\r\n\r\n\(body)"
  }

  func open() throws -> Socket {
    let descriptor = try Socket.makeDescriptor()
    let status = Socket.withLoopback(port: port) { connect(descriptor, $0, $1) }
    let error = SocketError(action: "connect")
    let socket = Socket(descriptor: descriptor)
    guard status == 0 else { throw error }
    return socket
  }

  func send(_ request: String) async throws -> Answer {
    let socket = try open()
    let deadline = ContinuousClock.now + .seconds(50)
    try await socket.write(Data(request.utf8), until: deadline)
    var text = ""
    while !text.hasSuffix("}\n") {
      let more = try await socket.read(until: deadline)
      if more.isEmpty { throw SocketError(action: "read the answer", code: ECONNRESET) }
      text += String(decoding: more, as: UTF8.self)
    }
    let parts = text.components(separatedBy: "\r\n\r\n")
    return Answer(status: try #require(Int(parts[0].split(separator: " ")[1])), body: parts[1])
  }

  /// Makes transfers from several tasks, each until one is not acknowledged. Returns the acknowledged ones by number.
  func load(tasks: Int, transfersEach: Int) async throws -> [Int: Transfer] {
    try await withThrowingTaskGroup(of: [Int: Transfer].self) { group in
      for task in 0..<tasks { group.addTask { try await makeTransfers(task..<task + transfersEach) } }
      return try await group.reduce(into: [:]) { all, more in
        all.merge(more) { first, _ in
          Issue.record("Two transfers were given one number.")
          return first
        }
      }
    }
  }

  private func makeTransfers(_ steps: Range<Int>) async throws -> [Int: Transfer] {
    let names = ["ada", "alan", "grace"]
    var acknowledged: [Int: Transfer] = [:]
    for step in steps {
      let transfer = Transfer(from: names[step % 3], to: names[(step + 1) % 3], amount: 1 + step % 7)
      let body = String(decoding: try JSONEncoder().encode(transfer), as: UTF8.self)
      guard let answer = try? await send(Self.post(body)) else { break }
      guard answer.status == 201 else {
        #expect(answer.status == 503 && answer.body.contains("shutting down"))
        break
      }
      let reply = try JSONDecoder().decode([String: Int].self, from: Data(answer.body.utf8))
      acknowledged[try #require(reply["id"])] = transfer
    }
    return acknowledged
  }
}
