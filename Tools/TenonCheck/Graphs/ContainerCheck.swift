import TenonGraph
import TenonWiring

/// Checks one container in each of its branches, and decides how sure each finding is.
struct ContainerCheck {
  let site: ContainerSite
  let plan: BranchPlan
  private var occurrences: [Occurrence] = []
  private var positions: [Identity: Int] = [:]
  /// The variant to draw: one with the most findings, and of those the largest.
  private(set) var example: Variant?

  private struct Identity: Hashable {
    let code: Diagnostic.Code
    let message: String
    let location: Diagnostic.Location
  }

  private struct Occurrence {
    /// Nil for a service that only ever stood second among those that need a missing one.
    var diagnostic: Diagnostic?
    var doubt: String?
    /// It is only a property that needs what is missing or captive, and so only a read of it fails.
    var isOfProperty: Bool = false
    let own: Set<Int>
    let relevant: Set<Int>
    var failing: [BranchPlan.Combination] = []
  }

  /// `visit` sees every variant once.
  init(
    _ site: ContainerSite, types: any TypeCatalog, variants: VariantMaker, doubts: Doubts,
    visit: (Variant) -> Void
  ) {
    self.site = site
    plan = BranchPlan(site.allParts, types: types)
    var best: (findings: Int, size: Int) = (-1, 0)
    for combination in plan.combinations {
      let variant: Variant = variants.variant(of: site, under: combination)
      let findings: [Finding] = variant.analysis.findings.filter(applies)
      for finding in findings { record(finding, in: variant, doubts: doubts) }
      visit(variant)
      if (findings.count, variant.declarations.count) > best {
        (best, example) = ((findings.count, variant.declarations.count), variant)
      }
    }
  }

  /// Wiring that is out of sight may supply anything, and may put an assembly in any scope.
  private func applies(_ finding: Finding) -> Bool {
    guard site.isOpen else { return true }
    return finding.absent == nil && (site.kind == .child || finding.diagnostic.code != .misplacedLifetime)
  }

  private mutating func record(_ finding: Finding, in variant: Variant, doubts: Doubts) {
    let diagnostic: Diagnostic = finding.diagnostic
    let involved: [Declaration] = finding.declarations.map { variant.declarations[$0] }
    // One finding lists all that need a missing service, and each may stand in a branch of its own.
    let isMissing: Bool = diagnostic.code == .missing
    for (rank, declaration) in involved.prefix(isMissing && plan.combinations.count > 1 ? .max : 1)
      .enumerated()
    {
      let identity: Identity = Identity(
        code: diagnostic.code, message: diagnostic.message,
        location: isMissing ? declaration.location : diagnostic.location)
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
        let lost: String? =
          diagnostic.notes.contains { $0.contains("default value") }
          ? nil
          : finding.absent.flatMap {
            variant.annotated[finding.declarations[0]]?.lostDefaults[$0.type]
          }
        occurrences[position].diagnostic = diagnostic.noting(
          lost.map {
            "'\($0)' has a default value, which applies only if the initialiser is called in a closure"
          }
        ).noting(doubts.hint(for: finding))
        occurrences[position].doubt = doubts.reason(for: finding, in: variant)
        occurrences[position].isOfProperty = Self.isOfProperty(
          finding, among: involved, types: variant.analysis.types)
      }
      if occurrences[position].failing.last != variant.combination {
        occurrences[position].failing.append(variant.combination)
      }
    }
  }

  private static func isOfProperty(_ finding: Finding, among involved: [Declaration], types: any TypeCatalog)
    -> Bool
  {
    involved[0].modifiers.properties.contains { $0.location == finding.diagnostic.location }
      && !involved.dropFirst().contains { user in
        user.parameters.contains { types.layers(of: $0).contains { $0 == finding.absent?.type } }
      }
  }

  /// What the rules found, each root cause once. `propertyDoubt` says why a property's finding may not occur.
  func findings(propertyDoubt: (Diagnostic) -> String?) -> [CheckFinding] {
    var found: [CheckFinding] = []
    var missing: [String: Int] = [:]
    for occurrence in occurrences {
      guard let diagnostic = occurrence.diagnostic else { continue }
      let verdict: BranchVerdict = BranchVerdict(
        failing: occurrence.failing, relevant: occurrence.relevant, own: occurrence.own, plan: plan)
      // A property may well be read only in the branch that provides it; and each call has a site of its own.
      if occurrence.isOfProperty
        ? verdict.when != nil || site.isHypothetical : verdict.when == nil && site.isHypothetical
      {
        continue
      }
      // No caller passes the values, and they may not even go together.
      if site.isHypothetical, verdict.needsSeveralConditions { continue }
      let doubt: String? =
        occurrence.doubt ?? site.doubt(about: diagnostic.code, inBranch: verdict.when != nil) ?? verdict.doubt
        ?? (occurrence.isOfProperty ? propertyDoubt(diagnostic) : nil)
      let finding: CheckFinding = CheckFinding(diagnostic, branch: verdict.when, doubt: doubt)
      if diagnostic.code == .missing, let earlier = missing[diagnostic.message] {
        if finding.severity > found[earlier].severity { found[earlier] = finding }
      } else {
        if diagnostic.code == .missing { missing[diagnostic.message] = found.count }
        found.append(finding)
      }
    }
    return found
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
          "only two branches are checked: its conditions combine in too many ways",
          at: site.place.location,
          fix: "choose among one service's registrations with one switch, or inside its initialiser"))
    }
    // The generic parameters and arguments of an assembly are known only where it is used.
    return site.kind == .assembly ? warnings.filter { $0.code != .unchecked } : warnings
  }
}

extension ContainerSite {
  /// Why a finding may not occur, because of where the container is made.
  func doubt(about code: Diagnostic.Code, inBranch: Bool) -> String? {
    if kind == .assembly { return "no container in reach uses '\(name)', and one may override this" }
    if isHypothetical { return "no call in reach leads to that branch" }
    if surroundings.isActive != .yes { return "the container is under an #if that was not decided" }
    if isFailureHandled { return "the error is caught" }
    if isOpen
      ? code == .captive || code == .arguments
      : hasGuessedParent && !isInApp && code != .cycle && code != .misplacedLifetime
    {
      return "the parent container is not known"
    }
    guard inBranch else { return nil }
    if !isForApp { return "a test may never take that branch" }
    return kind == .child || hasUnreadCondition ? "the container may never be made in that branch" : nil
  }
}
