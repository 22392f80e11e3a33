import Foundation
import TenonCheck
import TenonSource

/// `tenon check`.
enum CheckCommand: Command {
  static let name: String = "check"
  static let summary: String = "Check every container's graph, without building or running anything."
  static let operands: String = "<files or folders>"
  static let options: [Option] = [strict, unused, format, cache, stamp] + SourceSelection.options

  private static let strict: Option = Option("--strict", help: "Make every warning an error.")
  private static let unused: Option = Option("--unused", help: "List the registrations that nothing uses.")
  private static let format: Option = Option("--format", value: "text|json", help: "How to print the report.")
  private static let cache: Option = Option(
    "--cache", value: "FOLDER", help: "Keep what makes the next check quicker there.")
  private static let stamp: Option = Option(
    "--stamp", value: "FILE", help: "Write an empty Swift file if the check passes.")

  private enum Format: String, CaseIterable {
    case text, json
  }

  static func run(_ arguments: Arguments, console: Console) throws -> ExitCode {
    let format: Format = try arguments.choice(of: Self.format) ?? .text
    let checker: Checker = Checker(isStrict: arguments.has(strict), listsUnused: arguments.has(unused))
    let source: SourceSelection = try SourceSelection(arguments)
    let cached: SourceIndex? = arguments.value(of: cache).map {
      SourceIndex.forChecking(
        source.inputs, conditions: source.conditions, cacheFolder: $0, version: Tool.version)
    }
    let report: CheckReport = checker.check(try cached.map(source.validated) ?? source.makeIndex())
    console.output(format == .json ? try report.json() : report.text)
    guard !report.hasErrors else { return .findings }
    if let path = arguments.value(of: stamp) { try console.writeStamp(to: path) }
    return .success
  }
}

extension Console {
  /// A build system needs an output to know that the check has run. A slip must not empty a source file.
  fileprivate func writeStamp(to path: String) throws {
    let text: String = "// Tenon's check has passed. This file holds no code.\n"
    guard FileManager.default.contents(atPath: path).map({ $0 == Data(text.utf8) }) ?? true else {
      throw UsageError("--stamp would overwrite '\(path)'; name a file that does not exist")
    }
    try write(text, to: path)
  }
}
