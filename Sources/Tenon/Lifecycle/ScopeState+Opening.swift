extension ScopeState {
  /// Opens a scope that is declared directly in this one.
  func enter<Seed>(_ seed: Seed, at site: CallSite) throws -> Container {
    if let child = plan.object.child(seed: TypeID(Seed.self)) {
      return try open(child, seed: seed, at: site)
    }
    if gate.isShut() { throw problems(at: site).closed() }
    let draft: Draft = Request.unknownScope(seed: TypeID(Seed.self), in: plan.object.index, at: site.location)
    throw WiringError(Reporter(plan.object.plan.object.analysis).word(draft))
  }

  /// Checks and opens a scope that is declared at run time.
  func child(_ registrations: Registrations, at site: CallSite) throws -> Container {
    let plan: Plan = try extend(.child, at: site) { planner in
      try planner.add(registrations)
    }
    return try open(Ref(plan.top), owning: plan, seed: (), at: site)
  }

  func open<Seed>(_ plan: Ref<ScopePlan>, owning ownedPlan: Plan? = nil, seed: Seed, at site: CallSite) throws
    -> Container
  {
    let child: ScopeState = ScopeState(plan, owning: ownedPlan, parent: Ref(self))
    if let step = plan.object.seed {
      child.storage.value(step.object).store(seed)
      child.storage.claim(step.object).presetBuilt()
    }
    guard monitor.isActive ? adoptObserved(child) : adopt(child) else {
      child.releaseValues()
      throw problems(at: site).closed()
    }
    return Container(leasing: child)
  }

  @inline(never) private func adoptObserved(_ child: ScopeState) -> Bool {
    let span: Monitor.Span? = monitor.begin()
    guard adopt(child) else { return false }
    span?.end(.open, step: nil, in: child)
    return true
  }

  private func extend(_ kind: Graph.ScopeKind, at site: CallSite, _ declare: (inout Planner) throws -> Void)
    throws -> Plan
  {
    // Planning reads the code of the plans around it, which closing releases.
    guard let ticket = pass(stripe: 0) else { throw problems(at: site).closed() }
    defer { giveBack(ticket) }
    var planner: Planner = Planner(
      kind, in: plan.object, settings: plan.object.plan.object.settings, at: site)
    try declare(&planner)
    return try planner.plan()
  }
}
