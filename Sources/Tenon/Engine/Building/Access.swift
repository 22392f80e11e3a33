import TenonGraph

/// Applies `AccessRule` to a request, and remembers the answers that cannot change.
enum Access {
  private enum Clearance: UInt {
    case unknown, anywhere, onMainActor
  }

  /// Refuses a request without `await` that cannot be served where the caller is.
  @inline(__always) static func checkWithoutAwait(
    _ source: ArgumentSource, in scope: Ref<ScopeInstance>, at site: CallSite
  ) throws {
    if !source.needs.isDisjoint(with: .anyDemand) {
      try checkServices(of: source, in: scope.object, at: site)
    }
  }

  /// Refuses, with or without `await`, a value that belongs to the main actor or to a task.
  @inline(__always) static func checkConfinement(
    _ source: ArgumentSource, in scope: Ref<ScopeInstance>, at site: CallSite
  ) throws {
    if !source.needs.isDisjoint(with: [.confined, .taskConfined]) {
      try checkConfinement(of: source.services, in: scope.object, at: site)
    }
  }

  @inline(never) static func checkConfinement(
    of services: [ServiceRef], in scope: ScopeInstance, at site: CallSite
  ) throws {
    for service in services {
      let refusal: Draft? = AccessRule.refusal(
        of: service.value.node, isOnMainActor: MainQueue.isCurrent, at: site.location)
      if let refusal { throw scope.plan.object.names.error(refusal) }
    }
  }

  @inline(never) private static func checkServices(
    of source: ArgumentSource, in scope: ScopeInstance, at site: CallSite
  ) throws {
    if source.needs.contains(.taskConfined) { try checkConfinement(source, in: Ref(scope), at: site) }
    if case .service(let service) = source { return try check(service, in: scope, at: site) }
    for service in source.services { try check(service, in: scope, at: site) }
  }

  private static func check(_ service: ServiceRef, in scope: ScopeInstance, at site: CallSite) throws {
    let needs: Needs = service.value.needs
    let known: UInt = service.value.clearance.load()
    if known == Clearance.anywhere.rawValue || needs.isDisjoint(with: .anyDemand) { return }
    if !needs.contains(.confined) && isStarted(service, in: scope) { return }
    if (known == Clearance.onMainActor.rawValue || !needs.contains(.anyAwait)) && MainQueue.isCurrent {
      return
    }
    try search(from: service, in: scope, at: site)
  }

  private static func search(from service: ServiceRef, in scope: ScopeInstance, at site: CallSite) throws {
    let plan: Plan = scope.plan.object
    // The scopes up to the top of a service's own plan have one instance each, so what holds for them holds for good.
    let sureLevel: Int = scope.owner(of: service).object.plan.object.top.level
    var isForGood: Bool = true
    let obstacle: AccessRule.Obstacle? = AccessRule.obstacle(to: service.value.node, in: plan.analysis) {
      node in
      let other: ServiceRef = plan.index.service(node.index)
      guard isStarted(other, in: scope) else { return false }
      if other.value.level > sureLevel { isForGood = false }
      return true
    }
    switch obstacle {
    case nil:
      if isForGood { service.value.clearance.store(Clearance.anywhere.rawValue) }
      return
    case .mainActor:
      if isForGood { service.value.clearance.store(Clearance.onMainActor.rawValue) }
      if MainQueue.isCurrent { return }
    case .awaiting: break
    }
    if let obstacle {
      throw scope.hasEnded ? scope.errors(at: site).closed() : scope.errors(at: site).error(obstacle.draft)
    }
  }

  /// Refuses, off the main actor, a value that is not `Sendable` and is about to be kept where others can reach it.
  static func checkShareable(_ source: ArgumentSource, errors: ScopeErrors) throws {
    guard let guarded = source.firstGuarded, !MainQueue.isCurrent else { return }
    throw errors.error { AccessRule.wrongActor([guarded.value.node], at: $0) }
  }

  /// For a synchronous builder that has met a service which only the async one can build.
  static func needsAwait(_ service: ServiceRef, errors: ScopeErrors) -> WiringError {
    errors.error(AccessRule.Obstacle.awaiting([service.value.node]).draft)
  }

  static func isStarted(_ service: ServiceRef, in scope: ScopeInstance) -> Bool {
    scope.place(of: service).map(OnceFlag.init)?.isStarted == true
  }
}
