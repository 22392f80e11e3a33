import TenonGraph

/// Says in which order a scope's services are stopped, and which running scopes each has to wait for.
enum StopOrder {
  final class Stop: Sendable {
    let service: ServiceRef
    private let home: ScopeInstance
    /// The scopes that it, or a service which is stopped later, opens. They would never be over.
    private let opened: [Graph.ScopeKind]
    /// Whether each scope's plan uses the service. An entry keeps its plan, so that no other gets that address.
    private let answers: Locked<[Ref<ScopePlan>: (plan: ScopePlan, isUser: Bool)]> = Locked([:])

    fileprivate init(_ service: ServiceRef, in home: ScopeInstance, opened: [Graph.ScopeKind]) {
      (self.service, self.home, self.opened) = (service, home, opened)
    }

    /// Whether the work of a scope has to end before the service is stopped.
    func waits(for scope: ScopeInstance, openedBy opener: ServiceRef?) -> Bool {
      guard scope !== home else { return true }
      guard scope.isInside(home), opener != service else { return false }
      let between: [ScopeInstance] = scope.chain.filter { $0.level > home.level }
      guard !between.contains(where: { opened.contains($0.scopePlan.object.index.kind) }) else {
        return false
      }
      // `.closing(after:)` states a link that the graph does not show, so it could be any scope's.
      return !service.value.node.declaration.modifiers.closesAfter.isEmpty || between.contains(where: isUser)
    }

    private func isUser(_ scope: ScopeInstance) -> Bool {
      if let known = answers.withLock({ $0[scope.scopePlan] }) { return known.isUser }
      let plan: Plan = scope.plan.object
      let isUser: Bool = ServiceWalk.uses(
        of: Array(plan.services(of: scope.scopePlan.object)), in: plan.index
      ).contains(service)
      answers.withLock { $0[scope.scopePlan] = (scope.scopePlan.object, isUser) }
      return isUser
    }
  }

  /// The order of closing, except that a listener comes before the services that its scopes use.
  ///
  /// With `onlyFeeders`, it has only those that come before the services of the scopes inside.
  static func stops(in scope: ScopeInstance, onlyFeeders: Bool) -> [Stop] {
    let hooks: HookLedger = scope.withHooks { $0 }
    guard hooks.hasStoppable else { return [] }
    let index: PlanIndex = scope.plan.object.index
    var seen: Set<ServiceRef> = []
    let services: [ServiceRef] = hooks.inClosingOrder(in: scope).filter {
      $0.isStoppable && seen.insert($0.service).inserted
    }
    .map(\.service)
    var used: [ServiceRef: Set<ServiceRef>] = [:]
    for service in services { used[service] = ServiceWalk.uses(of: [service], in: index, opening: true) }
    let stating: [ServiceRef] = services.filter { !$0.value.node.closesAfter.isEmpty }
    /// A stated order wins over a handle's, also for whatever the service that states it uses.
    func isStated(_ first: ServiceRef, before second: ServiceRef) -> Bool {
      stating.contains {
        $0.value.node.closesAfter.contains(first.value.node.index) && used[$0]?.contains(second) == true
      }
    }
    func earlier(than service: ServiceRef) -> [ServiceRef] {
      services.filter { other in
        service.value.node.closesAfter.contains(other.value.node.index)
          || (used[other]?.contains(service) == true && used[service]?.contains(other) == false
            && !isStated(service, before: other))
      }
    }
    let first: [ServiceRef] =
      onlyFeeders ? feeders(among: services, using: used, after: earlier, in: scope) : []
    var opened: [Graph.ScopeKind] = []
    let stops: [Stop] = ServiceWalk.order(from: first + services, next: earlier).reversed().map { service in
      opened += ServiceWalk.uses(of: [service], in: index).flatMap(\.value.node.openedScopes).map {
        index.scope($0).index.kind
      }
      return Stop(service, in: scope, opened: opened)
    }.reversed()
    return onlyFeeders ? Array(stops[..<ServiceWalk.order(from: first, next: earlier).count]) : stops
  }

  /// The services that can hand work to a running service of a scope inside, and that none of those can hand work to.
  /// That must also hold for whatever has to stop before them.
  private static func feeders(
    among services: [ServiceRef], using used: [ServiceRef: Set<ServiceRef>],
    after earlier: (ServiceRef) -> [ServiceRef], in scope: ScopeInstance
  ) -> [ServiceRef] {
    var (running, needed): (Set<ServiceRef>, Set<ServiceRef>) = ([], [])
    for inner in scope.subtree.dropFirst() {
      let workers: [ServiceRef] = inner.withHooks { $0.entries }.filter(\.isStoppable).map(\.service)
      guard !workers.isEmpty else { continue }
      guard let reach = reach(of: workers, in: inner) else { return [] }
      running.formUnion(workers)
      needed.formUnion(reach)
    }
    return services.filter { service in
      // `.closing(after:)` may name a service of a scope inside.
      used[service]?.isDisjoint(with: running) == false
        && ServiceWalk.order(from: [service], next: earlier).allSatisfy {
          !needed.contains($0) && $0.value.node.declaration.modifiers.closesAfter.isEmpty
        }
    }
  }

  /// What some services use, with what their properties have got or may yet get. Nil if they could ask for anything.
  private static func reach(of services: [ServiceRef], in scope: ScopeInstance) -> Set<ServiceRef>? {
    let claims: [Claim.Need] = scope.chain.flatMap { $0.withHolders { Array($0.claims.keys) } }
    let hidden: [[ServiceRef: Set<ServiceRef>]] = scope.chain.map { $0.withHooks { $0.hiddenNeeds } }
    var (found, next): (Set<ServiceRef>, [ServiceRef]) = ([], services)
    while !next.isEmpty {
      let new: Set<ServiceRef> = ServiceWalk.uses(of: next, in: scope.plan.object.index, opening: true)
        .subtracting(found)
      let claimed: [ServiceRef?] = claims.filter { $0.owner.map(new.contains) == true }.map(\.service)
      guard !claimed.contains(nil), !new.contains(where: \.value.node.takesResolver) else { return nil }
      found.formUnion(new)
      next = claimed.compactMap(\.self) + hidden.flatMap { needs in new.flatMap { needs[$0] ?? [] } }
    }
    return found
  }
}
