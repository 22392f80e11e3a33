import TenonGraph

/// A container of one registration, behind a `Lazy`, `Provider` or `ScopeFactory` that a test has made by hand.
struct HandMade {
  let handle: Handle
  let source: ArgumentSource

  /// The function's parameters are the handle's arguments, or else the seed of a scope.
  init<Service, E, each D>(
    _ make: @escaping @isolated(any) @Sendable (repeat each D) throws(E) -> Service, isSendable: Bool,
    opensScope: Bool = false, at site: CallSite
  ) {
    var registration: ErasedRegistration = ErasedRegistration(
      .transient, TypeID(Service.self), ErasedFunction(copyingFor: make),
      traits: isSendable ? [] : .notSendable, at: site)
    let parameters: [TypeID] = registration.declaration.parameters
    var declaration: Declaration = registration.declaration
    // The key keeps it apart from a seed of the same type.
    declaration.service.key = "made by hand"
    if !opensScope { declaration.modifiers.arguments = parameters }
    if !isSendable && declaration.isolation == .otherActor {
      registration = Self.refusal(of: declaration)
      declaration.isolation = .nonisolated
      declaration.traits.remove(.notSendable)
    }
    var planner: Planner = Planner(isForTesting: false, at: site)
    declaration.scope = opensScope ? planner.addScope(seed: parameters[0], in: 0, at: site.location) : 0
    planner.add(declaration, code: registration)
    // Its parameters are all given, so no finding can stand in the way of building it.
    let plan: Plan = planner.plan(planner.analyse(), isLongLived: false)
    handle = Container(plan, observer: nil, isStandalone: true).handle
    source = .service(plan.index.service(plan.analysis.nodes.count - 1))
  }

  /// The closure would hand an actor's own state to any caller, so each call throws instead.
  private static func refusal(of declaration: Declaration) -> ErasedRegistration {
    let name: String = RuntimeTypes().name(of: declaration.service.type)
    let problem: Diagnostic = Diagnostic(
      .notSendable, "'\(name)' is not Sendable, and it is made on another actor", at: declaration.location,
      fix: "make the type Sendable, or write the closure in nonisolated or main-actor code")
    return ErasedRegistration(declaration, initialiser: Initialiser { _, _ in throw WiringError([problem]) })
  }
}
