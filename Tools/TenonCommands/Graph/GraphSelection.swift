import TenonCheck
import TenonExport
import TenonGraph
import TenonProject
import TenonSource

/// The one container, of all in some source, that a command is about.
struct GraphSelection {
  static let container: Option = Option(
    "--container", value: "NAME", help: "Choose a container by its assembly, or by its FILE or FILE:LINE.")
  static let options: [Option] = [container, CheckCommand.cache] + SourceSelection.options

  let graph: DependencyGraph

  /// Says on standard error what could not be read, and what else could have been chosen.
  init(_ arguments: Arguments, console: Console) throws {
    let builds: [SourceBuild] = try SourceSelection(arguments).builds
    let reports: [CheckReport] = try builds.map {
      try CheckCommand.report(of: $0, by: Checker(), arguments: arguments)
    }
    let position: Int =
      reports.firstIndex(where: \.hasErrors) ?? reports.firstIndex { !$0.containers.isEmpty } ?? 0
    let report: CheckReport = reports[position]
    // This comes first, since a file that was not read may be why no container is found.
    let unread: [CheckFinding] = report.findings.filter {
      [.unreadableFile, .checkLimit].contains($0.diagnostic.code)
    }
    console.error(unread.map { $0.diagnostic.rendered(severity: "warning") + "\n" }.joined())
    let all: [CheckedContainer] = report.containers
    let name: String? = arguments.value(of: Self.container)
    let candidates: [CheckedContainer] = all.filter { name.map($0.isCalled) ?? true }
    guard let chosen = candidates.max(by: { $0.prominence < $1.prominence }) else {
      guard let name, !all.isEmpty else {
        throw UsageError("there is no container or assembly in that source; name the folders of your wiring")
      }
      throw UsageError("no container is called '\(name)'; use one of:\n" + Self.list(all).dropLast())
    }
    graph = DependencyGraph(chosen, besides: unread.filter { $0.diagnostic.code == .unreadableFile })
    let others: [CheckedContainer] = candidates.filter { $0.location != chosen.location }
    if builds.count > 1, let platform = builds[position].platform {
      console.error(
        "tenon: note: the platforms differ; this is the graph on \(platform.name), and --os chooses another\n"
      )
    }
    if let branch = chosen.branch {
      console.error("tenon: note: the wiring branches; this is the graph \(branch)\n")
    }
    if !others.isEmpty {
      console.error(
        "tenon: note: this is \(chosen.label); --container chooses another:\n" + Self.list(others))
    }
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
