import TenonCheck
import TenonProject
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

  /// A build system needs an output to know that the check has run.
  private static let stampText: String = "// Tenon's check has passed. This file holds no code.\n"
  private static var stampKind: OutputKind {
    OutputKind(name: "a stamp", extensions: ["swift"]) { $0 == stampText }
  }

  private enum Format: String, CaseIterable {
    case text, json
  }

  static func run(_ arguments: Arguments, console: Console) throws -> ExitCode {
    let format: Format = try arguments.choice(of: Self.format) ?? .text
    let checker: Checker = Checker(isStrict: arguments.has(strict), listsUnused: arguments.has(unused))
    let stampFile: OutputFile? = try arguments.value(of: stamp).map { try OutputFile($0, holding: stampKind) }
    let builds: [SourceBuild] = try SourceSelection(arguments).builds
    var hasErrors: Bool = false
    func printed(_ report: CheckReport) throws -> (output: String, hasFindings: Bool) {
      hasErrors = report.hasErrors
      return (format == .json ? try report.json() : report.text, !report.findings.isEmpty)
    }
    if builds.count > 1 {
      let reports: [(platform: String, report: CheckReport)] = try builds.map {
        ($0.platform?.name ?? "", try report(of: $0, by: checker, arguments: arguments))
      }
      console.output(try printed(CheckReport(merging: reports)).output)
    } else {
      func check(_ index: SourceIndex) throws -> (output: String, hasFindings: Bool) {
        try printed(checker.check(try builds[0].validated(index)))
      }
      console.output(
        try cache(for: arguments, builds[0]).output(options: arguments.optionsText, check: check))
    }
    guard !hasErrors else { return .findings }
    try stampFile?.write(stampText)
    return .success
  }

  static func report(of build: SourceBuild, by checker: Checker, arguments: Arguments) throws -> CheckReport {
    try cache(for: arguments, build).withIndex { checker.check(try build.validated($0)) }
  }

  /// The cache has a folder of its own, since the one that is named may hold a user's files.
  private static func cache(for arguments: Arguments, _ build: SourceBuild) -> CheckCache {
    CheckCache(
      folder: arguments.value(of: cache).map { $0 + "/tenon-cache/" + (build.platform?.name ?? "any") },
      version: ToolVersion.build, inputs: build.inputs, conditions: build.conditions)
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
