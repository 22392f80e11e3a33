import Foundation

/// Where a command writes. Nothing adds a newline. Tests pass their own closures.
struct Console {
  let output: (String) -> Void
  let error: (String) -> Void

  static var standard: Console {
    Console(
      output: { try? FileHandle.standardOutput.write(contentsOf: Data($0.utf8)) },
      error: { try? FileHandle.standardError.write(contentsOf: Data($0.utf8)) })
  }

  /// Writes to the file at `path`, or to standard output if that is nil.
  func write(_ text: String, to path: String?) throws {
    if let path { try OutputFile(path).write(text) } else { output(text) }
  }
}
