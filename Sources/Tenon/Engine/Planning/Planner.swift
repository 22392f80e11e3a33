import TenonGraph

/// Turns registrations into a graph, has it checked, and plans it.
struct Planner {
  private static let seed: ErasedRegistration = ErasedRegistration(
    Declaration(.seed, ServiceID(TypeID(Never.self)), at: Diagnostic.Location(file: "", line: 0)),
    initialiser: Initialiser { _, _ in preconditionFailure("a seed is stored when its scope opens") })

  private(set) var graph: Graph
  /// One for each of the graph's declarations.
  private var code: [ErasedRegistration] = []
  private let parent: (plan: Plan, scope: ScopeIndex)?
  private let site: CallSite
  /// Gives a service that nothing provides, when a request asks for it.
  var standIn: Substitution.StandIn? = nil

  init(isForTesting: Bool, at site: CallSite) {
    self.init(.root, parent: nil, isForTesting: isForTesting, at: site)
  }

  init(childOf scope: ScopeIndex, in plan: Plan, at site: CallSite) {
    self.init(.child, parent: (plan, scope), isForTesting: plan.isForTesting, at: site)
  }

  private init(
    _ kind: Graph.ScopeKind, parent: (plan: Plan, scope: ScopeIndex)?, isForTesting: Bool, at site: CallSite
  ) {
    graph = Graph(kind, types: RuntimeTypes(), at: site.location)
    graph.isForTesting = isForTesting
    self.parent = parent
    self.site = site
  }

  mutating func add(_ items: [ListedItem]) throws {
    try add(items, in: Surroundings(level: parent.map { $0.scope.level + 1 } ?? 0)) { $0 }
  }

  /// See `ErasedRegistration.waitingForMainActor()`.
  mutating func addOverrides(_ items: [ListedItem], waitingForMainActor: Bool) throws {
    try add(items, in: Surroundings(level: 0, traits: .inOverrides)) {
      waitingForMainActor ? $0.waitingForMainActor() : $0
    }
  }

  mutating func add(
    _ declaration: consuming Declaration, code registration: ErasedRegistration, to scope: Int
  ) {
    declaration.scope = scope
    for (position, hook) in registration.extras.closeHooks.enumerated() where hook.takesOutcome {
      declaration.modifiers.closeHookKinds[position] = hook.commits ? .outcome : .afterCommit
    }
    graph.declarations.append(declaration)
    code.append(registration)
    guard registration.hasExtras else { return }
    let owner: Declaration = graph.declarations[code.count - 1]
    for alias in registration.extras.aliases {
      var view: Declaration = owner.alias(
        as: alias.declaration.service.type, isolation: alias.declaration.isolation,
        isSendable: !alias.declaration.traits.contains(.notSendable), at: alias.declaration.location)
      view.traits.formUnion(owner.traits.intersection(.writtenOnMainActor))
      add(view, code: alias, to: scope)
    }
  }

  mutating func addScope(seed: TypeID, in parent: Int, at location: Diagnostic.Location) -> Int {
    let scope: Int = graph.scope(seed: seed, in: parent, at: location)
    if code.count < graph.declarations.count { code.append(Self.seed) }
    return scope
  }

  /// Puts other code in the place of a declaration.
  mutating func replace(_ index: Int, with registration: ErasedRegistration) {
    graph.declarations[index] = registration.declaration
    code[index] = registration
  }

  func analyse() -> Analysis { Analysis(graph, extending: parent.map { ($0.plan.analysis, $0.scope.index) }) }

  func plan() throws -> Plan {
    let analysis: Analysis = analyse()
    guard analysis.findings.isEmpty else { throw WiringError(analysis.findings.map(\.diagnostic)) }
    return plan(analysis, isLongLived: true)
  }

  /// Every parameter is bound.
  func plan(_ analysis: Analysis, isLongLived: Bool) -> Plan {
    let plan: Plan = Plan(
      analysis, code: codeWithKeptHooks(for: analysis), extending: parent?.plan,
      isForTesting: graph.isForTesting,
      isLongLived: isLongLived)
    if let standIn = standIn ?? parent?.plan.requests.standIn { plan.requests.standIn = standIn }
    return plan
  }

  private func codeWithKeptHooks(for analysis: Analysis) -> [ErasedRegistration] {
    var merged: [ErasedRegistration] = code
    let first: Int = analysis.firstDeclaration
    for node in analysis.nodes where node.origin >= first && node.declaration.hasModifiers {
      let sources: [HookSource] = node.declaration.modifiers.hookSources
      guard sources.contains(where: { $0.origin != node.origin }) else { continue }
      merged[node.origin - first] = merged[node.origin - first].keeping(sources) { origin in
        if origin < first, let parent { parent.plan.registration(origin) } else { code[origin - first] }
      }
    }
    return merged
  }

  private mutating func add(
    _ items: [ListedItem], in outer: Surroundings, adapting adapt: (ErasedRegistration) -> ErasedRegistration
  ) throws {
    if let problem = DepthRule.check(scopeLevel: outer.level, at: graph.scopes[outer.scope].location) {
      throw WiringError([problem])
    }
    for item in items {
      var here: Surroundings = outer
      here.enter(item)
      switch item.content {
      case .line(let written):
        let registration: ErasedRegistration = adapt(written)
        add(here.declaration(of: registration), code: registration, to: here.scope)
      case .scope(let block):
        here.scope = addScope(seed: block.seed, in: outer.scope, at: block.location)
        here.level += 1
        if block.isConfinedToTask { graph.confineToTask(here.scope) }
        try add(block.items, in: here, adapting: adapt)
      case .assembly(let expansion):
        guard here.enter(expansion, isFallback: item.traits.contains(.fallback)) else { continue }
        try add(expansion.items, in: here, adapting: adapt)
      case .tooDeep(let assembly):
        let problem: Diagnostic = Diagnostic(
          .tooDeep, "more than \(Limits.nesting) assemblies lie inside one another", at: site.location,
          notes: ["the innermost is '\(graph.types.name(of: assembly))'"],
          fix: "make sure that no assembly lists itself")
        throw WiringError([problem])
      }
    }
  }
}
