import Foundation
import TenonProject
import TenonSource

/// The source that a command's arguments name.
///
/// People pass an Xcode project, or bare paths from which modules are guessed. A package's build plugin knows the
/// modules, and passes
///
///     --undecided-flags --module App a.swift b.swift --module-flag FAST --module Core c.swift
///
/// with the target that it builds first. `--undecided-flags` is there because a plugin is not told of
/// every flag. A long list goes in a file, one argument a line, passed as `@FILE`.
struct SourceSelection {
  static let define: Option = Option("-D", value: "FLAG", help: "Set a compilation condition, such as DEBUG.")
  static let undefine: Option = Option(
    "-U", value: "FLAG", help: "With --undecided-flags, say that this one is not set.")
  static let undecidedFlags: Option = Option(
    "--undecided-flags", help: "Take flags that are not set as unknown, instead of false.")
  static let system: Option = Option(
    "--os", value: "NAME", help: "Decide '#if os(…)' for this system, such as iOS.")
  static let module: Option = Option(
    "--module", value: "NAME", help: "Read the paths that follow as this module.")
  static let moduleFlag: Option = Option(
    "--module-flag", value: "FLAG", help: "Set a compilation condition for the last --module alone.")
  static let options: [Option] =
    [
      define, undefine, undecidedFlags, system, module, moduleFlag, ProjectSelection.target,
      ProjectSelection.configuration,
    ]
    + LanguageSelection.options + [PluginFolder.option]

  /// One for each platform of a project whose platforms compile different source, and otherwise one.
  let builds: [SourceBuild]
  /// The target that was read, if the arguments name an Xcode project.
  let target: ProjectModule?

  /// Takes every operand for a path, and refuses one that does not exist.
  init(_ arguments: Arguments, for purpose: SourcePurpose = .checking) throws {
    let plugin: PluginFolder? = arguments.value(of: PluginFolder.option).map {
      PluginFolder(path: FilePath($0))
    }
    let paths: [ModuleInput] = try Self.paths(in: arguments)
    let system: String? = try arguments.value(of: Self.system).map(Self.knownSystem)
    let project: TargetSources? = try Self.project(in: arguments, needsOneForTarget: !purpose.isMocking).map {
      try ProjectSelection(
        $0, arguments: arguments, system: system, plugin: plugin, servesEveryBuild: purpose.isMocking
      ).sources
    }
    guard project != nil || !paths.isEmpty else {
      throw UsageError("name the files or folders to read, such as Sources")
    }
    let problems: [SourceProblem] =
      project?.problems
      ?? arguments.operands.filter(ProjectSelection.isProject).compactMap {
        ProjectSelection.problem(passingOver: $0, for: paths.flatMap(\.paths))
      }
    target = project?.target
    builds = try BuildMaker(
      arguments: arguments, purpose: purpose, system: system, project: project, paths: paths, plugin: plugin,
      problems: problems
    ).builds()
  }

  private static func paths(in arguments: Arguments) throws -> [ModuleInput] {
    var inputs: [ModuleInput] = [ModuleInput(paths: [])]
    for item in arguments.items {
      switch item {
      case .operand(let path):
        guard FileManager.default.fileExists(atPath: path) else {
          throw UsageError("there is no file or folder '\(path)'")
        }
        if !ProjectSelection.isProject(path) { inputs[inputs.count - 1].paths.append(path) }
      case .option(module, let name):
        inputs.append(ModuleInput(name: name, paths: []))
      case .option(moduleFlag, let flag):
        guard inputs.count > 1 else { throw UsageError("--module-flag must follow a --module") }
        inputs[inputs.count - 1].flags.append(flag)
      case .option:
        break
      }
    }
    return inputs.filter { $0.name != nil || !$0.paths.isEmpty }
  }

  /// The Xcode project or workspace to read. One that `*` brings among other paths is passed over, unless an option
  /// needs it; that is reported if it hides source.
  private static func project(in arguments: Arguments, needsOneForTarget: Bool) throws -> String? {
    let projects: [String] = arguments.operands.filter(ProjectSelection.isProject)
    let isAskedFor: Bool =
      arguments.has(ProjectSelection.configuration)
      || needsOneForTarget && arguments.has(ProjectSelection.target)
    guard isAskedFor || projects.count == arguments.operands.count, isAskedFor || !projects.isEmpty else {
      return nil
    }
    guard projects.count == 1 else {
      throw UsageError("name one .xcodeproj or .xcworkspace to take the target from")
    }
    return projects[0]
  }

  private static func knownSystem(_ name: String) throws -> String {
    let systems: [String] = Platform.systems
    guard let system = systems.first(where: { $0.lowercased() == name.lowercased() }) else {
      throw UsageError("'\(name)' is not a value of --os; use one of: \(systems.joined(separator: ", "))")
    }
    return system
  }
}
