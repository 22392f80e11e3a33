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
    let file: OutputFile? = try path.map { try OutputFile($0, holding: kind) }
    let selection: SourceSelection = try SourceSelection(arguments, for: .mocking(output: path))
    let request: MockRequest = MockRequest(
      target: ModuleInput.defaultName, mocksEverything: arguments.has(all),
      isTestTarget: !arguments.has(noTestable) && [nil, .test, .unknown].contains(selection.target?.kind),
      isPublic: arguments.has(makesPublic), settings: [:])
    let target: String? = selection.target?.name ?? arguments.value(of: ProjectSelection.target)
    let runs: [MockRun] = try selection.builds.map {
      try MockRun($0, request: request, target: target, path: path, arguments: arguments)
    }
    let outputs: [MockOutput] = runs.map(\.output)
    try console.write(text(of: outputs, for: selection.builds.compactMap(\.platform)), to: file)

    var said: Set<String> = []
    console.error(runs.flatMap(\.messages).filter { said.insert($0).inserted }.joined())
    if outputs.allSatisfy({ $0.mockNames.isEmpty && $0.problems.isEmpty }),
      !arguments.has(ProjectSelection.target),
      !arguments.has(all)
    {
      console.error(
        "tenon: note: these files name no mock, such as MockStore; add your tests, or pass --all\n")
    }
    return outputs.flatMap(\.problems).contains { $0.severity == .error } ? .findings : .success
  }

  private static var kind: OutputKind {
    OutputKind(name: "a file of mocks", extensions: ["swift"]) { $0.hasPrefix(MockOutput.header) }
  }

  /// One file for every platform. Where their mocks differ, each has its own under an `#if`.
  private static func text(of outputs: [MockOutput], for platforms: [Platform]) -> String {
    guard outputs.contains(where: { $0.text != outputs[0].text }) else { return outputs[0].text }
    // The comments at the top end at the first blank line.
    let parts: [[Substring]] = outputs.map { $0.text.split(separator: "\n\n", maxSplits: 1) }
    let sections: [String] = zip(platforms, parts).compactMap { platform, part in
      part.count < 2 ? nil : "\n#if \(platform.condition(among: platforms))\n\n\(part[1])\n#endif\n"
    }
    return (parts.first { $0.count == 2 }?[0] ?? "") + "\n" + sections.joined()
  }
}
