import Tenon

/// What a route answers, in no framework's terms.
enum Reply {
  typealias Write = @Sendable (_ piece: (String) async throws -> Void) async throws -> Void

  case text(status: Int, String)
  case stream(status: Int, Write)

  struct Crash: Error {}

  /// Places an order, and then does what the last part of the path names.
  init(to action: String, till: Till) async throws {
    let journal = till.journal
    try await till.order()
    switch action {
    case "order": self = .text(status: 200, "ordered")
    case "refuse": throw httpError(422, "refused")
    case "crash": throw Crash()
    case "time-out": throw CancellationError()
    case "miswire": self = .text(status: 200, try Self.miswired())
    case "fail-once":
      self = .text(status: journal.entries.contains("failed") ? 200 : 502, "tried")
      journal.add("failed")
    case "wait":
      journal.add("waiting")
      try await journal.wait(for: "go on")
      self = .text(status: 200, "waited")
    case "stream", "stream-404":
      self = .stream(status: action == "stream" ? 200 : 404) { write in
        try await write("first ")
        try await journal.wait(for: "go on")
        try await write("then \(try await till.order())")
      }
    case "stream-crash":
      self = .stream(status: 200) { write in
        journal.add("streaming")
        try await write("first ")
        try await journal.wait(for: "go on")
        throw Crash()
      }
    case "late-stream":
      journal.add("waiting")
      try await journal.wait(for: "go on")
      self = .stream(status: 200) { write in try await write("all") }
    case "last-words":
      self = .stream(status: 200) { write in
        try await write("first ")
        try await journal.wait(for: "go on")
      }
    case "flood":
      // Far more than the buffers of a socket hold.
      self = .stream(status: 200) { write in
        for _ in 0..<4000 { try await write(String(repeating: "x", count: 1 << 16)) }
      }
    case "careless-flood":
      self = .stream(status: 200) { write in
        for _ in 0..<4000 {
          guard (try? await write(String(repeating: "x", count: 1 << 16))) != nil else { return }
        }
      }
    default: self = .text(status: Int(action) ?? 400, "unchanged")
    }
  }

  /// Throws a `WiringError`.
  static func miswired() throws -> String { try Container {}.resolve(String.self) }  // tenon:ignore
}
