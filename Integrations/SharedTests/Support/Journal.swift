import Logging
import Synchronization

/// What has happened in a server, in order. A test and a handler also use it to wait for each other.
final class Journal: Sendable {
  private let state = Mutex((entries: [String](), waiters: [AsyncStream<Void>.Continuation]()))

  var entries: [String] { state.withLock { $0.entries } }
  var logged: String { entries.filter { $0.hasPrefix("log: ") }.joined(separator: "\n") }
  var logger: Logger { Logger(label: "test") { _ in Handler(journal: self) } }

  func add(_ entry: String) {
    let waiters = state.withLock { state in
      state.entries.append(entry)
      defer { state.waiters = [] }
      return state.waiters
    }
    for waiter in waiters { waiter.finish() }
  }

  /// Throws if the task is cancelled first.
  func wait(for entry: String) async throws {
    while true {
      let (change, waiter) = AsyncStream<Void>.makeStream()
      state.withLock { $0.waiters.append(waiter) }
      if entries.contains(entry) { return }
      for await _ in change {}
      try Task.checkCancellation()
    }
  }

  private struct Handler: LogHandler {
    let journal: Journal
    var metadata: Logger.Metadata = [:]
    var logLevel: Logger.Level = .info

    subscript(metadataKey key: String) -> Logger.MetadataValue? {
      get { metadata[key] }
      set { metadata[key] = newValue }
    }

    func log(event: LogEvent) {
      journal.add("log: \(event.level): \(event.message) \(metadata.keys.sorted())")
    }
  }
}
