import TenonGraph
import TenonWiring

/// Checks each use against the containers that it may reach.
///
/// Code may ask for a service only in the branch that registers it, so a use is at fault only if no branch will do,
/// or if it may run in a branch that will not.
final class UseCheck {
  /// What the variants have done with one use so far.
  private struct Record {
    var isServed: Bool = false
    var isServedInTests: Bool = false

    /// Whether it may also be put to a scope that lacks the service.
    var mayMiss: Bool = false
    /// The paths that some container has answered.
    var answered: Set<ContainerPath> = []
    var rank: Int = 0
    var failures: [(finding: Finding, failure: UseFailure)] = []
    /// Why a container that refused it may serve it after all.
    var doubt: String?
    /// For a use of one known container, the combinations in which the container being checked refuses it.
    var failing: [BranchPlan.Combination] = []
    /// The service whose `Resolver` it uses is never built, as far as the source shows.
    var isUserIdle: Bool = true
  }

  private let source: SourceWiring
  private let doubts: Doubts
  private let list: UseList
  private var uses: [UseSite] { list.all }
  private var records: [Record]
  private var branchFindings: [CheckFinding] = []
  /// For each service, an assembly that registers it and that no container in reach uses.
  private var spareAssemblies: [ServiceID: String] = [:]
  /// Where the registrations stand that some container has.
  private var realLocations: Set<Diagnostic.Location> = []

  init(_ list: UseList, source: SourceWiring, doubts: Doubts) {
    (self.list, self.source, self.doubts) = (list, source, doubts)
    records = Array(repeating: Record(), count: list.all.count)
  }

  /// `built` holds the nodes that the program builds.
  func check(with answerer: UseAnswerer, built: () -> Set<Int>) {
    let (site, variant): (ContainerSite, Variant) = (answerer.site, answerer.variant)
    guard !site.isHypothetical, !uses.isEmpty else { return }
    guard site.kind != .assembly else {
      for node in variant.analysis.nodes { spareAssemblies[node.service] = site.name }
      return
    }
    realLocations.formUnion(variant.declarations.map(\.location))
    let reporter: Reporter = Reporter(variant.analysis)
    for (position, use) in list.positions(reaching: site).lazy.map({ ($0, self.uses[$0]) })
    where use.isChecked && (!records[position].isServed || use.isOfOneContainer || use.paths.count > 1) {
      for path in use.paths {
        let answer: UseAnswer = answerer.answer(use, at: path)
        // The containers of tests are not the app's, though its code may run in them.
        let isOwn: Bool = site.isForApp || site.isMade(at: path.start)
        if isOwn, use.kind == .call, !site.isOpen, !use.isOfOneContainer, answerer.mayMiss(use, at: path) {
          records[position].mayMiss = true
        }
        switch answer {
        case .unrelated: continue
        case .served:
          if isOwn { records[position].isServed = true } else { records[position].isServedInTests = true }

        case .refused where site.isOpen: if path.start != .anywhere { records[position].isServed = true }
        case .refused where !isOwn: continue
        // A property that is never read may belong to an object that is made in a scope which does not suit it.
        case .refused
        where use.kind == .injected && use.accesses.value.isEmpty
          && answerer.answer(use, at: .anywhere).rank > answer.rank:
          records[position].isServed = true
        case .refused(let failures):
          record(failures, rank: answer.rank, of: position, by: answerer, reporter: reporter)
          if case .declaring = path.start, records[position].isUserIdle {
            records[position].isUserIdle = built().isDisjoint(
              with: answerer.scopes(at: ContainerPath(start: path.start)).compactMap(\.user?.index))
          }
        }
        records[position].answered.insert(path)
      }
    }
  }

  private func record(
    _ failures: [UseFailure], rank: Int, of position: Int, by answerer: UseAnswerer, reporter: Reporter
  ) {
    let isBetter: Bool = rank > records[position].rank
    records[position].failing.append(answerer.variant.combination)
    guard isBetter || (records[position].doubt == nil && !answerer.variant.gaps.isEmpty) else { return }
    let findings: [Finding] = failures.map { $0.draft.finding(reporter) }
    let use: UseSite = uses[position]
    var doubt: String? = doubts.reason(for: findings[0], in: answerer.variant)
    if findings[0].diagnostic.code == .arguments, let target = findings[0].declarations.last {
      doubt =
        doubt
        ?? doubts.alias(
          among: (use.arguments ?? []) + answerer.variant.declarations[target].modifiers.arguments)
    }
    if answerer.site.surroundings.isActive != .yes {
      doubt = doubt ?? "the container is under an #if that was not decided"
    }
    records[position].doubt = records[position].doubt ?? doubt
    guard isBetter else { return }
    let note: String = "the container is made at \(answerer.site.place.location)"
    records[position].rank = rank
    records[position].failures = zip(findings, failures).map { finding, failure in
      var noted: UseFailure = failure
      noted.note = failure.note ?? note
      return (finding, noted)
    }
  }

  /// Call it after a site's last variant. It reports the uses that run in a branch where they fail.
  func finish(_ site: ContainerSite, plan: BranchPlan, isOnlyReading: Bool) {
    for position in list.positions(reaching: site) where !records[position].failing.isEmpty {
      let use: UseSite = uses[position]
      let failing: [BranchPlan.Combination] = records[position].failing
      records[position].failing = []
      guard use.isOfOneContainer, use.kind == .call || use.kind == .opening,
        let access = use.accesses.value.first,
        failing.count < plan.combinations.count || !isOnlyReading, isOnlyReading || access.isBeside(site),
        !site.isOpen,
        let reach = UseReach(access.ways(from: site), failing: failing, site: site, plan: plan)
      else { continue }
      let verdict: BranchVerdict = BranchVerdict(
        failing: reach.combinations, relevant: plan.influence.of(use.service).union(reach.subjects), own: [],
        plan: plan)
      let doubt: String? =
        site.doubt(about: .missing, inBranch: verdict.when != nil) ?? verdict.doubt ?? reach.doubt
      branchFindings += findings(of: position, branch: verdict.when, doubt: doubt)
    }
  }

  var findings: [CheckFinding] {
    uses.indices.flatMap { position -> [CheckFinding] in
      let (use, record): (UseSite, Record) = (uses[position], records[position])
      if use.isChecked, use.kind == .call || use.kind == .opening || (use.kind == .handle && !use.isKept),
        let access = use.accesses.value.first(where: { $0.closing != nil }), let closing = access.closing
      {
        return access.isCaught || access.isRuledOut ? [] : [closed(access, at: closing)]
      }
      // A container that was not read may serve it.
      let isUnanswered: Bool = use.paths.contains {
        if case .declaring = $0.start { false } else { !record.answered.contains($0) }
      }
      guard !record.isServed, !isUnanswered else { return [] }
      return findings(of: position, branch: nil, doubt: nil)
    } + branchFindings
  }

  /// The calls that some scope serves, though they may be made of another.
  var unproven: [Diagnostic] {
    zip(uses, records).filter { $1.isServed && $1.mayMiss }.map { use, _ in
      Diagnostic(
        .unproven,
        "cannot tell which scope this asks, and not all have '\(source.types.name(of: use.service.type))'",
        at: use.location, fix: "take the service as a parameter, or as a member of the scope's root")
    }
  }

  private func findings(of position: Int, branch: String?, doubt: String?) -> [CheckFinding] {
    let (use, record): (UseSite, Record) = (uses[position], records[position])
    guard !record.failures.isEmpty, !use.isRuledOut else { return [] }
    // A feature that is switched off has neither its registration nor its request.
    if !use.accesses.value.isEmpty, use.accesses.value.allSatisfy(\.isBypassed), untakenPlace(of: use) != nil
    {
      return []
    }
    return record.failures.map { finding, failure in
      var reason: String? = record.doubt ?? failure.doubt ?? doubt
      reason = reason ?? (failure.access.map(\.doubt) ?? self.doubt(aboutAbsenceFor: use))
      reason = reason ?? self.doubt(aboutContainersOf: use, record)
      return CheckFinding(finding.diagnostic.noting(failure.note), branch: branch, doubt: reason)
    }
  }

  /// Why a finding of the rules about a property may not occur.
  func doubt(aboutProperty diagnostic: Diagnostic) -> String? {
    guard let use = uses.first(where: { $0.location == diagnostic.location }) else { return nil }
    if use.kind == .resolved {
      return "@Resolved asks the container of the view's environment, which may be another"
    }
    return doubt(aboutAbsenceFor: use)
  }

  private func doubt(aboutAbsenceFor use: UseSite) -> String? {
    if let own = use.doubt.value { return own }
    guard let place = untakenPlace(of: use),
      use.accesses.value.allSatisfy(\.isConditional)
    else { return nil }
    return "this may run only in the branch that registers it, at \(place)"
  }

  private func untakenPlace(of use: UseSite) -> Diagnostic.Location? {
    source.types.layers(of: use.service.type).compactMap { untaken[$0] }.first
  }

  private func doubt(aboutContainersOf use: UseSite, _ record: Record) -> String? {
    if use.kind == .call, record.isUserIdle,
      use.paths.allSatisfy({ if case .declaring = $0.start { true } else { false } })
    {
      return "nothing in reach builds the service that asks for it"
    }
    guard use.paths.contains(where: { $0.start == .anywhere }) else { return nil }
    if record.isServedInTests { return "the container of a test or a preview provides it" }
    if let spare = source.types.layers(of: use.service.type).compactMap({
      spareAssemblies[ServiceID($0, key: use.service.key)]
    }).first {
      return "'\(spare)' registers it, though no container in reach uses that"
    }
    return use.isInApp ? nil : "the app may make a container that is not in reach"
  }

  /// The services and scopes that are registered in a branch that no container takes.
  private lazy var untaken: [TypeID: Diagnostic.Location] = {
    let places: Set<Diagnostic.Location> = Set(
      source.registrations(besides: realLocations).filter { $0.excuse == .untakenBranch }.map(\.location))
    var found: [TypeID: Diagnostic.Location] = [:]
    for part in source.looseParts {
      if case .scope(let block, _) = part, !realLocations.contains(block.location), !places.isEmpty {
        found[block.seed] = found[block.seed] ?? block.location
      }
      guard case .registration(let registration) = part, places.contains(registration.declaration.location)
      else { continue }
      for type in [registration.declaration.service.type] + registration.aliases.map(\.view) {
        found[type] = registration.declaration.location
      }
    }
    return found
  }()

  private func closed(_ access: Access, at closing: Diagnostic.Location) -> CheckFinding {
    let diagnostic: Diagnostic = Diagnostic(
      .closed, "the container is closed by then", at: access.location, notes: ["it is closed at \(closing)"],
      fix: "move this line before close()")
    return CheckFinding(diagnostic, branch: nil, doubt: access.doubt)
  }
}

extension UseSite {
  var isRuledOut: Bool { !accesses.value.isEmpty && accesses.value.allSatisfy(\.isRuledOut) }

  fileprivate var isOfOneContainer: Bool {
    if paths.count == 1, case .made = paths[0].start { true } else { false }
  }
}
