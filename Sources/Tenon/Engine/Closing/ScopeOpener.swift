import TenonGraph

/// Opens scopes inside one. Each starts with one hold, which the caller takes over.
struct ScopeOpener {
  let parent: ScopeInstance
  let site: CallSite

  /// The plan of the scope that is declared directly in the parent with this seed.
  @inline(__always) func plan(forSeed seed: Any.Type) throws -> Ref<ScopePlan> {
    if let plan = parent.scopePlan.object.children.find(TypeID(seed)) { return plan }
    throw refusal(ofSeed: TypeID(seed))
  }

  /// With a body, the scope has it from the first moment that a close could see the scope.
  @inline(__always) func open<Seed>(_ plan: Ref<ScopePlan>, seed: Seed, body: ScopeBody? = nil) throws
    -> ScopeInstance
  {
    let scope: ScopeInstance = ScopeInstance(plan, in: parent, owning: nil, work: body.map(ScopeWork.init))
    if let service = plan.object.seed { Ref(scope).place(of: service)?.preset(seed) }
    try adopt(scope)
    return scope
  }

  /// Checks and opens a scope that is declared at run time.
  func openChild(_ items: [ListedItem]) throws -> ScopeInstance {
    // Planning reads the code of the plans around it, which closing releases.
    guard let pass = Ref(parent).takePass(stripe: 0) else { throw parent.errors(at: site).closed() }
    defer { Ref(parent).giveBack(pass) }
    var planner: Planner = Planner(childOf: parent.scopePlan.object.index, in: parent.plan.object, at: site)
    try planner.add(items)
    let plan: Plan = try planner.plan()
    let scope: ScopeInstance = ScopeInstance(Ref(plan.top), in: parent, owning: plan, work: nil)
    try adopt(scope)
    return scope
  }

  private func adopt(_ scope: ScopeInstance) throws {
    let span: ScopeSpan? = ScopeSpan(in: parent)
    guard list(scope, isPartOfBody: false) || listForBody(scope) else {
      scope.send(.refused)
      throw parent.errors(at: site).closed()
    }
    span?.end(.open, in: scope)
  }

  @inline(__always) private func list(_ scope: ScopeInstance, isPartOfBody: Bool) -> Bool {
    let transition: Transition? = parent.state.withLock { state in
      guard
        let transition = Transition(.childOpened(isPartOfBody: isPartOfBody), in: &state, users: parent.users)
      else { return nil }
      state.children.add(scope)
      return transition
    }
    transition?.perform(on: parent)
    return transition != nil
  }

  /// A draining scope still opens scopes for the `withScope` bodies that it is waiting for.
  @inline(never) private func listForBody(_ scope: ScopeInstance) -> Bool {
    let isInBody: Bool =
      TaskContext.inherited?.chain.contains { $0.role == .body && $0.scope.family == parent.family } == true
      || parent.chain.contains {
        $0.state.withLock { $0.lifecycle.isDraining && $0.storedWork?.body?.isRunning == true }
      }
    guard isInBody else { return false }
    scope.send(.drainBegan)
    return list(scope, isPartOfBody: true)
  }

  @inline(never) private func refusal(ofSeed seed: TypeID) -> WiringError {
    if parent.isSealed { return parent.errors(at: site).closed() }
    return parent.plan.object.requests.unknownScope(seed: seed, in: parent.scopePlan.object.index, at: site)
  }
}
