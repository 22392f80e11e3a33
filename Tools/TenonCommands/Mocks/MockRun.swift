import TenonMockGen
import TenonProject
import TenonSource

/// The mocks of one build of the source, and what the user should be told of them.
struct MockRun {
  let output: MockOutput
  /// Warnings and errors, each ready for standard error.
  private(set) var messages: [String]

  /// `request` has what the arguments say; its target and settings are worked out here.
  init(
    _ build: SourceBuild, request: MockRequest, target: String?, path: String?,
    arguments: Arguments
  ) throws {
    var index: SourceIndex = try build.makeIndex()
    messages = index.problems.map { "\($0.place): warning: \($0.message)\n  fix: \($0.fix)\n" }
    var languages: LanguageSelection = build.languages
    // Only their imports show which folders are modules, so those are read a second time.
    let layout: FolderLayout = FolderLayout(of: index, target: target, output: path)
    if !layout.modules.isEmpty {
      let inputs: [ModuleInput] = layout.split(build.inputs)
      languages = try LanguageSelection(
        arguments, inputs: inputs, conditions: build.conditions, for: .mocking(output: path))
      index = SourceIndex(reading: languages.applied(to: inputs), conditions: build.conditions)
    }

    var request: MockRequest = request
    request.target = target ?? path.flatMap(Self.packageModule) ?? ModuleInput.defaultName
    for (name, language) in languages.languages {
      request.settings[name] = ModuleSettings(
        language, availabilityMacroWords: languages.availabilityMacroWords[name] ?? [])
    }
    if request.target == ModuleInput.defaultName, let name = layout.outputModule {
      request.settings[name] = request.settings[name] ?? request.settings[request.target]
      request.target = name
    }
    if let complaint = languages.complaint(ifNotAmong: index.modules.map(\.name) + [request.target]) {
      messages.append("tenon: warning: \(complaint)\n")
    }
    request.outputName = path?.split(separator: "/").last.map(String.init)
    output = generateMocks(from: index, for: request)
    messages += output.problems.map { "\($0)\n" }
    if let path, !output.mockNames.isEmpty, layout.cannotBeImported(by: path) {
      messages.append(
        "tenon: warning: '\(path)' imports no module for these mocks' types; "
          + "add your tests' folder, or put --module NAME before the app's\n")
    }
  }

  /// `X`, for a file under `Sources/X` or `Tests/X` beside a `Package.swift`.
  private static func packageModule(containing path: String) -> String? {
    let file: FilePath = FilePath(path)
    guard let root = file.ancestors.first(where: \.isPackage) else { return nil }
    let inside: [String] = Array(file.parts.dropFirst(root.parts.count))
    return inside.count > 2 && ["Sources", "Tests"].contains(inside[0]) ? inside[1].asModuleName : nil
  }
}
