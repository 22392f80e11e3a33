import Foundation

/// Where a command writes. Nothing adds a newline. Tests pass their own closures.
struct Console {
  let output: (String) -> Void
  let error: (String) -> Void

  static var standard: Console {
    Console(
      output: { text in
        guard !write(text, to: .standardOutput) else { return }
        // A script that sends the output to a full disk must not go on with a part of it.
        write("tenon: error: cannot write the output: check that its disk has room\n", to: .standardError)
        exit(ExitCode.wrongCall.rawValue)
      },
      error: { write($0, to: .standardError) })
  }

  @discardableResult private static func write(_ text: String, to handle: FileHandle) -> Bool {
    (try? handle.write(contentsOf: Data(text.utf8))) != nil
  }

  /// Writes to the file, or to standard output if that is nil.
  func write(_ text: String, to file: OutputFile?) throws {
    if let file { try file.write(text) } else { output(text) }
  }
}
