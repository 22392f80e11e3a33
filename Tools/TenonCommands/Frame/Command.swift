/// One of the tool's commands. List it in `commandTable`.
protocol Command {
  /// The word after `tenon`.
  static var name: String { get }
  /// What it does, in one sentence.
  static var summary: String { get }
  /// What follows the name, without options: `<files or folders>`.
  static var operands: String { get }
  /// Its options, without `--help`. A command that reads source adds those of `SourceSelection`.
  static var options: [Option] { get }
  /// What its `--help` says under the options.
  static var details: String { get }

  /// Runs on a deep stack, as a `SourceIndex` needs. Whatever it throws is printed, with exit code 2.
  static func run(_ arguments: Arguments, console: Console) throws -> ExitCode
}

extension Command {
  static var details: String { "" }
}

enum ExitCode: Int32 {
  case success = 0
  /// The source has errors.
  case findings = 1
  /// The arguments are wrong, or name something that cannot be used.
  case wrongCall = 2
}

/// A mistake in the arguments. The message is a lowercase phrase that says how to mend it.
struct UsageError: Error, CustomStringConvertible {
  let description: String

  init(_ description: String) { self.description = description }
}
