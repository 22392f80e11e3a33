import Foundation
import PackagePlugin

/// Runs `tenon check` on a target and the targets that it depends on, before the target is compiled.
@main
struct TenonCheckPlugin: BuildToolPlugin {
  func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
    guard let run = try ToolRun(context: context, target: target), let module = target.sourceModule else {
      return []
    }
    return [try command(run, checking: module.moduleName)]
  }

  private func command(_ run: ToolRun, checking name: String) throws -> Command {
    // Any output but Swift would become a resource.
    let stamp: URL = run.folder.appending(path: "TenonCheckPassed.swift")
    let cache: URL = run.folder.appending(path: "outlines")
    return try run.command(
      "Checking the dependency graph of \(name)",
      words: ["check", "--undecided-flags", "--stamp", stamp.path, "--cache", cache.path], output: stamp)
  }
}

#if canImport(XcodeProjectPlugin)
  import XcodeProjectPlugin

  extension TenonCheckPlugin: XcodeBuildToolPlugin {
    func createBuildCommands(context: XcodePluginContext, target: XcodeTarget) throws -> [Command] {
      [try command(ToolRun(context: context, target: target), checking: target.displayName)]
    }
  }
#endif
