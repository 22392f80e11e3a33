import Foundation
import PackagePlugin

/// `swift package tenon …`: runs the `tenon` tool with the same arguments.
@main
struct TenonCommandPlugin: CommandPlugin {
  func performCommand(context: PluginContext, arguments: [String]) throws {
    try run(context.tool(named: "TenonCLI").url, arguments)
  }

  private func run(_ tool: URL, _ arguments: [String]) throws {
    let process: Process = Process()
    process.executableURL = tool
    process.arguments = arguments
    try process.run()
    process.waitUntilExit()
    guard process.terminationReason == .exit, process.terminationStatus == 0 else {
      throw ToolFailure(status: process.terminationStatus)
    }
  }
}

private struct ToolFailure: Error, CustomStringConvertible {
  let status: Int32

  var description: String { "tenon exited with code \(status)" }
}

#if canImport(XcodeProjectPlugin)
  import XcodeProjectPlugin

  extension TenonCommandPlugin: XcodeCommandPlugin {
    /// Runs the command that was typed, or `check`, on each target that was ticked in Xcode's dialog.
    func performCommand(context: XcodePluginContext, arguments: [String]) throws {
      let project: ToolRun = try ToolRun(context: context)
      var extractor: ArgumentExtractor = ArgumentExtractor(arguments)
      let targets: [[String]] = extractor.extractOption(named: "target").map { ["--target=" + $0] }
      let typed: [String] = extractor.remainingArguments
      let words: [String] =
        (typed.first?.hasPrefix("-") == false ? [] : ["check"]) + typed + project.arguments
        + ["--for-plugin", project.folder.path]
      let results: [Result<Void, any Error>] = (targets.isEmpty ? [[]] : targets).map { target in
        Result { try run(project.tool, words + target) }
      }
      for result in results { try result.get() }
    }
  }
#endif
