/// Turns registrations into a graph, has it checked, and plans it.
struct Planner {
  private static let seed: Blueprint = Blueprint(
    Declaration(.seed, ServiceID(TypeID(Never.self)), at: Diagnostic.Location(file: "", line: 0))
  ) { _, _ in preconditionFailure("a seed is stored when its scope opens") }

  private(set) var graph: Graph
  /// One for each of the graph's declarations.
  private var blueprints: [Blueprint] = []
  private let parent: ScopePlan?
  private let settings: Plan.Settings
  private let site: CallSite

  init(_ kind: Graph.ScopeKind, in parent: ScopePlan?, settings: Plan.Settings, at site: CallSite) {
    graph = Graph(kind, types: RuntimeTypes(), at: site.location)
    graph.isForTesting = settings.isForTesting
    self.parent = parent
    self.settings = settings
    self.site = site
    blueprints = graph.declarations.map { _ in Self.seed }
  }

  mutating func add(_ registrations: Registrations, traits: Declaration.Traits = []) throws {
    graph.declarations.reserveCapacity(graph.declarations.count + registrations.items.count)
    try add(registrations.items, to: 0, level: parent.map { $0.level + 1 } ?? 0, traits: traits)
  }

  mutating func add(_ blueprint: Blueprint, to scope: Int, traits: Declaration.Traits = []) {
    graph.declarations.append(blueprint.declaration)
    graph.declarations[blueprints.count].scope = scope
    graph.declarations[blueprints.count].traits.formUnion(traits)
    blueprints.append(blueprint)
  }

  mutating func addScope(seed: TypeID, in parent: Int, at location: Diagnostic.Location) -> Int {
    let scope: Int = graph.scope(seed: seed, in: parent, at: location)
    if blueprints.count < graph.declarations.count { blueprints.append(Self.seed) }
    return scope
  }

  /// Puts other code in the place of a declaration.
  mutating func replace(_ index: Int, with blueprint: Blueprint) {
    graph.declarations[index] = blueprint.declaration
    blueprints[index] = blueprint
  }

  func analyse() -> Analysis {
    Analysis(graph, extending: parent.map { ($0.plan.object.analysis, $0.index.index) })
  }

  func plan() throws -> Plan {
    let analysis: Analysis = analyse()
    guard analysis.findings.isEmpty else {
      throw WiringError(diagnostics: analysis.findings.map(\.diagnostic))
    }
    return plan(analysis)
  }

  func plan(_ analysis: Analysis) -> Plan {
    Plan(analysis, blueprints: blueprints, extending: parent?.plan.object, settings: settings)
  }

  private mutating func add(
    _ items: [Registrations.Item], to scope: Int, level: Int, traits: Declaration.Traits
  ) throws {
    guard level <= Limits.nesting else { throw Problems.scopesTooDeep(at: graph.scopes[scope].location) }
    for item in items {
      switch item {
      case .registration(let blueprint): add(blueprint, to: scope, traits: traits)
      case .scope(let seed, let location, let items):
        try add(items, to: addScope(seed: seed, in: scope, at: location), level: level + 1, traits: traits)
      case .tooDeep(let assembly): throw Problems.assembliesTooDeep(assembly, at: site)
      }
    }
  }
}
