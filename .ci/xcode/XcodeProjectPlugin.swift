// Stands in for Xcode's library of this name. It has what the package manager's own source hands to that library, in
// `XcodeProjectPluginInvocationRecord`, and no more: so a target has no dependencies, since none are ever sent.

import Foundation
@_spi(PackagePluginInternal) import PackagePlugin

public protocol XcodeBuildToolPlugin: Plugin {
  func createBuildCommands(context: XcodePluginContext, target: XcodeTarget) throws -> [Command]
}

public protocol XcodeCommandPlugin: Plugin {
  func performCommand(context: XcodePluginContext, arguments: [String]) throws
}

public struct XcodePluginContext {
  public let xcodeProject: XcodeProject
  public let pluginWorkDirectoryURL: URL
  let toolURL: URL

  public func tool(named name: String) throws -> PluginContext.Tool {
    guard name == toolURL.lastPathComponent else { throw PluginContextError.toolNotFound(name: name) }
    return PluginContext.Tool(name: name, path: Path(toolURL.path), url: toolURL)
  }
}

public struct XcodeProject {
  public let displayName: String
  public let directoryURL: URL
  public let targets: [XcodeTarget]
}

public struct XcodeTarget {
  public struct Product {
    public enum Kind {
      case application, executable, framework, library
      case other(String)
    }

    public let name: String
    public let kind: Kind
  }

  public let displayName: String
  public let product: Product?
  public let inputFiles: FileList
}

/// Plays Xcode's part, for a project each of whose targets is a folder of its name.
///
///     HOST PROJECT WORK_FOLDER TOOL TARGET,… ARGUMENTS…
///
/// A build plugin's commands for the first target are printed as JSON. A command plugin is run with the arguments.
public func host(_ plugin: any Plugin) throws {
  let words: [String] = CommandLine.arguments
  let project: URL = URL(filePath: words[1])
  let root: URL = project.deletingLastPathComponent()
  let targets: [XcodeTarget] = try words[4].split(separator: ",").map(String.init).map { name in
    let files: [URL] = try FileManager.default.contentsOfDirectory(
      at: root.appending(path: name), includingPropertiesForKeys: nil)
    let kind: XcodeTarget.Product.Kind =
      name.hasSuffix("Tests") ? .other("com.apple.product-type.bundle.unit-test") : .application
    return XcodeTarget(
      displayName: name, product: XcodeTarget.Product(name: name, kind: kind),
      inputFiles: FileList(files.map { File(url: $0, type: .source) }))
  }
  let context: XcodePluginContext = XcodePluginContext(
    xcodeProject: XcodeProject(
      displayName: project.deletingPathExtension().lastPathComponent, directoryURL: root, targets: targets),
    pluginWorkDirectoryURL: URL(filePath: words[2]), toolURL: URL(filePath: words[3]))

  try (plugin as? any XcodeCommandPlugin)?.performCommand(context: context, arguments: Array(words[5...]))
  let commands: [Command]? = try (plugin as? any XcodeBuildToolPlugin)?
    .createBuildCommands(context: context, target: targets[0])
  for case .buildCommand(_, let tool, let arguments, _, let inputs, let outputs) in commands ?? [] {
    let command: [String: [String]] = [
      "words": [tool.path] + arguments, "inputs": inputs.map(\.path), "outputs": outputs.map(\.path),
    ]
    print(String(decoding: try JSONEncoder().encode(command), as: UTF8.self))
  }
}
