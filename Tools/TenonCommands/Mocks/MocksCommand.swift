import Foundation
import TenonMockGen
import TenonProject
import TenonSource

/// `tenon mocks`: writes the mocks that a module names.
enum MocksCommand: Command {
  static let name: String = "mocks"
  static let summary: String = "Write test doubles for protocols, classes and structs of closures."
  static let operands: String = "<files or folders>"

  private static let output: Option = Option(
    "--output", value: "FILE",
    help: "Write to FILE, if its text would change. The default is standard output.")
  private static let all: Option = Option(
    "--all", help: "Mock every protocol, not only those named as MockX.")
  private static let noTestable: Option = Option(
    "--no-testable", help: "Add no '@testable import', as for a preview target.")
  private static let makesPublic: Option = Option(
    "--public", help: "Make the mocks public, for a module that several test targets share.")
  static let options: [Option] =
    [output, all, noTestable, makesPublic]
    + SourceSelection.options.filter { $0 != SourceSelection.undecidedFlags }

  static func run(_ arguments: Arguments, console: Console) throws -> ExitCode {
    let path: String? = arguments.value(of: output)
    let selection: SourceSelection = try SourceSelection(arguments, for: .mocking(output: path))
    let target: String? = selection.target?.name ?? arguments.value(of: ProjectSelection.target)
    if let path { try refuseToOverwriteSource(at: path) }
    // An `#if` that the arguments leave open is copied, so that one output serves every build.
    var conditions: BuildConditions = selection.conditions
    conditions.areFlagsComplete = false
    if !arguments.has(SourceSelection.system) { conditions.operatingSystem = nil }
    var index: SourceIndex = try selection.makeIndex(conditions: conditions)
    let sourceProblems: [SourceProblem] = index.problems
    var languages: LanguageSelection = selection.languages
    // Only their imports show which folders are modules, so those are read a second time.
    let layout: FolderLayout = FolderLayout(of: index, target: target, output: path)
    if !layout.modules.isEmpty {
      let inputs: [ModuleInput] = layout.split(selection.inputs)
      languages = try LanguageSelection(arguments, inputs: inputs, output: path)
      index = SourceIndex(reading: languages.applied(to: inputs), conditions: conditions)
    }

    var request: MockRequest = MockRequest(
      target: target ?? path.flatMap(PackageLayout.module(containing:)) ?? ModuleInput.defaultName,
      mocksEverything: arguments.has(all),
      isTestTarget: !arguments.has(noTestable) && [nil, .test, .unknown].contains(selection.target?.kind),
      isPublic: arguments.has(makesPublic), settings: settings(languages))
    if request.target == ModuleInput.defaultName, let name = layout.outputModule {
      request.settings[name] = request.settings[name] ?? request.settings[request.target]
      request.target = name
    }
    if let complaint = languages.complaint(
      ifNotAmong: index.modules.map(\.name) + [request.target])
    {
      console.error("tenon: warning: \(complaint)\n")
    }
    let result: MockOutput = generateMocks(from: index, for: request)
    try console.write(result.text, to: path)

    for problem in sourceProblems {
      console.error("\(problem.place): warning: \(problem.message)\n  fix: \(problem.fix)\n")
    }
    for problem in result.problems { console.error("\(problem)\n") }
    if let path, !result.mockNames.isEmpty, layout.cannotBeImported(by: path) {
      console.error(
        "tenon: warning: '\(path)' imports no module for these mocks' types; "
          + "add your tests' folder, or put --module NAME before the app's\n")
    }
    if result.mockNames.isEmpty, result.problems.isEmpty, !arguments.has(ProjectSelection.target),
      !arguments.has(all)
    {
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

  private static func settings(_ selection: LanguageSelection) -> [String: ModuleSettings] {
    Dictionary(
      uniqueKeysWithValues: selection.languages.map { name, language in
        (name, ModuleSettings(language, availabilityMacroWords: selection.availabilityMacroWords[name] ?? []))
      })
  }
}
