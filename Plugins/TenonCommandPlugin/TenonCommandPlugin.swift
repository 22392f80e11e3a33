import Foundation
import PackagePlugin

/// `swift package tenon …`: runs the `tenon` tool with the same arguments.
@main
struct TenonCommandPlugin: CommandPlugin {
  func performCommand(context: PluginContext, arguments: [String]) throws {
    let process: Process = Process()
    process.executableURL = try context.tool(named: "TenonCLI").url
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
