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

  static func isProject(_ path: String) -> Bool {
    // A plugin passes thousands of Swift files, and making a `FilePath` of each is slow.
    !path.hasSuffix(".swift") && ["xcodeproj", "xcworkspace"].contains(where: FilePath(path).hasExtension)
  }

  /// A warning for a project that stands among plain paths, unless they hold all of its app's source anyway.
  static func problem(passingOver project: String, for paths: [String]) -> SourceProblem? {
    let read: [FilePath] = paths.map { FilePath($0) }
    let sources: TargetSources? = try? TargetSources(
      TargetSources.Request(project: FilePath(project), target: nil))
    let isCovered: Bool? = sources?.builds.flatMap(\.inputs).flatMap(\.paths).allSatisfy { file in
      read.contains { $0.contains(FilePath(file)) }
    }
    guard isCovered != true else { return nil }
    return SourceProblem(
      "this project was not read, because other paths were given too", at: FilePath(project),
      fix: "add --configuration Debug to read both, or name either the project or the paths")
  }

  /// With `servesEveryBuild`, nothing that differs between configurations is decided, unless one is named.
  init(_ path: String, arguments: Arguments, system: String?, plugin: PluginFolder?, servesEveryBuild: Bool)
    throws
  {
    let named: String? = arguments.value(of: Self.configuration)
    var request: TargetSources.Request = TargetSources.Request(
      project: FilePath(path), target: arguments.value(of: Self.target))
    if let name = named ?? (servesEveryBuild ? nil : plugin?.configuration) {
      request.configuration = .named(name)
    } else if servesEveryBuild || arguments.has(SourceSelection.undecidedFlags) {
      request.configuration = .any
    }
    request.system = system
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
