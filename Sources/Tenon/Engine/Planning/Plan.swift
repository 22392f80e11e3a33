import TenonGraph

/// A checked graph, laid out for building: one for a root container, and one for each `child`.
final class Plan: Sendable {
  let index: PlanIndex
  let names: Names
  let requests: RequestCache
  let isForTesting: Bool
  /// Some service, here or further out, is kept in a cell or with a request.
  let usesCells: Bool
  /// Some service, here or further out, has hooks that run when its scope ends.
  let hasEndingHooks: Bool
  private let base: Plan?
  private let arena: Arena = Arena()
  private let forms: [Form]
  /// The user's closures and values, by declaration. They are released when the plan's own scope ends.
  private let code: Locked<[ErasedRegistration]>

  /// The graph has no findings, and the scope that it extends cannot end during the call.
  init(
    _ analysis: Analysis, code: [ErasedRegistration], extending base: Plan?, isForTesting: Bool,
    isLongLived: Bool
  ) {
    self.base = base
    self.isForTesting = isForTesting
    self.code = Locked(code)
    names = Names(analysis, extending: base?.names)

    let services: Buffer<PlannedService> = arena.reserve(analysis.nodes.count)
    var layouts: [ScopeStorage.Layout] = analysis.scopes.map {
      ScopeStorage.Layout(isLongLived: isLongLived && $0.kind == .root)
    }
    let offsets: [ScopeStorage.Offsets?] = analysis.nodes.map { node in
      guard case .shared = node.lifetime else { return nil }
      return layouts[node.scope - analysis.firstScope].reserve(ValueType(node.service.type))
    }
    // Backwards, because a scope comes before those inside it.
    var scopes: [ScopePlan?] = layouts.map { _ in nil }
    for position in scopes.indices.reversed() {
      scopes[position] = ScopePlan(
        analysis.scopes[position], of: analysis, all: services, layout: layouts[position],
        child: { scopes[$0 - analysis.firstScope] }, in: arena)
    }
    index = PlanIndex(analysis, extending: base?.index, services: services, scopes: scopes.compactMap { $0 })
    requests = RequestCache(index, names: names)

    var planner: ServicePlanner = ServicePlanner(index, isForTesting: isForTesting, in: arena) { node in
      let own: Int = node.origin - analysis.firstDeclaration
      let registration: ErasedRegistration = own < 0 ? base?.registration(node.origin) ?? code[0] : code[own]
      return registration.code(for: node)
    }
    for (position, node) in analysis.nodes.enumerated() {
      services.set(planner.plan(node, at: offsets[position]), at: position)
    }
    forms = planner.linker.forms
    usesCells = base?.usesCells == true || services.contains(where: \.isInCell)
    hasEndingHooks = base?.hasEndingHooks == true || services.contains(where: \.hasEndingHooks)
  }

  var analysis: Analysis { index.analysis }

  /// The plan of the container's own scope.
  var top: ScopePlan { index.scopes[0] }

  /// Every service that is built against a scope, dependencies first.
  func services(of scope: ScopePlan) -> some Collection<ServiceRef> {
    scope.index.nodes.lazy.map(index.service)
  }

  func releaseCode() { code.exchange([]) }

  func registration(_ origin: Int) -> ErasedRegistration {
    if origin < analysis.firstDeclaration, let base { return base.registration(origin) }
    return code.withLock { $0[origin - analysis.firstDeclaration] }
  }
}
