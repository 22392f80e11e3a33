import Foundation
import TenonCheck
import TenonSource

/// `tenon check`.
enum CheckCommand: Command {
  static let name: String = "check"
  static let summary: String = "Check every container's graph, without building or running anything."
  static let operands: String = "<files or folders>"
  static let options: [Option] = [strict, unused, format, cache, stamp] + SourceSelection.options

  private static let strict: Option = Option(
    "--strict", help: "Fail on any warning, and on wiring that is left unchecked.")
  private static let unused: Option = Option("--unused", help: "List the registrations that nothing uses.")
  private static let format: Option = Option("--format", value: "text|json", help: "How to print the report.")
  static let cache: Option = Option(
    "--cache", value: "FOLDER", help: "Keep what makes the next run quicker there.")
  private static let stamp: Option = Option(
    "--stamp", value: "FILE", help: "Write an empty Swift file if the check passes.")

  private enum Format: String, CaseIterable {
    case text, json
  }

  static func run(_ arguments: Arguments, console: Console) throws -> ExitCode {
    let format: Format = try arguments.choice(of: Self.format) ?? .text
    let checker: Checker = Checker(isStrict: arguments.has(strict), listsUnused: arguments.has(unused))
    let source: SourceSelection = try SourceSelection(arguments)
    var hasErrors: Bool = false
    func check(_ index: SourceIndex) throws -> (output: String, hasFindings: Bool) {
      let report: CheckReport = checker.check(try source.validated(index))
      hasErrors = report.hasErrors
      return (format == .json ? try report.json() : report.text, !report.findings.isEmpty)
    }
    console.output(
      try cache(for: arguments, source)?.output(options: arguments.optionsText, check: check)
        ?? check(source.makeIndex()).output)
    guard !hasErrors else { return .findings }
    if let path = arguments.value(of: stamp) { try console.writeStamp(to: path) }
    return .success
  }

  /// Nil without `--cache`.
  static func cache(for arguments: Arguments, _ source: SourceSelection) -> CheckCache? {
    arguments.value(of: cache).map {
      CheckCache(folder: $0, version: Tool.build, inputs: source.inputs, conditions: source.conditions)
    }
  }
}

extension Arguments {
  /// The options, in order, on one line.
  fileprivate var optionsText: String {
    items.compactMap { item -> [String]? in
      if case .option(let option, let value) = item { [option.name, value] } else { nil }
    }.debugDescription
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
