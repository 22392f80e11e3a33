import TenonGraph

/// Opens scopes inside one. Its maker keeps that one's handle alive.
struct ScopeOpener {
  let requester: Requester

  init(_ requester: Requester) { self.requester = requester }

  private var parent: Requester.Origin { requester.origin }
  private var site: CallSite { requester.site }
  private var errors: ScopeErrors { requester.errors }

  /// The plan of the scope that is declared directly in the parent with this seed.
  @inline(__always) func plan(forSeed seed: Any.Type) throws -> Ref<ScopePlan> {
    if let plan = parent.scope.object.scopePlan.object.children.find(TypeID(seed)) { return plan }
    throw refusal(ofSeed: TypeID(seed))
  }

  @inline(__always) func open<Seed>(_ plan: Ref<ScopePlan>, seed: Seed) throws -> ScopeInstance {
    let scope: ScopeInstance = make(plan, isBody: false)
    try open(scope, seed: seed)
    return scope
  }

  /// A scope that nobody can see yet.
  @inline(never) func make(_ plan: Ref<ScopePlan>, owning own: Plan? = nil, isBody: Bool) -> ScopeInstance {
    ScopeInstance(plan, in: parent.scope, keptBy: parent.keeper.object, owning: own, isBody: isBody)
  }

  @inline(__always) func open<Seed>(_ scope: ScopeInstance, seed: Seed) throws {
    if let service = scope.scopePlan.object.seed { Ref(scope).place(of: service)?.preset(seed) }
    try adopt(scope)
  }

  /// Checks and opens a scope that is declared at run time.
  func openChild(_ items: ListedItem) throws -> ScopeInstance {
    // Planning reads the code of the plans around it, which closing releases.
    guard let pass = parent.scope.takePass() else { throw errors.closed() }
    defer { parent.scope.giveBack(pass) }
    var planner: Planner = Planner(
      childOf: parent.scope.object.scopePlan.object.index, in: parent.scope.object.plan.object, at: site)
    try planner.add(items)
    let plan: Plan = try planner.plan()
    let scope: ScopeInstance = make(Ref(plan.top), owning: plan, isBody: false)
    try adopt(scope)
    return scope
  }

  @inline(__always) private func adopt(_ scope: ScopeInstance) throws {
    let span: ScopeSpan? = ScopeSpan(in: scope)
    if let refusal = parent.scope.object.adopt(scope, admittedBy: nil) { try adopt(scope, after: refusal) }
    span?.end(.open, in: scope)
  }

  @inline(never) private func adopt(_ scope: ScopeInstance, after refusal: ScopeInstance.Refusal) throws {
    guard case .draining(let closing) = refusal, isAdmitted(scope, by: closing) else {
      scope.end()
      throw errors.closed()
    }
    _ = scope.beginDrain(for: closing)
    if let next = parent.scope.object.adopt(scope, admittedBy: closing) { try adopt(scope, after: next) }
  }

  /// A draining scope still opens scopes for the work that it is waiting for, and inside that work's scopes.
  @inline(never) private func isAdmitted(_ scope: ScopeInstance, by closing: Closing) -> Bool {
    let draining: [ScopeInstance] = parent.scope.object.chain.filter { $0.level >= closing.level }
    guard let top = draining.last else { return false }
    if draining.contains(where: { [.body, .owner].contains($0.awaitedWork?.role) }) { return true }
    let works: [Work] = Work.chain.filter { $0.scope.isInside(top) }
    return works.contains { $0.role != .run && $0.role != .turn }
      || closing.admission?(scope, works.last?.service) == true
  }

  @inline(never) private func refusal(ofSeed seed: TypeID) -> WiringError {
    let scope: ScopeInstance = parent.scope.object
    if scope.isSealed { return errors.closed() }
    return scope.plan.object.requests.unknownScope(seed: seed, in: scope.scopePlan.object.index, at: site)
  }
}
