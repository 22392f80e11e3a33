import TenonExport
import TenonGraph

/// `tenon graph`.
enum GraphCommand: Command {
  static let name: String = "graph"
  static let summary: String = "Draw a container's graph, with its problems marked."
  static let operands: String = "<files or folders>"
  static let options: [Option] = [format, output, hideShared] + GraphSelection.options

  private static let format: Option = Option(
    "--format", value: "dot|mermaid|json|html",
    help: "What to write. By default, what --output ends in, or dot.")
  private static let output: Option = Option(
    "--output", value: "FILE", help: "Write here, not to standard output.")

  private static let hideShared: Option = Option(
    "--hide-shared", help: "Leave out the services that very many others need.")

  static func run(_ arguments: Arguments, console: Console) throws -> ExitCode {
    let path: String? = arguments.value(of: output)
    if let path, path.hasSuffix(".swift") {
      throw UsageError(
        "--output would write a graph to the Swift file '\(path)'; name one such as graph.html")
    }
    let format: DependencyGraph.Format =
      try arguments.choice(of: Self.format) ?? path.flatMap(implied) ?? .dot
    let selection: GraphSelection = try GraphSelection(arguments)
    var graph: DependencyGraph = selection.graph
    graph.hidesShared = arguments.has(hideShared)
    try console.write(graph.export(as: format), to: path)
    console.error(selection.notes)
    return .success
  }

  private static func implied(by path: String) -> DependencyGraph.Format? {
    let suffix: String = path.split(separator: ".").last?.lowercased() ?? ""
    return suffix == "mmd" ? .mermaid : DependencyGraph.Format(rawValue: suffix)
  }
}
