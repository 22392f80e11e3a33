import Foundation
import PackagePlugin

/// Runs `tenon mocks` before a target is compiled, and adds the mocks that it names to its source.
@main
struct TenonMocksPlugin: BuildToolPlugin {
  func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
    guard let module = target as? SwiftSourceModuleTarget else { return [] }
    var job: Job = Job(target: module.moduleName, isTest: module.kind == .test)
    job.add([target] + target.recursiveTargetDependencies)
    job.addManifests(of: context.package)
    return [try job.command(tool: context.tool(named: "TenonCLI").url, in: context.pluginWorkDirectoryURL)]
  }
}

/// One run of `tenon mocks`: its arguments, and the files that it reads.
struct Job {
  let target: String
  var arguments: [String]
  var inputs: [URL] = []
  /// The modules and packages already added.
  private var seen: Set<String> = [
    "Tenon", "TenonGraph", "TenonExport", "TenonUI", "TenonMocks", "TenonTesting",
  ]

  init(target: String, isTest: Bool) {
    self.target = target
    arguments = ["--target", target] + (isTest ? [] : ["--no-testable"])
  }

  mutating func add(_ targets: [any Target]) {
    for case let module as SwiftSourceModuleTarget in targets where module.kind != .macro {
      add(
        module: module.moduleName, files: module.sourceFiles(withSuffix: "swift").map(\.url),
        flags: module.compilationConditions + ["SWIFT_PACKAGE"])
    }
  }

  mutating func add(module: String, files: [URL], flags: [String] = []) {
    guard seen.insert(module).inserted else { return }
    arguments += ["--module", module] + flags.flatMap { ["--module-flag", $0] } + files.map(\.path)
    inputs += files
  }

  /// A plugin is not told a target's default isolation, so the tool reads it from the manifests.
  mutating func addManifests(of package: Package) {
    let manifest: URL = package.directoryURL.appending(path: "Package.swift")
    guard seen.insert(manifest.path).inserted else { return }
    arguments += ["--manifest", manifest.path]
    inputs.append(manifest)
    for dependency in package.dependencies { addManifests(of: dependency.package) }
  }

  func command(tool: URL, in folder: URL) throws -> Command {
    // A large app's paths would not fit on a command line.
    let list: URL = folder.appending(path: "arguments.txt")
    let text: Data = Data(arguments.joined(separator: "\n").utf8)
    if (try? Data(contentsOf: list)) != text { try text.write(to: list) }
    let output: URL = folder.appending(path: "GeneratedMocks.swift")
    return .buildCommand(
      displayName: "Generating the mocks of \(target)", executable: tool,
      arguments: ["mocks", "--output", output.path, "@" + list.path], inputFiles: inputs + [list],
      outputFiles: [output])
  }
}
