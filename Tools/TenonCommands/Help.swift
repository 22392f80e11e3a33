/// The text of `--help`.
enum Help {
  static var overview: String {
    """
    Tenon's tools, which read Swift source.

    Usage: tenon <command> [arguments]

    Commands:
    \(table(commandTable.map { ($0.name, $0.summary) }))

    Options:
    \(table([("--help", "Show this text or, after a command, that command's."), ("--version", "Show the version.")]))

    Give a command files, folders, an .xcodeproj or an .xcworkspace. A package's files in Sources/X or Tests/X are the
    module X, and loose files are the module Main. Hidden folders such as .build are skipped. To read a project and
    further paths together, add --configuration.

    Each module's language mode and conditions come from the nearest Package.swift or Xcode project, with its .xcconfig
    files. A package's default traits are on, and -U turns one off. Any other condition is false unless -D sets it.
    Platforms that compile different source are read apart, and --os picks one.

    The tools do not see a setting that is passed to xcodebuild, or one whose condition names a simulator or an SDK's
    version. From a terminal they do not know where Xcode keeps fetched packages: list that folder in tenon.json.

    Exit codes: 0 for success, 1 for errors in the source, 2 for a wrong call. 'swift package' turns that 2 into 1.

    """
  }

  static func text(for command: any Command.Type) -> String {
    let rows: [(String, String)] = (command.options + [.help]).map {
      ($0.name + ($0.value.map { " " + $0 } ?? ""), $0.help)
    }
    return """
      \(command.summary)

      Usage: tenon \(command.name) \(command.operands) [options]

      Options:
      \(table(rows + [("@FILE", "Read more arguments from FILE, one on each line.")]))

      \(command.details.isEmpty ? "" : command.details + "\n\n")'tenon --help' says how source and its settings are found.

      """
  }

  private static func table(_ rows: [(String, String)]) -> String {
    let width: Int = rows.map(\.0.count).max() ?? 0
    return rows.map { "  " + $0 + String(repeating: " ", count: width - $0.count + 2) + $1 }.joined(
      separator: "\n")
  }
}
