import Foundation
import Tenon

/// The shop, served on loopback by the package's framework. Each package gives it the routes that `Routes.swift` lists.
struct TestServer: Sendable {
  struct Options: Sendable {
    var grace: Duration = .seconds(30)
    var commits: @Sendable (Int) -> Bool = { $0 < 400 }
    /// Signals reach the whole process, so only a test that has one to itself sets this.
    var heedsSignals = false
  }

  /// A server that is listening.
  struct Listening: Sendable {
    let port: Int
    /// Ends as the program's `main` would.
    let run: Task<Void, any Error>
    let stop: @Sendable () async -> Void
  }

  let file: File
  let journal: Journal
  let container: Container
  let listening: Listening

  /// What the hooks did.
  var outcomes: [String] {
    journal.entries.filter(["commit", "rollback", "inner commit", "inner rollback", "mail"].contains)
  }

  static func run(_ options: Options = Options(), _ test: (TestServer) async throws -> Void) async throws {
    let (file, journal) = (try File(), Journal())
    let container = try Container(Shop(file: file, journal: journal))
    let listening = try await listen(container: container, journal: journal, options: options)
    var failure: (any Error)?
    do {
      try await test(TestServer(file: file, journal: journal, container: container, listening: listening))
    } catch { failure = error }
    await listening.stop()
    _ = await listening.run.result
    if let failure { throw failure }
  }

  func open(_ path: String, method: String = "POST", item: String = "tea") async throws -> Connection {
    try await Connection(port: listening.port, method, path, headers: ["item": item])
  }

  func answer(_ path: String, method: String = "POST", item: String = "tea") async throws -> Connection.Answer
  {
    var connection = try await open(path, method: method, item: item)
    return try await connection.answer()
  }

  /// Dispatch installs the framework's handler some time after the server listens, and until then the signal is fatal.
  func sendSIGTERM() async throws {
    var action = sigaction()
    repeat {
      _ = try await answer("/ready", method: "GET")
      sigaction(SIGTERM, nil, &action)
      // The handler is the first field, whose name differs between systems. The default one is null.
    } while withUnsafeBytes(of: action, { $0.load(as: Int.self) }) == 0
    kill(getpid(), SIGTERM)
  }

  /// Nothing tells of a change of phase, so this asks until it is so.
  func waitUntilNotReady() async throws {
    while try await answer("/ready", method: "GET").status == 200 { try Task.checkCancellation() }
  }
}
