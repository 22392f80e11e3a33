import TenonGraph

/// Finds out which values of a dropped scope nobody else holds, and takes those out of it.
struct DroppedValues: Sendable {
  let scope: ScopeInstance
  /// Something could not be taken because someone holds it, and something because it has hooks and no identity.
  private(set) var (sawHeldObject, sawStruct): (Bool, Bool) = (false, false)

  init(scope: ScopeInstance) { self.scope = scope }

  /// No handle leads into the scope, and nothing is running in it.
  var isBeyondReach: Bool { scope.withHolders { $0.tethers.isEmpty } && isQuiet }

  private var isQuiet: Bool {
    scope.subtree.allSatisfy {
      $0.users.isEmpty && $0.runningBody == nil && $0.jobs.allSatisfy { $0.role == .sweep }
    }
  }

  /// The next services to release, among those that have a handle or hold one that does. Nil if there are none, or if
  /// someone outside the scope holds one of them.
  ///
  /// Whoever holds a handle could ask for anything that it leads to, so nothing goes while one of the outermost is held.
  mutating func outermostWithHandles() -> [ServiceRef]? {
    let tethers: [ServiceRef?] = scope.withHolders { Array($0.tethers.keys) }
    let owners: [ServiceRef] = tethers.compactMap { $0 }
    // A handle with no owner is of a kept collection that someone outside still holds.
    guard !owners.isEmpty, owners.count == tethers.count, isQuiet,
      owners.allSatisfy({ isWeak($0) || hasValues($0) })
    else { return nil }
    let tied: [ServiceRef] = holders(of: Set(owners))
    let inner: Set<ServiceRef> = Set(ServiceWalk.order(from: tied.flatMap(\.value.prerequisites)))
    var layer: [ServiceRef] = tied.filter { !inner.contains($0) }
    for service in layer { emptyLazyLoops(of: service) }
    guard layer.allSatisfy({ take($0, onlyLooking: true) != nil }) else { return nil }
    // A `Lazy` or a `Provider` shows what it leads to. Any other handle could lead anywhere, so those go first.
    func narrow(to isFirst: (ServiceRef) -> Bool) {
      layer = layer.contains(where: isFirst) ? layer.filter(isFirst) : layer
    }
    let deferred: [[Edge]] = owners.map { $0.value.node.edges.filter(\.kind.isDeferred) }
    let open: [ServiceRef] = zip(owners, deferred).filter { owner, edges in
      edges.isEmpty || owner.value.node.takesResolver || edges.contains { $0.kind == .scopeFactory }
    }.map(\.0)
    narrow(to: Set(holders(of: Set(open))).contains)
    let index: PlanIndex = scope.plan.object.index
    let reachable: Set<ServiceRef> = ServiceWalk.uses(
      of: deferred.joined().map { index.service($0.target) }, in: index)
    narrow { !reachable.contains($0) }
    return layer.isEmpty ? nil : layer
  }

  /// The services that have hooks, or hold one that has, in the order of closing.
  func aboveHooks() -> [ServiceRef] { holders(of: Set(scope.withHooks { $0.entries.map(\.service) })) }

  /// What a value that stays may be using.
  func needs(of service: ServiceRef, beyond known: Set<ServiceRef>) -> [ServiceRef] {
    let hidden: [ServiceRef: Set<ServiceRef>] = scope.withHooks { $0.hiddenNeeds }
    return ServiceWalk.order(from: [service], skipping: known.contains) {
      Array($0.value.prerequisites) + (hidden[$0] ?? [])
    }
  }

  /// Takes a service's values out of the scope, and returns those that are owed hooks. Nil if any may be in use.
  mutating func take(_ service: ServiceRef, onlyLooking: Bool = false) -> [HookLedger.Entry]? {
    let owed: [Box] = scope.withHooks { $0.entries.filter { $0.service == service }.map(\.value) }
    guard owed.allSatisfy({ $0.lend(to: \.object) != nil }) else {
      sawStruct = true
      return nil
    }
    let cells: [KeptCell] = scope.cells.object.cells(of: service)
    defer { withExtendedLifetime(cells) {} }
    let places: [FlaggedSlot] = scope.place(of: service).map { [$0] } ?? cells.map(\.place)
    guard take(places, alsoIn: owed, isConfined: service.value.isConfined, onlyLooking: onlyLooking) else {
      sawHeldObject = true
      return nil
    }
    return onlyLooking ? [] : scope.withHooks { $0.take(service) }
  }

  /// Each value is moved to a box, which is then the scope's one reference to it, and is put back unless it can go.
  private func take(_ all: [FlaggedSlot], alsoIn owed: [Box], isConfined: Bool, onlyLooking: Bool) -> Bool {
    func identity(of value: Loan) -> ObjectIdentifier? { value.object.map(ObjectIdentifier.init) }
    let places: [FlaggedSlot] = all.filter(\.isFilled)
    let states: [UInt] = places.map { OnceFlag($0).withdraw(for: ThreadBuilds.all.current.value.activity) }
    // New readers now wait, and earlier ones have passes.
    guard isQuiet else {
      for (place, state) in zip(places, states) { OnceFlag(place).restore(state) }
      return false
    }
    let known: [ObjectIdentifier?: Box] = Dictionary(owed.map { ($0.lend(to: identity), $0) }) { first, _ in
      first
    }
    let boxes: [Box] = places.map {
      known[identity(of: $0.slot.loan)] ?? Box(copying: $0.slot.loan, isConfined: isConfined)
    }
    for place in places { place.slot.destroy() }
    let isFree: Bool = (boxes + owed).allSatisfy { $0.isSoleReference || $0.lend(to: identity) == nil }
    for (position, place) in places.enumerated() {
      if !isFree || onlyLooking { boxes[position].copy(to: place.slot) }
      OnceFlag(place).restore(!isFree || onlyLooking ? states[position] : 0)
    }
    return isFree
  }

  /// A collection that the scope keeps would make its members look held from outside.
  func emptyCollections() { emptyCells { $0.owner == nil } }

  /// So would the value of a service's own `Lazy`, if it holds that service.
  private func emptyLazyLoops(of service: ServiceRef) {
    emptyCells { $0.owner == service && ServiceWalk.order(from: $0.services).contains(service) }
  }

  private func emptyCells(where isWanted: (Holders.LazyCell) -> Bool) {
    for lazy in scope.withHolders({ $0.lazies }) where isWanted(lazy) {
      guard let cell = lazy.cell else { continue }
      _ = take(
        [lazy.place], alsoIn: [], isConfined: lazy.services.contains(where: \.value.isGuarded),
        onlyLooking: false)
      withExtendedLifetime(cell) {}
    }
  }

  /// The services with values here that are among these, or hold one of them, in the order of closing.
  private func holders(of services: Set<ServiceRef>) -> [ServiceRef] {
    var found: Set<ServiceRef> = services
    let all: [ServiceRef] = Array(scope.plan.object.services(of: scope.scopePlan.object))
    for service in all where service.value.prerequisites.contains(where: found.contains) {
      found.insert(service)
    }
    let kept: [ServiceRef] = all.filter { found.contains($0) && hasValues($0) }
    let hooks: HookLedger = scope.withHooks { $0 }
    let ages: [ServiceRef: Int] = Dictionary(
      hooks.entries.map { ($0.service, $0.age) }, uniquingKeysWith: max)
    let values: [CloseOrder.Value] = kept.indices.map {
      CloseOrder.Value(node: kept[$0].value.node, age: ages[kept[$0]] ?? .max, position: $0)
    }
    return hooks.closeOrder(in: scope).sortedByEdges(values).map { kept[$0] }
  }

  private func hasValues(_ service: ServiceRef) -> Bool {
    if scope.isBuilt(service) { return true }
    if service.value.hasEndingHooks && scope.withHooks({ $0.entries.contains { $0.service == service } }) {
      return true
    }
    return service.value.isInCell && scope.cells.object.cells(of: service).contains(where: \.place.isFilled)
  }

  private func isWeak(_ service: ServiceRef) -> Bool {
    if case .inCell(true) = service.value.caching { true } else { false }
  }
}
