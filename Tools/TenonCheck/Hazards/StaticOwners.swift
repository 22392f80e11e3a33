import TenonGraph
import TenonWiring

/// Finds the `@Injected` properties that keep a scope's service in a static or global variable.
///
/// Such an object takes the scope in which it is first touched, and the container cannot see how long it then lives.
struct StaticOwners {
  private var found: [Diagnostic.Location: CheckFinding] = [:]
  /// The properties whose service is at the root of some container.
  private var served: Set<Diagnostic.Location> = []

  var findings: [CheckFinding] { found.filter { !served.contains($0.key) }.map(\.value) }

  mutating func check(_ uses: [UseSite], with answerer: UseAnswerer) {
    guard answerer.site.isForApp, answerer.site.kind == .root else { return }
    let analysis: Analysis = answerer.variant.analysis
    for use in uses where use.kind == .injected && use.isChecked && analysis.scopes.count > 1 {
      let targets: [Node] = answerer.targets(of: use).map(analysis.node)
      if targets.contains(where: { $0.scope == analysis.firstScope }) { served.insert(use.location) }
      guard !served.contains(use.location), let target = targets.first, let keeper = use.keeper.value else {
        continue
      }
      let reporter: Reporter = Reporter(analysis)
      let diagnostic: Diagnostic = Diagnostic(
        .captive,
        "'\(use.name ?? "")' would keep \(reporter.quoted(target.service)) after its scope has closed",
        at: use.location,
        notes: [
          "the variable at \(keeper) holds it for as long as the program runs",
          "\(reporter.quoted(target.service)), registered at \(target.location), belongs to \(reporter.name(analysis.scope(target.scope)))",
        ], fix: "register the property's owner in that scope, or have it take a ScopeSlot")
      found[use.location] = CheckFinding(diagnostic, branch: nil, doubt: use.doubt.value)
    }
  }
}
