import Foundation
import TenonSource

/// The `tenon` executable: picks a command, and turns a wrong call into a message and an exit code.
package enum Tool {
  package static func main() {
    growHeapInLargeSteps()
    exit(run(Array(CommandLine.arguments.dropFirst()), console: .standard).rawValue)
  }

  static func run(_ words: [String], console: Console) -> ExitCode {
    let command: (any Command.Type)? = commandTable.first { $0.name == words.first }
    do {
      guard let command else { return try runWithoutCommand(words, console: console) }
      let arguments: Arguments = try Arguments(words.dropFirst(), options: command.options + [.help])
      if arguments.has(.help) {
        console.output(Help.text(for: command))
        return .success
      }
      return try withDeepStack { Result { try command.run(arguments, console: console) } }.get()
    } catch {
      let help: String = ["tenon", command?.name, "--help"].compactMap { $0 }.joined(separator: " ")
      console.error("tenon: error: \(error)\n" + (error is UsageError ? "See '\(help)'.\n" : ""))
      return .wrongCall
    }
  }

  private static func runWithoutCommand(_ words: [String], console: Console) throws -> ExitCode {
    switch words.first {
    case "--version":
      console.output("tenon \(ToolVersion.release)\n")
    case "--help", "-h", "help":
      let topic: (any Command.Type)? = commandTable.first { $0.name == words.dropFirst().first }
      console.output(topic.map { Help.text(for: $0) } ?? Help.overview)
    case let word:
      let names: String = commandTable.map { $0.name }.joined(separator: ", ")
      throw UsageError(
        (word.map { "'\($0)' is not a command" } ?? "no command given") + "; use one of: \(names)")
    }
    return .success
  }
}
