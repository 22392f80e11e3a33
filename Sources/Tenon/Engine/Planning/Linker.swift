import TenonGraph

/// Finds the planned service or scope for a number in an analysis, or in one that it extends.
final class PlanIndex: Sendable {
  let analysis: Analysis
  let base: PlanIndex?
  let services: Buffer<PlannedService>
  let scopes: [ScopePlan]
  /// For each shared service, where its scope's storage has room for it.
  let places: Buffer<ScopeStorage.Offsets>

  /// Lays out the scopes, and makes room for the services.
  init(_ analysis: Analysis, extending base: PlanIndex?, in arena: Arena, isLongLived: Bool) {
    (self.analysis, self.base) = (analysis, base)
    (services, places) = (arena.reserve(analysis.nodes.count), arena.reserve(analysis.nodes.count))
    // Backwards, because a scope comes before those inside it.
    var scopes: [ScopePlan] = []
    let last: Int = analysis.firstScope + analysis.scopes.count - 1
    for scope in analysis.scopes.reversed() {
      scopes.append(
        ScopePlan(
          scope, of: analysis, all: services, places: places, isLongLived: isLongLived && scope.kind.isRoot,
          child: { scopes[last - $0] }, in: arena))
    }
    self.scopes = scopes.reversed()
  }

  func service(_ node: Int) -> ServiceRef {
    if node < analysis.firstNode, let base { return base.service(node) }
    return services.pinned(at: node - analysis.firstNode)
  }

  func scope(_ index: Int) -> ScopePlan {
    if index < analysis.firstScope, let base { return base.scope(index) }
    return scopes[index - analysis.firstScope]
  }
}

/// Turns bindings into argument sources. Whoever keeps the sources must keep `forms`.
struct Linker {
  let index: PlanIndex
  private(set) var forms: [Form] = []

  init(_ index: PlanIndex) { self.index = index }

  /// `code` is the registration whose parameter this is; nil for a request.
  mutating func source(for binding: Binding, as type: TypeID, of code: Ref<ErasedRegistration>?)
    -> ArgumentSource
  {
    switch binding {
    case .node(let node): return .service(index.service(node))
    case .argument(let position): return .argument(position)
    case .value(let position):
      guard let code else { preconditionFailure("a request was bound to a .using value") }
      return .value(code, Int32(position))
    case .absent, .resolver: return form(type, for: binding, parts: [], of: code)
    case .present(let inner), .lazy(let inner), .provider(let inner), .scopeFactory(_, let inner):
      return form(type, for: binding, parts: [inner], of: code)
    case .collection(let members): return form(type, for: binding, parts: members, of: code)
    case .dictionary(let entries): return form(type, for: binding, parts: entries.map(\.value), of: code)
    case .broken: preconditionFailure("a graph with findings was planned")
    }
  }

  private mutating func form(
    _ type: TypeID, for binding: Binding, parts: [Binding], of code: Ref<ErasedRegistration>?
  )
    -> ArgumentSource
  {
    guard let formType = ValueType(type).type as? any ParameterForm.Type else {
      preconditionFailure("a plain type was bound as a form")
    }
    let analysis: Analysis = index.analysis
    let partType: TypeID = formType.shape.wrapped ?? type
    var keys: [any Hashable & Sendable] = []
    var scope: Ref<ScopePlan>? = nil
    if case .dictionary(let entries) = binding {
      keys = entries.compactMap {
        analysis.node($0.member).modifiers.dictionaryKeys[$0.key].value
      }
    }
    if case .scopeFactory(let opened, _) = binding { scope = Ref(index.scope(opened)) }
    let targets: [Int] = binding.immediateTargets
    let form: Form = Form(
      type, maker: formType.maker, parts: parts.map { source(for: $0, as: partType, of: code) }, keys: keys,
      scope: scope,
      services: targets.map(index.service), needs: targets.reduce([]) { $0.union(analysis.node($1).needs) },
      kept: KeptCollection.make(type, of: parts, in: analysis))
    forms.append(form)
    return .form(Ref(form))
  }
}
