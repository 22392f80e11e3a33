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

    Exit codes: 0 for success, 1 for errors in the source, 2 for a wrong call.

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

      """
  }

  private static func table(_ rows: [(String, String)]) -> String {
    let width: Int = rows.map(\.0.count).max() ?? 0
    return rows.map { "  " + $0 + String(repeating: " ", count: width - $0.count + 2) + $1 }.joined(
      separator: "\n")
  }
}
