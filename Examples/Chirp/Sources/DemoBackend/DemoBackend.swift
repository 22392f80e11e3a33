import Foundation

/// Runs `backend.py` on 127.0.0.1, at a port that the system picks.
///
/// The script exits when its standard input closes, so it cannot outlive this process.
public final class DemoBackend {
  public struct Failure: Error, CustomStringConvertible {
    public let description: String =
      "the demo backend is not running. It needs python3 on the PATH; any message of its own is above."
  }

  public let url: URL
  private let process: Process = Process()
  private let input: Pipe = Pipe()
  private let output: Pipe = Pipe()

  /// Returns once the server is listening. It keeps its users and posts in the file at `statePath`.
  public init(statePath: String) throws {
    guard let script = Bundle.module.path(forResource: "backend", ofType: "py") else { throw Failure() }
    process.executableURL = URL(filePath: "/usr/bin/env")
    process.arguments = ["python3", script, statePath]
    process.standardInput = input
    process.standardOutput = output
    try process.run()
    guard let url = URL(string: try Self.reply(from: output)) else { throw Failure() }
    self.url = url
  }

  /// While it is unreachable, the server keeps its port and drops every connection.
  public func setReachable(_ isReachable: Bool) throws {
    guard process.isRunning else { throw Failure() }
    try input.fileHandleForWriting.write(contentsOf: Data((isReachable ? "up\n" : "down\n").utf8))
    _ = try Self.reply(from: output)
  }

  /// Returns once the server has exited.
  public func stop() {
    try? input.fileHandleForWriting.close()
    _ = try? output.fileHandleForReading.readToEnd()
  }

  private static func reply(from pipe: Pipe) throws -> String {
    var line: Data = Data()
    while let byte = try pipe.fileHandleForReading.read(upToCount: 1)?.first {
      if byte == UInt8(ascii: "\n") { return String(decoding: line, as: UTF8.self) }
      line.append(byte)
    }
    throw Failure()
  }
}
