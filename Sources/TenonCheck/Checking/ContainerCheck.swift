import TenonGraph

/// Checks one container in each of its branches, and decides how sure each finding is.
struct ContainerCheck {
  let site: ContainerSite
  let doubts: Doubts
  private let plan: BranchPlan
  private let catalog: SourceCatalog
  private var occurrences: [Occurrence] = []
  private var positions: [Identity: Int] = [:]
  /// The variant to draw: one with the most findings, and of those the largest.
  private var example: Variant?

  private struct Identity: Hashable {
    let code: Diagnostic.Code
    let message: String
    let location: Diagnostic.Location
  }

  private struct Occurrence {
    /// Nil for a service that only ever stood second among those that need a missing one.
    var diagnostic: Diagnostic?
    var doubt: String?
    let own: Set<Int>
    let relevant: Set<Int>
    var failing: [BranchPlan.Combination] = []
  }

  /// `visit` sees every variant once.
  init(_ site: ContainerSite, catalog: SourceCatalog, visit: (Variant, Doubts) -> Void) {
    self.site = site
    self.catalog = catalog
    doubts = Doubts(site, catalog: catalog)
    plan = BranchPlan(site.layers.flatMap { $0.parts + $0.overrides }, types: catalog)
    for combination in plan.combinations {
      let variant: Variant = Variant(site, under: combination, types: catalog)
      let findings: [Finding] = variant.analysis.findings.filter(applies)
      for finding in findings { record(finding, in: variant) }
      visit(variant, doubts)
      let best: (Int, Int) =
        example.map { ($0.analysis.findings.count(where: applies), $0.declarations.count) } ?? (-1, 0)
      if (findings.count, variant.declarations.count) > best { example = variant }
    }
  }

  /// Wiring that is out of sight may supply anything, and may put an assembly in any scope.
  private func applies(_ finding: Finding) -> Bool {
    // A child can also open its parent's scopes, which the container adds to its graph as it plans.
    if site.kind == .child, finding.diagnostic.code == .unknownScope { return false }
    guard site.isOpen else { return true }
    return finding.absent == nil && (site.kind == .child || finding.diagnostic.code != .misplacedLifetime)
  }

  private mutating func record(_ finding: Finding, in variant: Variant) {
    let diagnostic: Diagnostic = finding.diagnostic
    let involved: [Declaration] = finding.declarations.map { variant.declarations[$0] }
    // One finding lists all that need a missing service, and each may stand in a branch of its own.
    let isMissing: Bool = diagnostic.code == .missing
    for (rank, declaration) in involved.prefix(isMissing && plan.combinations.count > 1 ? .max : 1)
      .enumerated()
    {
      let identity: Identity = Identity(
        code: diagnostic.code, message: diagnostic.message, location: declaration.location)
      let position: Int = positions[identity] ?? occurrences.count
      if position == occurrences.count {
        let services: [ServiceID] =
          (isMissing ? [declaration] : involved).map(\.service) + [finding.absent].compactMap { $0 }
        let own: Set<Int> = plan.influence.around(declaration)
        let others: Set<Int> =
          diagnostic.code == .cycle ? plan.influence.ofCycles : Set(services.flatMap(plan.influence.of))
        positions[identity] = position
        occurrences.append(Occurrence(own: own, relevant: own.union(others)))
      }
      if rank == 0, occurrences[position].diagnostic == nil {
        occurrences[position].diagnostic = diagnostic
        occurrences[position].doubt = doubts.reason(for: finding, among: variant.declarations)
      }
      if occurrences[position].failing.last != variant.combination {
        occurrences[position].failing.append(variant.combination)
      }
    }
  }

  /// What the rules found, each root cause once.
  var findings: [CheckFinding] {
    var found: [CheckFinding] = []
    var missing: [String: Int] = [:]
    for occurrence in occurrences {
      guard let diagnostic = occurrence.diagnostic else { continue }
      let verdict: BranchVerdict = BranchVerdict(
        failing: occurrence.failing, relevant: occurrence.relevant, own: occurrence.own, plan: plan)
      let finding: CheckFinding = CheckFinding(
        diagnostic, branch: verdict.when,
        doubt: occurrence.doubt ?? verdict.doubt ?? siteDoubt(diagnostic, verdict))
      if diagnostic.code == .missing, let earlier = missing[diagnostic.message] {
        if finding.severity > found[earlier].severity { found[earlier] = finding }
      } else {
        if diagnostic.code == .missing { missing[diagnostic.message] = found.count }
        found.append(finding)
      }
    }
    return found
  }

  private func siteDoubt(_ diagnostic: Diagnostic, _ verdict: BranchVerdict) -> String? {
    if site.kind == .assembly {
      return "no container in reach uses '\(site.name)', and one may override this"
    }
    if site.surroundings.isActive != .yes { return "the container is under an #if that was not decided" }
    if site.isOpen, [.captive, .arguments].contains(diagnostic.code) {
      return "the parent container is not known"
    }
    guard verdict.when != nil else { return nil }
    if site.kind == .testing || site.surroundings.isForTesting { return "a test may never take that branch" }
    return site.kind == .child || site.hasUnreadCondition
      ? "the container may never be made in that branch" : nil
  }

  /// What could not be read, and what only source shows.
  var warnings: [Diagnostic] {
    var warnings: [Diagnostic] = []
    Wiring.walk(site.layers.suffix(1).flatMap { $0.parts + $0.overrides }) { part, _ in
      if case .registration(let registration) = part { warnings += registration.warnings }
      if case .gap(let gap) = part { warnings.append(gap.warning) }
    }
    if !plan.isComplete {
      warnings.append(
        Diagnostic(
          .checkLimit,
          "only two branches are checked: its conditions combine in more than \(CheckLimits.combinations) ways",
          at: site.place.location,
          fix: "choose among one service's registrations with one switch, or inside its initialiser"))
    }
    // The generic parameters and arguments of an assembly are known only where it is used.
    return site.kind == .assembly ? warnings.filter { $0.code != .unchecked } : warnings
  }

  func container(findings: [CheckFinding], uses: (Analysis) -> [CheckedContainer.Use]) -> CheckedContainer? {
    example.map {
      CheckedContainer(
        kind: site.kind, name: site.name, location: site.place.location, isOpen: site.isOpen,
        analysis: $0.analysis,
        branch: plan.describe($0.combination), findings: findings, uses: uses($0.analysis),
        writtenIsolation: $0.writtenIsolation)
    }
  }
}
