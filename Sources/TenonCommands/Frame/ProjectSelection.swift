import TenonProject
import TenonSource

/// The target of an Xcode project or workspace that a command's arguments name, with all that it imports.
struct ProjectSelection {
  static let target: Option = Option(
    "--target", value: "NAME",
    help: "The target of an Xcode project; the default is its app. For mocks, the module that compiles them.")
  static let configuration: Option = Option(
    "--configuration", value: "NAME", help: "The project's build configuration. The default is Debug.")

  let sources: TargetSources

  /// What `os(…)` matches, if the target is built for one system only.
  var operatingSystem: String? { sources.target.operatingSystem }

  /// The target's module first, with all that could not be seen.
  var inputs: [ModuleInput] {
    var inputs: [ModuleInput] = sources.inputs
    inputs[0].problems = sources.problems
    return inputs
  }

  static func isProject(_ path: String) -> Bool {
    ["xcodeproj", "xcworkspace"].contains(where: FilePath(path).hasExtension)
  }

  /// With `servesEveryBuild`, nothing that differs between configurations is decided, unless one is named.
  init(_ path: String, arguments: Arguments, plugin: PluginFolder?, servesEveryBuild: Bool) throws {
    let named: String? = arguments.value(of: Self.configuration)
    var request: TargetSources.Request = TargetSources.Request(
      project: FilePath(path), target: arguments.value(of: Self.target))
    if let name = named ?? (servesEveryBuild ? nil : plugin?.configuration) {
      request.configuration = .named(name)
    } else if servesEveryBuild || arguments.has(SourceSelection.undecidedFlags) {
      request.configuration = .any
    }
    request.targetFiles = try plugin?.targetFiles() ?? [:]
    request.checkouts = plugin?.checkouts ?? []
    sources = try TargetSources(request)
    if let named, sources.configuration == nil {
      let names: String = sources.configurations.joined(separator: ", ")
      throw UsageError("'\(named)' is not a configuration of this project; use one of: \(names)")
    }
    try plugin?.record(watched: sources.watched)
  }
}
