/// Has the rules decide which declaration provides each service in each scope, and makes the nodes.
struct Registrar {
  private var rosters: Rosters
  private let graph: Graph
  private let inspection: Inspection
  private var analysis: Analysis { inspection.analysis }

  init(_ graph: Graph, _ inspection: Inspection) {
    self.graph = graph
    self.inspection = inspection
    rosters = Rosters(graph, for: inspection.analysis)
  }

  /// The origins of the overrides of a test container that replace nothing.
  var additions: Set<Int> { rosters.additions }

  mutating func run() {
    var unused: Set<Int> = FallbackRule.unused(in: rosters, inspection)
    unused.formUnion(DuplicateRule.repeated(in: rosters, leavingOut: unused, inspection))
    var byScope: [[Int]] = Array(repeating: [], count: graph.scopes.count)
    var fallbacks: [[Int]] = byScope
    var overrides: [Int] = []
    for index in graph.declarations.indices where unused.isEmpty || !unused.contains(index) {
      let traits: Declaration.Traits = graph.declarations[index].traits
      if traits.contains(.fallback), isPlainService(index) {
        fallbacks[graph.declarations[index].scope].append(index)
      } else if traits.contains(.inOverrides) && !traits.contains(.fallback) {
        overrides.append(index)
      } else {
        byScope[graph.declarations[index].scope].append(index)
      }
    }
    for scope in byScope.indices {
      rosters.all[scope].services.reserveCapacity(byScope[scope].count)
      rosters.all[scope].entries.reserveCapacity(byScope[scope].count)
      // Fallbacks come first, so that an override finds one wherever it is written.
      for index in fallbacks[scope] { enrol(index) }
      for index in byScope[scope] { enrol(index) }
    }
    for index in overrides { OverrideRule.applyEverywhere(index, to: &rosters, inspection) }
    for scope in byScope.indices { makeNodes(in: scope) }
    for node in analysis.nodes where node.declaration.traits.contains(.attachedAlias) { attach(node) }
    for scope in byScope.indices { decorate(in: scope) }
    for node in analysis.nodes { DeclarationRule.check(node, inspection) }
  }

  private func isPlainService(_ index: Int) -> Bool {
    let declaration: Declaration = graph.declarations[index]
    return declaration.kind != .decorator && !declaration.isMember
      && !declaration.traits.contains(.overriding)
  }

  private mutating func enrol(_ index: Int) {
    let scope: Int = graph.declarations[index].scope
    if graph.declarations[index].kind == .decorator { return rosters.all[scope].decorators.append(index) }
    if graph.declarations[index].traits.contains(.overriding) {
      return OverrideRule.apply(index, to: &rosters, inspection)
    }
    let service: ServiceID = rosters.identity(of: index)
    guard
      graph.declarations[index].isMember || DuplicateRule.admits(index, as: service, in: rosters, inspection)
    else { return }
    rosters.add(Roster.Entry(declaration: index), as: service, to: scope)
  }

  private func makeNodes(in scope: Int) {
    let index: ScopeIndex = analysis.scopes[scope]
    let numbers: [Int] = rosters.all[scope].entries.map { entry in
      guard let entry else { return -1 }
      let node: Node = analysis.addNode(
        rosters.declaration(of: entry), origin: analysis.firstDeclaration + entry.declaration, in: index.index
      )
      node.isEager = Self.isEager(node)
      return node.index
    }
    index.services = rosters.all[scope].services.mapValues { numbers[$0] }
    index.collections = rosters.all[scope].collections.mapValues { $0.map { numbers[$0] } }
  }

  private static func isEager(_ node: Node) -> Bool {
    guard node.lifetime == .shared else { return false }
    if node.declaration.traits.contains(.eager) { return true }
    if node.declaration.traits.contains(.inEagerAssembly) && node.declaration.kind == .singleton {
      return true
    }
    return node.declaration.hasModifiers
      && !(node.declaration.modifiers.startHooks.isEmpty && node.declaration.modifiers.runHooks.isEmpty)
  }

  /// Points an `.alias` at the registration that it was written on, or at whatever replaced that.
  private func attach(_ alias: Node) {
    guard let owner = rosters.owner(ofAlias: alias.origin - analysis.firstDeclaration) else { return }
    let isMember: Bool = graph.declarations[owner].isMember
    let viewed: Node.Viewed = Node.Viewed(
      service: rosters.identity(of: owner), member: isMember ? analysis.firstDeclaration + owner : nil)
    alias.viewed = viewed
    alias.arguments = analysis.target(of: viewed, in: analysis.scope(alias.scope))?.arguments ?? []
  }

  private func decorate(in scope: Int) {
    let roster: Roster = rosters.all[scope]
    let rule: DecoratorRule = DecoratorRule(
      in: analysis.scopes[scope], isForTesting: graph.isForTesting, inspection)
    let origins: [Int] = roster.decorators.map { analysis.firstDeclaration + $0 }
    if !roster.replaced.isEmpty { rule.rewrap(overridesOf: roster.replaced, leavingOut: Set(origins)) }
    for (index, origin) in zip(roster.decorators, origins) {
      let service: ServiceID = rosters.identity(of: index)
      let isReplaced: Bool = rosters.chain(from: scope).contains {
        rosters.all[$0].replaced.contains(service)
      }
      rule.apply(graph.declarations[index], origin: origin, to: service, isReplaced: isReplaced)
    }
  }
}

extension Analysis {
  /// The node that an `.alias` in this scope is a view of.
  func target(of viewed: Node.Viewed, in scope: ScopeIndex) -> Node? {
    guard let origin = viewed.member else { return scope.visible(viewed.service).map(node) }
    return scope.members(viewed.service).map(node).first { core(of: $0).origin == origin }
  }
}
