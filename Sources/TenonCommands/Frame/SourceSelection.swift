import Foundation
import TenonSource

/// The source that a command's arguments name.
///
/// People pass bare paths, and modules are guessed from them. A build plugin knows the modules, and passes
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
  static let options: [Option] = [define, undefine, undecidedFlags, system, module, moduleFlag]

  /// In the order given. Paths before any `--module` come first, without a name.
  let inputs: [ModuleInput]
  let conditions: BuildConditions

  /// Takes every operand for a path, and refuses one that does not exist.
  init(_ arguments: Arguments) throws {
    var inputs: [ModuleInput] = [ModuleInput(paths: [])]
    for item in arguments.items {
      switch item {
      case .operand(let path):
        guard FileManager.default.fileExists(atPath: path) else {
          throw UsageError("there is no file or folder '\(path)'")
        }
        inputs[inputs.count - 1].paths.append(path)
      case .option(Self.module, let name):
        inputs.append(ModuleInput(name: name, paths: []))
      case .option(Self.moduleFlag, let flag):
        guard inputs.count > 1 else { throw UsageError("--module-flag must follow a --module") }
        inputs[inputs.count - 1].flags.append(flag)
      case .option:
        break
      }
    }
    self.inputs = inputs.filter { $0.name != nil || !$0.paths.isEmpty }
    guard !self.inputs.isEmpty else { throw UsageError("name the files or folders to read, such as Sources") }
    var conditions: BuildConditions = BuildConditions(
      flags: Set(arguments.values(of: Self.define)), areFlagsComplete: !arguments.has(Self.undecidedFlags),
      operatingSystem: try arguments.value(of: Self.system).map(Self.knownSystem)
        ?? BuildConditions.hostOperatingSystem)
    conditions.unsetFlags = Set(arguments.values(of: Self.undefine))
    self.conditions = conditions
  }

  /// Reads the source, under `conditions` instead of the arguments' if they are given.
  func makeIndex(conditions: BuildConditions? = nil) throws -> SourceIndex {
    try validated(SourceIndex(reading: inputs, conditions: conditions ?? self.conditions))
  }

  /// Refuses an index of these paths that has nothing in it.
  func validated(_ index: SourceIndex) throws -> SourceIndex {
    let paths: [String] = inputs.flatMap(\.paths)
    if index.modules.isEmpty, index.problems.isEmpty, !paths.isEmpty {
      throw UsageError("there is no Swift file in \(paths.map { "'\($0)'" }.joined(separator: ", "))")
    }
    return index
  }

  private static func knownSystem(_ name: String) throws -> String {
    let systems: [String] = [
      "iOS", "macOS", "tvOS", "watchOS", "visionOS", "Linux", "Android", "Windows", "WASI", "FreeBSD",
    ]
    guard let system = systems.first(where: { $0.lowercased() == name.lowercased() }) else {
      throw UsageError("'\(name)' is not a value of --os; use one of: \(systems.joined(separator: ", "))")
    }
    return system
  }
}
