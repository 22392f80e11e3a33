import Foundation
import PackagePlugin

/// One run of the `tenon` tool: the arguments that name its source, and the files that it reads.
///
/// A plugin cannot import a library, so each has this folder through a link.
struct ToolRun {
  let tool: URL
  /// The plugin's work folder, the only one that it and the tool may write to.
  let folder: URL
  var arguments: [String] = []
  var inputs: [URL] = []

  /// Writes a file of the work folder if it differs, since a new date would run the tool again. The write is not
  /// atomic, which a sandbox may refuse.
  func write(_ data: Data, to name: String) throws -> URL {
    let file: URL = folder.appending(path: name)
    if (try? Data(contentsOf: file)) != data { try data.write(to: file) }
    return file
  }

  /// A command with an output runs only when an input changes.
  func command(_ title: String, words: [String], output: URL) throws -> Command {
    // A large app's paths would not fit on a command line.
    let list: URL = try write(Data(arguments.joined(separator: "\n").utf8), to: "arguments.txt")
    return .buildCommand(
      displayName: title, executable: tool,
      arguments: words + ["--for-plugin", folder.path, "@" + list.path],
      inputFiles: inputs + [list], outputFiles: [output])
  }
}

extension ToolRun {
  /// Tenon's own source holds no wiring, and the tool knows its names.
  private static let skipped: Set<String> = [
    "Tenon", "TenonGraph", "TenonExport", "TenonInspection", "TenonUI", "TenonMocks", "TenonTesting",
  ]

  /// Reads a package's target and those that it depends on. Nil if it has no Swift of the user's.
  init?(context: PluginContext, target: any Target) throws {
    let modules: [SwiftSourceModuleTarget] = ([target] + target.recursiveTargetDependencies)
      .compactMap { $0 as? SwiftSourceModuleTarget }
      .filter { !Self.skipped.contains($0.moduleName) && ($0.kind != .macro || $0.id == target.id) }
    guard modules.first?.id == target.id else { return nil }
    self.init(tool: try context.tool(named: "TenonCLI").url, folder: context.pluginWorkDirectoryURL)
    for module in modules {
      let files: [URL] = module.sourceFiles(withSuffix: "swift").map(\.url)
      let flags: [String] = module.compilationConditions + ["SWIFT_PACKAGE"]
      arguments +=
        ["--module", module.moduleName] + flags.flatMap { ["--module-flag", $0] } + files.map(\.path)
      inputs += files
    }
    addManifests(from: context.package, of: Set(modules.map(\.id)))
  }

  /// A plugin is not told a target's language mode or isolation, so the tool reads them from the manifests.
  private mutating func addManifests(from root: Package, of targets: Set<String>) {
    var seen: Set<String> = []
    var pending: ArraySlice<Package> = [root]
    while let package = pending.popFirst() {
      guard seen.insert(package.id).inserted else { continue }
      pending += package.dependencies.map(\.package)
      guard package.targets.contains(where: { targets.contains($0.id) }) else { continue }
      let manifest: URL = package.directoryURL.appending(path: "Package.swift")
      let names: [String] =
        (try? FileManager.default.contentsOfDirectory(atPath: package.directoryURL.path)) ?? []
      arguments += ["--manifest", manifest.path]
      inputs +=
        [manifest]
        + names.sorted().filter { $0.hasPrefix("Package@swift-") }.map {
          package.directoryURL.appending(path: $0)
        }
    }
  }
}
