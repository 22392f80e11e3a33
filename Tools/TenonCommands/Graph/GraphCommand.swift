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
    let format: DependencyGraph.Format = try arguments.choice(of: Self.format) ?? path.map(implied) ?? .dot
    let file: OutputFile? = try path.map { try OutputFile($0, holding: .graph(format)) }
    let selection: GraphSelection = try GraphSelection(arguments, console: console)
    var graph: DependencyGraph = selection.graph
    graph.hidesShared = arguments.has(hideShared)
    try console.write(graph.export(as: format), to: file)
    return .success
  }

  private static func implied(by path: String) throws -> DependencyGraph.Format {
    let suffix: String = OutputKind.fileExtension(of: path)
    if let format = DependencyGraph.Format.allCases.first(where: { $0.extensions.contains(suffix) }) {
      return format
    }
    guard suffix.isEmpty || suffix == "txt" else {
      let other: String =
        ["png", "svg", "pdf", "jpg"].contains(suffix)
        ? ", or pipe the output to 'dot -T\(suffix)'"
        : OutputKind.formatExtensions.contains(suffix) ? "" : ", or pass --format"
      throw UsageError(
        "a graph cannot be written as .\(suffix); name a file such as graph.html, graph.dot, graph.mmd or graph.json"
          + other)
    }
    return .dot
  }
}
