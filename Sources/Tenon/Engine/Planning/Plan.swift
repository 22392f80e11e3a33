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
    names = Names(analysis, extending: base?.names)
    index = PlanIndex(analysis, extending: base?.index, in: arena, isLongLived: isLongLived)
    requests = RequestCache(index, names: names)
    let planner: ServicePlanner = ServicePlanner(index, code: code, extending: base, in: arena)
    planner.planAll(isForTesting: isForTesting)
    forms = planner.linker.forms
    self.code = Locked(planner.merged.isEmpty ? code : code + planner.merged)
    let unusual: [ServiceRef] = analysis.unusual.map { [index] in index.service($0.index) }
    usesCells = base?.usesCells == true || unusual.contains(where: \.value.isInCell)
    hasEndingHooks = base?.hasEndingHooks == true || unusual.contains(where: \.value.hasEndingHooks)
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
