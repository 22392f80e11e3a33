import TenonGraph

/// Turns registrations into a graph, has it checked, and plans it.
struct Planner {
  private static let seed: ErasedRegistration = ErasedRegistration(
    Declaration(.seed, ServiceID(TypeID(Never.self)), at: Diagnostic.Location(file: "", line: 0)),
    initialiser: Initialiser { _, _ in preconditionFailure("a seed is stored when its scope opens") })

  var graph: Graph
  /// One for each of the graph's declarations.
  var code: [ErasedRegistration] = []
  /// Gives a service that nothing provides, when a request asks for it.
  var standIn: Substitution.StandIn? = nil
  private var parent: (plan: Plan, scope: ScopeIndex)? = nil

  init(_ kind: Graph.ScopeKind = .root, isForTesting: Bool, at site: CallSite) {
    graph = Graph(kind, types: RuntimeTypes(), at: site.location)
    graph.isForTesting = isForTesting
  }

  init(childOf scope: ScopeIndex, in plan: Plan, at site: CallSite) {
    self.init(.child, isForTesting: plan.isForTesting, at: site)
    (parent, standIn) = ((plan, scope), plan.requests.standIn)
  }

  mutating func add(_ item: ListedItem) throws {
    try add(scope: item, in: Surroundings(level: parent.map { $0.scope.level + 1 } ?? 0))
  }

  mutating func addOverrides(_ item: ListedItem, waitingForMainActor: Bool) throws {
    try add(item, in: Surroundings(level: 0, traits: .inOverrides, waitsForMainActor: waitingForMainActor))
  }

  /// Adds a declaration, and those of its aliases.
  mutating func add(_ declaration: Declaration, code registration: ErasedRegistration) {
    graph.declarations.append(declaration)
    code.append(registration)
    let aliases: [ErasedRegistration] = registration.extras.aliases
    for position in 0..<aliases.count {
      let alias: ErasedRegistration = aliases[position]
      var view: Declaration = declaration.alias(
        as: alias.declaration.service.type, isolation: alias.declaration.isolation,
        isSendable: !alias.declaration.traits.contains(.notSendable), at: alias.declaration.location)
      view.traits.formUnion(declaration.traits.intersection(.writtenOnMainActor))
      add(view, code: alias)
    }
  }

  mutating func addScope(seed: TypeID, in parent: Int, at location: Diagnostic.Location) -> Int {
    defer { if code.count < graph.declarations.count { code.append(Self.seed) } }
    return graph.scope(seed: seed, in: parent, at: location)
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
      analysis, code: code, extending: parent?.plan, isForTesting: graph.isForTesting,
      isLongLived: isLongLived)
    if let standIn { plan.requests.standIn = standIn }
    return plan
  }

  private mutating func add(scope body: ListedItem, in here: Surroundings) throws {
    if let problem = DepthRule.check(scopeLevel: here.level, at: graph.scopes[here.scope].location) {
      throw WiringError([problem])
    }
    try add(body, in: here)
  }

  private mutating func add(_ item: ListedItem, in outer: Surroundings) throws {
    var here: Surroundings = outer
    (here.traits, here.blockTraits) = (outer.traits.union(item.traits), item.blockTraits ?? outer.blockTraits)
    switch item.content {
    case .line(let written):
      let registration: ErasedRegistration = here.waitsForMainActor ? written.waitingForMainActor() : written
      add(here.declaration(of: registration), code: registration)
    case .list(let items): for position in 0..<items.count { try add(items[position], in: here) }
    case .scope(let seed, let site, let isConfinedToTask, let body):
      (here.scope, here.level) = (addScope(seed: seed, in: outer.scope, at: site.location), outer.level + 1)
      if isConfinedToTask { graph.confineToTask(here.scope) }
      try add(scope: body, in: here)
    case .assembly(let expansion):
      guard let body = expansion.body else {
        throw WiringError([DepthRule.tooDeep(assembly: expansion.type, in: graph)])
      }
      if here.enter(expansion, isFallback: item.traits.contains(.fallback)) { try add(body, in: here) }
    }
  }
}
