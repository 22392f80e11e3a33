/// A graph after the rules: who provides what, how each parameter is filled, and what is wrong.
///
/// A broken graph is analysed whole, too. Sendable because only its initialiser writes to it.
/// Here and in its parts, run-time exclusivity checks are off: they would be a seventh of the cost of checking.
package final class Analysis: @unchecked Sendable {
  package let types: any TypeCatalog
  /// For a `child`, the analysis of the container that it extends.
  package let base: Analysis?
  package let firstNode: Int
  package let firstScope: Int
  package let firstDeclaration: Int
  private let declarationCount: Int
  /// Its own scopes, in the order of `Graph.scopes`.
  @exclusivity(unchecked) package private(set) var scopes: [ScopeIndex] = []
  /// Its own nodes. A registration that was overridden has none.
  @exclusivity(unchecked) package internal(set) var nodes: [Node] = []
  @exclusivity(unchecked) package private(set) var findings: [Finding] = []
  /// Problems found so far; emptied once they are worded.
  @exclusivity(unchecked) var drafts: [Draft] = []

  /// Checks a graph. For a `child`, pass the analysis and the number of the scope that it is made in.
  package init(_ graph: Graph, extending parent: (analysis: Analysis, scope: Int)? = nil) {
    types = graph.types
    base = parent?.analysis
    firstNode = base.map { $0.firstNode + $0.nodes.count } ?? 0
    firstScope = base.map { $0.firstScope + $0.scopes.count } ?? 0
    firstDeclaration = base.map { $0.firstDeclaration + $0.declarationCount } ?? 0
    declarationCount = graph.declarations.count

    for scope in graph.scopes {
      let outer: ScopeIndex? = scope.parent.map { scopes[$0] } ?? parent.map { $0.analysis.scope($0.scope) }
      let index: Int = firstScope + scopes.count
      if scope.parent != nil, case .declared(let seed) = scope.kind { outer?.children[seed] = index }
      scopes.append(ScopeIndex(index: index, kind: scope.kind, location: scope.location, parent: outer))
    }

    var registrar: Registrar = Registrar(graph, into: self)
    registrar.run()
    var parameters: ParameterPlanner = ParameterPlanner(self)
    parameters.run()
    registrar.shareDecoratorsOfAliases()
    for component in Components.of(nodes, dependencies: \.dependencies) {
      let members: [Node] = CycleRule.check(component, in: self)
      IsolationRule.check(members, in: self)
      CycleRule.checkGroup(members, in: self)
      for member in members {
        DepthRule.check(member, in: self)
        scope(member.scope).nodes.append(member.index)
      }
    }
    findings = drafts.worded(for: self)
    drafts = []
  }

  package func node(_ index: Int) -> Node {
    if index < firstNode, let base { base.node(index) } else { nodes[index - firstNode] }
  }

  package func scope(_ index: Int) -> ScopeIndex {
    if index < firstScope, let base { base.scope(index) } else { scopes[index - firstScope] }
  }

  /// Its nodes and those of the analyses that it extends, in the order of their numbers.
  package var allNodes: [Node] { (base?.allNodes ?? []) + nodes }
  package var allScopes: [ScopeIndex] { (base?.allScopes ?? []) + scopes }

  /// The services that no other registration uses and that `start()` does not build, as their outermost nodes.
  ///
  /// Pass the nodes that are resolved directly, as `roots`.
  package func unusedNodes(roots: Set<Int> = []) -> [Node] {
    var used: Set<Int> = roots
    for node in nodes {
      used.formUnion(node.edges.lazy.map(\.target).filter { $0 != node.index })
      if let inner = node.inner { used.insert(inner) }
    }
    return nodes.filter { !used.contains($0.index) && !$0.isEager && $0.declaration.kind != .seed }
  }
}
