/// Decides whether a request can be served without `await`, where the caller is.
///
/// The answer depends on the graph and on what `start()` has built, never on what else happens to exist.
enum Access {
  private static var anywhere: UInt8 { 1 }
  private static var onMainActor: UInt8 { 2 }

  @inline(__always) static func check(_ link: Link, in scope: ScopeState, at site: CallSite) throws {
    if !link.needs.isDisjoint(with: .anyDemand) {
      try checkSteps(of: link, in: scope, at: site)
    }
  }

  /// A confined value is handed only to the main actor, with or without `await`.
  @inline(__always) static func checkConfinement(_ link: Link, in scope: ScopeState, at site: CallSite) throws
  {
    guard link.needs.contains(.confined), !MainQueue.isCurrent,
      let step = link.steps.first(where: { $0.object.needs.contains(.confined) })
    else { return }
    throw scope.problems(at: site).wrongActor([step.object.node])
  }

  @inline(never) private static func checkSteps(of link: Link, in scope: ScopeState, at site: CallSite) throws
  {
    if case .step(let step) = link { return try check(step.object, in: scope, at: site) }
    for step in link.steps { try check(step.object, in: scope, at: site) }
  }

  private static func check(_ step: Step, in scope: ScopeState, at site: CallSite) throws {
    let known: UInt8 = step.clearance.load(ordering: .acquiring)
    if known == anywhere || step.needs.isDisjoint(with: .anyDemand) { return }
    if !step.needs.contains(.confined) && scope.isStarted(step) { return }
    if (known == onMainActor || !step.needs.contains(.anyAwait)) && MainQueue.isCurrent { return }
    if scope.gate.isShut() && scope.hasEnded { throw scope.problems(at: site).closed() }
    try search(from: step, in: scope, at: site)
  }

  /// Looks below a step for the nearest reason to refuse it.
  private static func search(from start: Step, in scope: ScopeState, at site: CallSite) throws {
    let plan: Plan = scope.plan.object.plan.object
    // The scopes up to the top of a step's own plan have one instance each, so what holds for them holds for good.
    let sureLevel: Int = scope.owner(of: start).object.plan.object.plan.object.top.level
    var isForGood: Bool = true
    var mainActorStep: Step? = nil
    var dependants: [Int: Node] = [:]
    var queue: ArraySlice<Step> = [start]
    func chain(to step: Step) -> [Node] {
      sequence(first: step.node) { $0 === start.node ? nil : dependants[$0.index] }.reversed()
    }

    while let step = queue.popFirst() {
      if scope.isStarted(step) {
        if step.level > sureLevel { isForGood = false }
        if step.needs.contains(.confined) { mainActorStep = mainActorStep ?? step }
        continue
      }
      if step.needs.contains(.ownAwait) { throw scope.problems(at: site).needsAwait(chain(to: step)) }
      if step.needs.contains(.ownMainActor) { mainActorStep = mainActorStep ?? step }
      for index in step.node.dependencies where dependants[index] == nil {
        dependants[index] = step.node
        if !plan.step(index).needs.isDisjoint(with: .anyDemand) {
          queue.append(plan.step(index))
        }
      }
    }
    if isForGood {
      start.clearance.store(mainActorStep == nil ? anywhere : onMainActor, ordering: .releasing)
    }
    if let mainActorStep, !MainQueue.isCurrent {
      throw scope.problems(at: site).wrongActor(chain(to: mainActorStep))
    }
  }
}
