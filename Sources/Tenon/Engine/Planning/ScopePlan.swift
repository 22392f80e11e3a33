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
  /// Some of the forms that have been asked for, so that finding one again takes no lock.
  let recentForms: Buffer<UInt>

  /// The services have their places in `all`, but need not be filled in yet. It fills in `places` for the shared ones.
  init(
    _ index: ScopeIndex, of analysis: Analysis, all: Buffer<PlannedService>,
    places: Buffer<ScopeStorage.Offsets>,
    isLongLived: Bool, child: (Int) -> ScopePlan, in arena: Arena
  ) {
    let first: Int = analysis.firstNode
    self.index = index
    level = index.level
    recentForms = arena.buffer(repeating: 0, count: 16)
    let providers: [Node] = index.services.nodes
    services = TypeTable(capacity: providers.count, in: arena)
    for position in 0..<providers.count {
      let node: Node = providers[position]
      // One from a graph further out is found in its own scope.
      guard case let number = node.index, number >= first else { continue }
      let digest: Int = if let key = node.declaration.service.key { KeyName(key).digest } else { 0 }
      services.insert(all.pinned(at: number - first), for: node.declaration.service.type, digest: digest)
    }
    children = TypeTable(capacity: index.children.count, in: arena)
    for (seed, number) in index.children { children.insert(Ref(child(number)), for: seed) }

    var layout: ScopeStorage.Layout = ScopeStorage.Layout(isLongLived: isLongLived)
    var stored: Buffer<ServiceRef> = arena.reserve(index.nodes.count).emptied
    var (eager, seed): ([ServiceRef], ServiceRef?) = ([], nil)
    var (hasConfinedValues, hasRunHooks): (Bool, Bool) = (false, false)
    let numbers: [Int] = index.nodes
    for position in 0..<numbers.count {
      let number: Int = numbers[position]
      let node: Node = analysis.node(number)
      if node.isUnusual && node.modifiers.hasHook(.run) { hasRunHooks = true }
      guard case .shared = node.lifetime else { continue }
      let service: ServiceRef = all.pinned(at: number - first)
      places.set(layout.reserve(ValueType(node.declaration.service.type)), at: number - first)
      stored.append(service)
      if node.isEager { eager.append(service) }
      if case .seed = node.kind { seed = service }
      if node.needs.contains(.confined) { hasConfinedValues = true }
    }
    (self.layout, self.stored, self.eager, self.seed) = (layout, stored, eager, seed)
    (self.hasConfinedValues, self.hasRunHooks) = (hasConfinedValues, hasRunHooks)
    outerTaskValues =
      !index.isConfinedToTask
      ? []
      : index.nodes.flatMap { analysis.node($0).dependencies }.filter {
        analysis.node($0).scope != index.index && analysis.node($0).needs.contains(.taskConfined)
      }
    closeOrder = Deferred { CloseOrder(of: index, in: analysis) }
  }
}
