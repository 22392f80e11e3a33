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
    graph.declarations.reserveCapacity(graph.declarations.count + items.count)
    code.reserveCapacity(code.count + items.count)
    try add(items, to: 0, level: parent.map { $0.scope.level + 1 } ?? 0)
  }

  mutating func add(
    _ declaration: consuming Declaration, code registration: ErasedRegistration, to scope: Int
  ) {
    declaration.scope = scope
    graph.declarations.append(declaration)
    code.append(registration)
    guard registration.hasExtras else { return }
    let owner: Declaration = graph.declarations[code.count - 1]
    for alias in registration.extras.aliases {
      var view: Declaration = owner.alias(
        as: alias.declaration.service.type, isolation: alias.declaration.isolation,
        isSendable: !alias.spelling.contains(.notSendable), at: alias.declaration.location)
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
    Plan(
      analysis, code: code, extending: parent?.plan, isForTesting: graph.isForTesting,
      isLongLived: isLongLived)
  }

  private mutating func add(_ items: [ListedItem], to scope: Int, level: Int) throws {
    if let problem = DepthRule.check(scopeLevel: level, at: graph.scopes[scope].location) {
      throw WiringError([problem])
    }
    for item in items {
      switch item {
      case .line(let line): add(line.declaration, code: line.registration, to: scope)
      case .scope(let block):
        let inner: Int = addScope(seed: block.seed, in: scope, at: block.location)
        if block.isConfinedToTask { graph.confineToTask(inner) }
        try add(block.items, to: inner, level: level + 1)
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
