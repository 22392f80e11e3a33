import Foundation
import TenonMockGen
import TenonSource

/// `tenon mocks`: writes the mocks that a module names.
enum MocksCommand: Command {
  static let name: String = "mocks"
  static let summary: String = "Write test doubles for protocols."
  static let operands: String = "<files or folders>"

  private static let output: Option = Option(
    "--output", value: "FILE",
    help: "Write to FILE, if its text would change. The default is standard output.")
  private static let all: Option = Option(
    "--all", help: "Mock every protocol, not only those named as MockX.")
  private static let target: Option = Option(
    "--target", value: "NAME", help: "The module that compiles the mocks. The default is the one FILE is in.")
  private static let noTestable: Option = Option(
    "--no-testable", help: "Add no '@testable import', as for a preview target.")
  private static let manifest: Option = Option(
    "--manifest", value: "FILE", help: "Take default isolation from this Package.swift, not from the nearest."
  )
  private static let mainActor: Option = Option(
    "--main-actor", value: "NAME", help: "This module is built with default main-actor isolation.")
  private static let nonsending: Option = Option(
    "--nonsending", value: "NAME", help: "This module is built with NonisolatedNonsendingByDefault.")
  static let options: [Option] =
    [output, all, target, noTestable, manifest, mainActor, nonsending]
    + SourceSelection.options.filter { $0 != SourceSelection.undecidedFlags }

  static func run(_ arguments: Arguments, console: Console) throws -> ExitCode {
    let selection: SourceSelection = try SourceSelection(arguments)
    let path: String? = arguments.value(of: output)
    if let path { try refuseToOverwriteSource(at: path) }
    // An `#if` that the arguments leave open is copied, so that one output serves every build.
    var conditions: BuildConditions = selection.conditions
    conditions.areFlagsComplete = false
    if !arguments.has(SourceSelection.system) { conditions.operatingSystem = nil }
    let index: SourceIndex = try selection.makeIndex(conditions: conditions)

    let request: MockRequest = MockRequest(
      target: arguments.value(of: target) ?? path.flatMap(PackageLayout.module(containing:))
        ?? ModuleInput.defaultName,
      mocksEverything: arguments.has(all), isTestTarget: !arguments.has(noTestable),
      settings: try settings(arguments, paths: selection.inputs.flatMap(\.paths) + [path].compactMap { $0 }))
    let result: MockOutput = generateMocks(from: index, for: request)
    try console.write(result.text, to: path)

    for problem in index.problems {
      console.error("\(problem.place): warning: \(problem.message)\n  fix: \(problem.fix)\n")
    }
    for problem in result.problems { console.error("\(problem)\n") }
    if result.mockNames.isEmpty, result.problems.isEmpty, !arguments.has(target), !arguments.has(all) {
      console.error(
        "tenon: note: these files name no mock, such as MockStore; add your tests, or pass --all\n")
    }
    return result.problems.contains { $0.severity == .error } ? .findings : .success
  }

  private static func refuseToOverwriteSource(at path: String) throws {
    let resolved: String = URL(fileURLWithPath: path).resolvingSymlinksInPath().path
    let type: FileAttributeType? =
      (try? FileManager.default.attributesOfItem(atPath: resolved))?[.type] as? FileAttributeType
    guard type == .typeRegular, let text = FileManager.default.contents(atPath: resolved), !text.isEmpty,
      !text.starts(with: MockOutput.header.utf8)
    else { return }
    throw UsageError("'\(path)' was not written by 'tenon mocks'; delete it, or name another file")
  }

  private static func settings(_ arguments: Arguments, paths: [String]) throws -> [String: ModuleSettings] {
    let manifests: [String] =
      arguments.has(manifest) ? arguments.values(of: manifest) : PackageLayout.manifests(above: paths)
    var settings: [String: ModuleSettings] = [:]
    for path in manifests {
      guard let data = FileManager.default.contents(atPath: path) else {
        throw UsageError("cannot read the manifest '\(path)'")
      }
      settings.merge(ModuleSettings.read(manifest: String(decoding: data, as: UTF8.self))) { first, _ in first
      }
    }
    for name in arguments.values(of: mainActor) {
      settings[name, default: .init()].isMainActorByDefault = true
    }
    for name in arguments.values(of: nonsending) {
      settings[name, default: .init()].isNonsendingByDefault = true
    }
    return settings
  }
}
