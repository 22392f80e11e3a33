#if canImport(XcodeProjectPlugin)
  import Foundation
  import PackagePlugin
  import XcodeProjectPlugin

  // Xcode tells a plugin each target's files, but not its dependencies or its settings, and nothing of other projects
  // or of packages. The tool finds those. Tools/TenonCommands/Frame/PluginFolder.swift is the other side.
  extension ToolRun {
    /// Reads the project, for a target that is yet to be named.
    init(context: XcodePluginContext) throws {
      self.init(tool: try context.tool(named: "TenonCLI").url, folder: context.pluginWorkDirectoryURL)
      let project: XcodeProject = context.xcodeProject
      let files: [String: [String]] = Dictionary(
        project.targets.map { ($0.displayName, $0.swiftFiles.map(\.path)) }, uniquingKeysWith: +)
      let encoder: JSONEncoder = JSONEncoder()
      encoder.outputFormatting = .sortedKeys
      let path: URL = project.directoryURL.appending(path: project.displayName + ".xcodeproj")
      arguments = [path.path]
      inputs = [try write(encoder.encode(files), to: "targets.json")]
    }

    /// Reads a target, and runs again when anything changes that the tool read last time.
    init(context: XcodePluginContext, target: XcodeTarget) throws {
      try self.init(context: context)
      arguments += ["--target=" + target.displayName]
      let watched: String =
        (try? String(contentsOf: folder.appending(path: "watched.txt"), encoding: .utf8)) ?? ""
      let paths: [String] = Set(
        target.swiftFiles.map(\.path) + watched.split(separator: "\n").flatMap { Self.files(at: String($0)) }
      ).sorted()
      // With the list as an input, a file that comes or goes counts as a change.
      inputs +=
        paths.map { URL(filePath: $0) } + [
          try write(Data(paths.joined(separator: "\n").utf8), to: "inputs.txt")
        ]
    }

    /// A file if it is there, or the Swift files that a folder has now.
    private static func files(at path: String) -> [String] {
      var isFolder: ObjCBool = false
      guard FileManager.default.fileExists(atPath: path, isDirectory: &isFolder) else { return [] }
      guard isFolder.boolValue else { return [path] }
      let names: [String] = (try? FileManager.default.subpathsOfDirectory(atPath: path)) ?? []
      return names.filter { $0.hasSuffix(".swift") && !$0.hasPrefix(".") && !$0.contains("/.") }.map {
        path + "/" + $0
      }
    }
  }

  extension XcodeTarget {
    fileprivate var swiftFiles: [URL] { inputFiles.map(\.url).filter { $0.pathExtension == "swift" } }
  }
#endif
