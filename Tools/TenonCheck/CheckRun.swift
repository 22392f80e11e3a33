import TenonGraph
import TenonWiring

/// One pass over every container, which shows each of its variants to each kind of check.
final class CheckRun {
  private(set) var findings: [CheckFinding] = []
  private(set) var containers: [CheckedContainer] = []
  private(set) var unproven: [Diagnostic] = []
  private(set) var coverage: Coverage = Coverage()

  private let source: SourceWiring
  private let listsUnused: Bool
  private let list: UseList
  private let doubts: Doubts
  private let variants: VariantMaker
  private let useCheck: UseCheck
  private let handles: HandleCheck
  private var staticOwners: StaticOwners = StaticOwners()

  init(_ source: SourceWiring, listsUnused: Bool) {
    self.source = source
    self.listsUnused = listsUnused
    list = UseList(source.containers.isEmpty ? [] : source.uses.all)
    doubts = Doubts(source)
    variants = VariantMaker(types: source.types)
    useCheck = UseCheck(list, source: source, doubts: doubts)
    handles = HandleCheck(source: source, doubts: doubts)

    let sites: [ContainerSite] = source.containers.filter { !$0.surroundings.isMeantToFail }
    let readings = Dictionary(grouping: sites.filter { !$0.isHypothetical }, by: \.id).mapValues(\.count)
    let checks: [ContainerCheck] = sites.map { site in
      let check: ContainerCheck = ContainerCheck(
        site, types: source.types, variants: variants, doubts: doubts
      ) { visit($0, of: site) }
      useCheck.finish(
        site, plan: check.plan, isOnlyReading: readings[site.id] == 1)
      return check
    }
    report(checks)
    findings += staticOwners.findings
    // The rules have said more of a property whose owner is registered.
    let reported: Set<Diagnostic.Location> = Set(
      findings.filter { $0.severity == .error }.map(\.diagnostic.location))
    findings += useCheck.findings.filter { !reported.contains($0.diagnostic.location) }
    findings += handles.findings + coverage.unusedNotes
    guard sites.contains(where: \.isForApp) else { return }
    findings += source.uses.orphans.compactMap(Self.finding)
    findings += list.all.filter { $0.hasNoContainer && $0.isChecked && !$0.isRuledOut }.map(
      Self.finding(ofRequest:))
    unproven = useCheck.unproven + source.uses.unread
  }

  private func answerer(for variant: Variant, of site: ContainerSite) -> UseAnswerer {
    let hasResolvers: Bool = list.uses(reaching: site).contains {
      $0.paths.contains { if case .declaring = $0.start { true } else { false } }
    }
    return UseAnswerer(site: site, variant: variant, source: source, hasResolvers: hasResolvers)
  }

  private func visit(_ variant: Variant, of site: ContainerSite) {
    let answerer: UseAnswerer = answerer(for: variant, of: site)
    let uses: [UseSite] = list.uses(reaching: site)
    lazy var requested: [Int] = uses.flatMap(answerer.targets)
    lazy var built: Set<Int> = Self.reached(
      from: requested + variant.analysis.nodes.filter(\.isEager).map(\.index), in: variant.analysis)
    useCheck.check(with: answerer) { built }
    handles.check(with: answerer)
    coverage.count(variant, of: site)
    if listsUnused { coverage.findUnused(in: variant, of: site, requested: requested) }
    guard !site.isOpen, !site.isHypothetical else { return }
    staticOwners.check(uses, with: answerer)
    findings +=
      WeakValues.findings(in: variant) { built }
      + UnsafeSharing(source: source, answerer: answerer).findings(uses: uses)
      + BuildLoops(uses: uses, answerer: answerer).findings

  }

  private func report(_ checks: [ContainerCheck]) {
    let hasSeveral: Bool = Set(checks.filter { $0.site.kind != .assembly }.map(\.site.id)).count > 1
    let results: [(check: ContainerCheck, findings: [CheckFinding])] = checks.map {
      ($0, $0.findings(propertyDoubt: useCheck.doubt(aboutProperty:)))
    }
    let positionsByCall = Dictionary(grouping: checks.indices) { checks[$0].site.id }
    for (position, (check, found)) in results.enumerated() {
      let site: ContainerSite = check.site
      // A child that may have one of several parents is at fault only as far as it is with the best of them.
      let best: Int? =
        !site.hasGuessedParent
        ? position
        : positionsByCall[site.id, default: []].filter {
          let other: ContainerSite = results[$0].check.site
          return other.callers == site.callers
            && other.isHypothetical == site.isHypothetical
        }.min { results[$0].findings.count < results[$1].findings.count }
      guard best == position else { continue }
      let note: String? =
        hasSeveral && site.kind != .assembly ? "in the container made at \(site.place.location)" : nil
      let own: [CheckFinding] =
        found.map { CheckFinding($0.diagnostic.noting(note), severity: $0.severity) }
        + check.warnings.map { CheckFinding($0, severity: $0.code == .checkLimit ? .error : .warning) }
      findings += own
      guard let example = check.example else { continue }
      let answerer: UseAnswerer = answerer(for: example, of: site)
      let requests: [CheckedContainer.Use] = list.uses(reaching: site).flatMap { use in
        answerer.targets(of: use).map {
          CheckedContainer.Use(node: $0, location: use.location, property: use.name)
        }
      }
      containers.append(
        CheckedContainer(
          kind: site.kind, name: site.name, location: site.place.location, isOpen: site.isOpen,
          analysis: example.analysis,
          branch: check.plan.describe(example.combination), findings: own, uses: requests))
    }
  }

  /// These nodes, and all that they use, now or later.
  private static func reached(from starts: [Int], in analysis: Analysis) -> Set<Int> {
    var found: Set<Int> = Set(starts)
    var pending: [Int] = starts
    while let next = pending.popLast() {
      pending += analysis.node(next).edges.map(\.target).filter { found.insert($0).inserted }
    }
    return found
  }

  private static func finding(ofRequest use: UseSite) -> CheckFinding {
    let diagnostic: Diagnostic = Diagnostic(
      .noContainer, "no container is current here", at: use.location,
      fix:
        "ask inside container.withCurrent { … }, call installAsDefault() first, or make Container conform to DefaultContainer"
    )
    return CheckFinding(
      diagnostic, branch: nil, doubt: use.accesses.value.first.flatMap { $0.isCaught ? nil : $0.doubt })
  }

  private static func finding(_ orphan: SourceUses.Orphan) -> CheckFinding? {
    // Without a container, the property is of use only if it is assigned.
    guard orphan.property.doubt.value == nil else { return nil }
    let diagnostic: Diagnostic = Diagnostic(
      .noContainer, "no container is current here, so '\(orphan.property.name ?? "")' cannot be resolved",
      at: orphan.creation,
      notes: ["the @Injected property is at \(orphan.property.location)"],
      fix:
        "create it inside container.withCurrent { … }, call installAsDefault() first, or make Container conform to DefaultContainer"
    )
    return CheckFinding(
      diagnostic, branch: nil,
      doubt: orphan.isOnlyCreation ? nil : "the property may be read only on objects that are made elsewhere")
  }
}
