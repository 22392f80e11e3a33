import SwiftSyntax
import TenonSource

/// Writes the closures of `.onDebug`, `.onPreview` and their like as overrides under the same conditions.
struct FactoryContexts {
  let lines: FactoryLines

  private var conversion: Conversion { lines.plan.conversion }

  /// What follows the line of a factory's declaration; each piece starts with a newline.
  func overrides(of member: Declaration, _ entry: FactoryEntry) -> String {
    let own: [RunContext: ClosureExprSyntax] = Self.alternatives(of: member, entry)
    let unit: String = conversion.edits(member.file).indentUnit
    return RunContext.allCases.compactMap { context in
      guard let closure = own[context],
        var line = lines.line(for: entry, closure: closure, in: member.file, holder: member)
      else { return nil }
      line.modifiers = [".overriding()"]
      var text: String = LineWriter(conversion: conversion).text(of: line)
      if let property = context.property {
        text = "if ProcessInfo.processInfo.\(property.name) {\n\(text.indented(by: unit))\n}"
      }
      return "\n#if \(context.buildCondition)\n\(text)\n#endif"
    }.joined()
  }

  /// The properties that those overrides test. Nil if the file needs none.
  func helpers(for file: SourceFile) -> String? {
    let used: Set<RunContext> = Set(
      lines.plan.catalog.entries.filter(lines.plan.moves).flatMap { entry in
        entry.declarations.filter { $0.file === file }.flatMap { Self.alternatives(of: $0, entry).keys }
      })
    let unit: String = conversion.edits(file).indentUnit
    let word: String = conversion.isMainActorByDefault(file) ? "nonisolated " : ""
    let members: [String] = RunContext.allCases.filter(used.contains).compactMap(\.property)
      .filter { !file.hasText("var \($0.name):") }
      .map { "fileprivate \(word)var \($0.name): Bool {\n\($0.value.indented(by: unit))\n}" }
    guard !members.isEmpty else { return nil }
    conversion.addImport("Foundation", to: file)
    return "extension ProcessInfo {\n\(members.joined(separator: "\n\n").indented(by: unit))\n}"
  }

  private static func alternatives(of member: Declaration, _ entry: FactoryEntry) -> [RunContext:
    ClosureExprSyntax]
  {
    entry.declarations.firstIndex { $0 === member }.flatMap { try? entry.definitions[$0].get() }?.alternatives
      ?? [:]
  }
}

extension RunContext {
  fileprivate var buildCondition: String {
    switch self {
    case .onDebug, .onTest, .onPreview: "DEBUG"
    case .onDevice: "!targetEnvironment(simulator)"
    case .onSimulator: "targetEnvironment(simulator)"
    }
  }

  /// A property for `ProcessInfo`, if the build does not settle it.
  fileprivate var property: (name: String, value: String)? {
    switch self {
    case .onDebug, .onDevice, .onSimulator: nil
    case .onPreview: ("isRunningPreviews", #"environment["XCODE_RUNNING_FOR_PREVIEWS"] == "1""#)
    case .onTest:
      (
        "isRunningTests",
        """
        environment["XCTestConfigurationFilePath"] != nil
          || ["xctest", "swiftpm-testing-helper"].contains { processName.contains($0) }
        """
      )
    }
  }
}
