/// A way back into a scope, for a `Lazy`, `Provider`, `ScopeFactory`, `Resolver` or `@Injected`.
///
/// It keeps the scope open, unless a shared service holds it: the scope holds that service, which would be a loop.
struct Handle: Sendable {
  let scope: ScopeState
  private let lease: Container?

  init(_ container: Container) {
    scope = container.scope
    lease = container
  }

  init(_ scope: ScopeState, isForSharedService: Bool) {
    self.scope = scope
    if !isForSharedService { scope.retainLease() }
    lease = isForSharedService ? nil : Container(leasing: scope)
  }

  var isForSharedService: Bool { lease == nil }

  /// A container of one registration, behind a handle that a test has made by hand.
  static func standalone(_ blueprint: Blueprint, inScopeOf seed: TypeID? = nil, at site: CallSite) -> (
    handle: Handle, link: Link
  ) {
    let settings: Plan.Settings = Plan.Settings(monitor: Monitor(nil), isStandalone: true)
    var planner: Planner = Planner(.root, in: nil, settings: settings, at: site)
    // The key keeps it apart from a seed of the same type.
    planner.add(
      blueprint.named("made by hand"),
      to: seed.map { planner.addScope(seed: $0, in: 0, at: site.location) } ?? 0)
    // Its parameters are all given, so no finding can stand in the way of building it.
    let plan: Plan = planner.plan(planner.analyse())
    return (Handle(Container(plan)), .step(Ref(plan.step(plan.analysis.nodes.count - 1))))
  }
}

extension ScopeState {
  var isStandalone: Bool { plan.object.plan.object.settings.isStandalone }
}
