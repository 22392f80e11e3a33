import TenonCheck
import TenonExport
import TenonGraph
import TenonSource

/// The one container, of all in some source, that a command is about.
struct GraphSelection {
  static let container: Option = Option(
    "--container", value: "NAME", help: "Choose a container by its assembly, or by its FILE or FILE:LINE.")
  static let options: [Option] = [container, CheckCommand.cache] + SourceSelection.options

  let graph: DependencyGraph
  /// What the user should know of the choice, as lines for standard error.
  let notes: String

  init(_ arguments: Arguments) throws {
    let source: SourceSelection = try SourceSelection(arguments)
    let report: CheckReport =
      try CheckCommand.cache(for: arguments, source)?.withIndex { Checker().check(try source.validated($0)) }
      ?? Checker().check(try source.makeIndex())
    let all: [CheckedContainer] = report.containers
    let name: String? = arguments.value(of: Self.container)
    let candidates: [CheckedContainer] = all.filter { name.map($0.isCalled) ?? true }
    guard let chosen = candidates.max(by: { $0.prominence < $1.prominence }) else {
      guard let name, !all.isEmpty else {
        throw UsageError("there is no container or assembly in that source; name the folders of your wiring")
      }
      throw UsageError("no container is called '\(name)'; use one of:\n" + Self.list(all).dropLast())
    }
    let unreadable: [CheckFinding] = report.findings.filter { $0.diagnostic.code == .unreadableFile }
    graph = DependencyGraph(chosen, besides: unreadable)
    let others: [CheckedContainer] = candidates.filter { $0.location != chosen.location }
    let unseen: String = source.inputs.flatMap(\.problems)
      .map { "\($0.place): warning: \($0.message)\n  fix: \($0.fix)\n" }.joined()
    notes =
      unseen
      + (chosen.branch.map { "tenon: note: the wiring branches; this is the graph \($0)\n" } ?? "")
      + (others.isEmpty
        ? "" : "tenon: note: this is \(chosen.label); --container chooses another:\n" + Self.list(others))
  }

  private static func list(_ containers: [CheckedContainer]) -> String {
    containers.prefix(10).map { "  \($0.label)\n" }.joined()
      + (containers.count > 10 ? "  … and \(containers.count - 10) more\n" : "")
  }
}

extension CheckedContainer {
  fileprivate var label: String { "\(name) at \(location)" }

  /// An app's own container comes before those of its tests, and a large one before a small one.
  fileprivate var prominence: (Int, Int) {
    let rank: Int =
      switch kind {
      case .root: 3
      case .assembly: 2
      case .child: 1
      case .testing: 0
      }
    return (rank, analysis.firstNode + analysis.nodes.count)
  }

  fileprivate func isCalled(_ text: String) -> Bool {
    text == name || [location.file, location.description].contains { $0 == text || $0.hasSuffix("/" + text) }
  }
}
