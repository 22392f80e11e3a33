import TenonGraph

/// All that the open instances of one scope have in common, worked out once.
final class ScopePlan: Sendable {
  let index: ScopeIndex
  let level: Int
  let layout: ScopeStorage.Layout
  let services: TypeTable<ServiceRef>
  /// The scopes that are declared directly in it, by seed.
  let children: TypeTable<Ref<ScopePlan>>
  /// The services that have a place in its storage, dependencies first.
  let stored: Buffer<ServiceRef>
  let eager: [ServiceRef]
  let seed: ServiceRef?
  let hasConfinedValues: Bool
  let hasRunHooks: Bool
  /// The nodes that it takes whose values belong to the task of a scope around it.
  let outerTaskValues: [Int]
  let closeOrder: Deferred<CloseOrder>

  /// The services have their places in `all`, but need not be filled in yet.
  init(
    _ index: ScopeIndex, of analysis: Analysis, all: Buffer<PlannedService>, layout: ScopeStorage.Layout,
    child: (Int) -> ScopePlan?, in arena: Arena
  ) {
    func service(_ node: Int) -> ServiceRef { all.pinned(at: node - analysis.firstNode) }
    self.index = index
    self.layout = layout
    level = index.level
    services = TypeTable(capacity: index.services.count, in: arena)
    for (identity, node) in index.services {
      services.insert(service(node), for: identity.type, digest: identity.key.map { KeyName($0).digest } ?? 0)
    }
    children = TypeTable(capacity: index.children.count, in: arena)
    for (seed, number) in index.children {
      if let plan = child(number) { children.insert(Ref(plan), for: seed) }
    }
    let shared: [Node] = index.nodes.lazy.map(analysis.node).filter {
      if case .shared = $0.lifetime { true } else { false }
    }
    stored = arena.buffer(count: shared.count) { service(shared[$0].index) }
    eager = shared.lazy.filter(\.isEager).map { service($0.index) }
    seed = index.kind == .root ? nil : shared.first { $0.declaration.kind == .seed }.map { service($0.index) }
    hasConfinedValues = shared.contains { $0.needs.contains(.confined) }
    hasRunHooks = index.nodes.contains { !analysis.node($0).declaration.modifiers.runHooks.isEmpty }
    outerTaskValues =
      !index.isConfinedToTask
      ? []
      : index.nodes.flatMap { analysis.node($0).dependencies }.filter {
        analysis.node($0).scope != index.index && analysis.node($0).needs.contains(.taskConfined)
      }
    closeOrder = Deferred { CloseOrder(of: index, in: analysis) }
  }
}
