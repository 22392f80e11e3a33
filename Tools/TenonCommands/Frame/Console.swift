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

  /// Writes to the file, or to standard output if that is nil.
  func write(_ text: String, to file: OutputFile?) throws {
    if let file { try file.write(text) } else { output(text) }
  }
}
