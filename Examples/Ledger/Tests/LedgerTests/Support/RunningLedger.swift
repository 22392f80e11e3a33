import Foundation
import Testing

/// The real program, in a process of its own, on a port that the system chooses.
final class RunningLedger {
  private(set) var client = Client(port: 0)
  /// What it has printed, as far as a test has waited for it.
  private(set) var output: [String] = []
  private let process = Process()
  private var lines: AsyncStream<String>.Iterator
  private let exits: AsyncStream<Int32>

  init(arguments: [String]) throws {
    let pipe = Pipe()
    // The program is built into the same folder as the tests.
    let tests = Bundle(for: Self.self).bundleURL
    let folder = tests.pathExtension == "xctest" ? tests.deletingLastPathComponent() : tests
    process.executableURL = folder.appendingPathComponent("ledger")
    process.arguments = arguments
    process.standardOutput = pipe
    process.standardError = pipe
    let (exits, exit) = AsyncStream<Int32>.makeStream()
    process.terminationHandler = { exit.yield($0.terminationStatus) }
    self.exits = exits
    try process.run()
    lines = Self.lines(of: pipe.fileHandleForReading).makeAsyncIterator()
  }

  deinit { send(SIGKILL) }

  static func listening(on file: LedgerFile, grace: Int = 50) async throws -> RunningLedger {
    let ledger = try RunningLedger(arguments: ["--database", file.path, "--port", "0", "--grace", "\(grace)"])
    try await ledger.waitForLog("listening on")
    let line = try #require(ledger.output.last?.split(separator: ":").last)
    ledger.client = Client(port: try #require(UInt16(line)))
    return ledger
  }

  func send(_ signal: Int32) { if process.isRunning { kill(process.processIdentifier, signal) } }

  /// Returns when this many lines since the launch have held the words.
  func waitForLog(_ words: String, count: Int = 1) async throws {
    var seen = output.count { $0.contains(words) }
    while seen < count {
      let next = await lines.next()
      let line = try #require(next, "No '\(words)' came. The log ends with \(output.suffix(5)).")
      output.append(line)
      if line.contains(words) { seen += 1 }
    }
  }

  func exitStatus() async -> Int32? {
    while let line = await lines.next() { output.append(line) }
    return await exits.first { _ in true }
  }

  private static func lines(of handle: FileHandle) -> AsyncStream<String> {
    AsyncStream { continuation in
      Thread.detachNewThread {
        var pending = Data()
        while case let more = handle.availableData, !more.isEmpty {
          let parts = (pending + more).split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
          for line in parts.dropLast() { continuation.yield(String(decoding: line, as: UTF8.self)) }
          pending = parts.last ?? Data()
        }
        continuation.finish()
      }
    }
  }
}
