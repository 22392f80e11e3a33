import Foundation
import PackagePlugin

/// Runs `tenon mocks` before a target is compiled, and adds the mocks that it names to its source.
@main
struct TenonMocksPlugin: BuildToolPlugin {
  func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
    guard var run = try ToolRun(context: context, target: target), let module = target.sourceModule else {
      return []
    }
    run.arguments += ["--target", module.moduleName]
    return [try command(run, mocking: module.moduleName, isTest: module.kind == .test)]
  }

  private func command(_ run: ToolRun, mocking name: String, isTest: Bool) throws -> Command {
    let output: URL = run.folder.appending(path: "GeneratedMocks.swift")
    return try run.command(
      "Generating the mocks of \(name)",
      words: ["mocks", "--output", output.path] + (isTest ? [] : ["--no-testable"]),
      output: output)
  }
}

#if canImport(XcodeProjectPlugin)
  import XcodeProjectPlugin

  extension TenonMocksPlugin: XcodeBuildToolPlugin {
    func createBuildCommands(context: XcodePluginContext, target: XcodeTarget) throws -> [Command] {
      // A test bundle's kind is the product type `com.apple.product-type.bundle.unit-test`.
      let isTest: Bool =
        if case .other(let kind)? = target.product?.kind { kind.contains("test") } else { false }
      return [
        try command(ToolRun(context: context, target: target), mocking: target.displayName, isTest: isTest)
      ]
    }
  }
#endif
