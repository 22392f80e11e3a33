import Foundation
import TenonProject

/// A plugin's work folder, through which it and the tool tell each other what only one of them can know.
///
/// Plugins/Shared/ToolRun+Xcode.swift is the other side.
struct PluginFolder {
  static let option: Option = Option(
    "--for-plugin", value: "FOLDER",
    help: "For Tenon's plugins: their work folder. The configuration is the one this tool was built in.")

  let path: FilePath
  /// The name of the folder that holds this tool. No plugin is told the configuration, but its tool is built in a
  /// folder named after it: `debug`, `Debug-linux`, or an Xcode configuration's own name.
  var configuration: String = FilePath(Bundle.main.executablePath ?? "/").parent.name

  /// Whether a package's targets are compiled with `DEBUG`; nil if the configuration's name does not tell.
  var isDebug: Bool? {
    ["debug": true, "release": false][configuration.lowercased().prefix { $0 != "-" }]
  }

  /// Xcode keeps the packages that it has fetched in the same derived data as this folder.
  var checkouts: [FilePath] {
    Array(path.ancestors.map { $0.joined("SourcePackages/checkouts") }.filter(\.exists).prefix(1))
  }

  /// The Swift files of each of a project's targets, as Xcode gave them to the plugin.
  func targetFiles() throws -> [String: [FilePath]] {
    let file: String = path.joined("targets.json").text
    guard let data = FileManager.default.contents(atPath: file),
      let files = try? JSONDecoder().decode([String: [String]].self, from: data)
    else { throw UsageError("cannot read '\(file)', which the plugin writes; clean the build folder") }
    return files.mapValues { $0.map(FilePath.init) }
  }

  /// Leaves the files and folders that were read, so that the plugin can run the tool again when one changes.
  func record(watched: [FilePath]) throws {
    let kind: OutputKind = OutputKind(name: "a list of paths", extensions: ["txt"]) {
      $0.hasPrefix("/") && $0.contains("/tenon.json")
    }
    try OutputFile(path.joined("watched.txt").text, holding: kind).write(
      watched.map(\.text).joined(separator: "\n"))
  }
}
