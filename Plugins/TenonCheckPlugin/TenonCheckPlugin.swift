import Foundation
import PackagePlugin

/// Runs `tenon check` on a target and the targets that it depends on, before the target is compiled.
@main
struct TenonCheckPlugin: BuildToolPlugin {
  func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
    let modules: [Module] = ([target] + target.recursiveTargetDependencies).compactMap(Module.init)
    guard modules.first?.name == target.sourceModule?.moduleName else { return [] }
    return [
      try command(
        checking: modules, tool: context.tool(named: "TenonCLI").url, in: context.pluginWorkDirectoryURL)
    ]
  }

  func command(checking modules: [Module], tool: URL, in folder: URL) throws -> Command {
    // A large app's paths would not fit on a command line.
    let list: URL = folder.appending(path: "arguments.txt")
    let text: Data = Data(modules.flatMap(\.arguments).joined(separator: "\n").utf8)
    if (try? Data(contentsOf: list)) != text { try text.write(to: list) }
    // A command with an output runs only when an input changes. Any output but Swift would become a resource.
    let stamp: URL = folder.appending(path: "TenonCheckPassed.swift")
    // A plugin is not told the configuration, but the package manager builds the tool in it, in a folder of its name.
    let debug: [String]? = ["debug": ["-D", "DEBUG"], "release": ["-U", "DEBUG"]][
      tool.deletingLastPathComponent().lastPathComponent]
    return .buildCommand(
      displayName: "Checking the dependency graph of \(modules[0].name)", executable: tool,
      arguments: [
        "check", "--undecided-flags", "--stamp", stamp.path, "--cache",
        folder.appending(path: "outlines").path, "@" + list.path,
      ] + (debug ?? []),
      inputFiles: modules.flatMap(\.files) + [list], outputFiles: [stamp])
  }
}

struct Module {
  let name: String
  let files: [URL]
  let flags: [String]

  var arguments: [String] {
    ["--module", name] + flags.flatMap { ["--module-flag", $0] } + files.map(\.path)
  }
}

extension Module {
  /// Tenon's own source holds no wiring, and the checker knows its names.
  private static let skipped: Set<String> = [
    "Tenon", "TenonGraph", "TenonExport", "TenonUI", "TenonMocks", "TenonTesting",
  ]

  init?(_ target: any Target) {
    guard let module = target as? SwiftSourceModuleTarget, !Self.skipped.contains(module.moduleName) else {
      return nil
    }
    self.init(
      name: module.moduleName, files: module.sourceFiles(withSuffix: "swift").map(\.url),
      flags: module.compilationConditions + ["SWIFT_PACKAGE"])
  }
}
