import TenonExport
import TenonGraph

/// `tenon why`.
enum WhyCommand: Command {
  static let name: String = "why"
  static let summary: String = "Print the chains of services that pull a service in."
  static let operands: String = "<type> <files or folders>"
  static let options: [Option] = [key, all] + GraphSelection.options

  private static let usualLimit: Int = 10
  private static let key: Option = Option(
    "--key", value: "NAME", help: "Explain only the service with this key.")
  private static let all: Option = Option("--all", help: "Do not stop at \(usualLimit) chains.")

  static func run(_ arguments: Arguments, console: Console) throws -> ExitCode {
    var arguments: Arguments = arguments
    guard let type = arguments.takeFirstOperand(), !arguments.operands.isEmpty else {
      throw UsageError("name a type and the source to read, as in: tenon why Database Sources")
    }
    let selection: GraphSelection = try GraphSelection(arguments, console: console)
    let chains: Chains = Chains(in: selection.graph)
    let services: [Int] = chains.services(ofType: type, key: arguments.value(of: key))
    guard !services.isEmpty else {
      let wanted: String =
        "'\(type)'" + (arguments.value(of: key).map { " named \($0.debugDescription)" } ?? "")
      let near: [String] = chains.names(resembling: type)
      throw UsageError(
        "\(wanted) is not a service of \(selection.graph.title); "
          + (near.isEmpty
            ? "give the type that it is registered as, or the type that provides it"
            : "did you mean \(near.joined(separator: ", or "))?"))
    }
    let limit: Int = arguments.has(all) ? .max : usualLimit
    console.output(services.map { chains.explain($0, limit: limit) }.joined(separator: "\n"))
    return .success
  }
}
