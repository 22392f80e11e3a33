/// A graph after the rules: who provides what, how each parameter is filled, and what is wrong.
///
/// A broken graph is analysed whole, too. Sendable because nothing writes to it once it has been made.
/// Here and in its parts, run-time exclusivity checks are off: they would be a seventh of the cost of checking.
package final class Analysis: @unchecked Sendable {
  package let types: any TypeCatalog
  /// For a `child`, the analysis of the container that it extends.
  package let base: Analysis?
  package let firstNode: Int
  package let firstScope: Int
  package let firstDeclaration: Int
  private let declarationCount: Int
  /// Its own scopes, in the order of `Graph.scopes`, and then those that a `child` inherits.
  @exclusivity(unchecked) package private(set) var scopes: [ScopeIndex] = []
  /// Its own nodes. A registration that was overridden has none.
  @exclusivity(unchecked) package private(set) var nodes: [Node] = []
  /// Those of `nodes` that are unusual.
  @exclusivity(unchecked) package private(set) var unusual: [Node] = []
  @exclusivity(unchecked) package internal(set) var findings: [Finding] = []

  /// Has the graph's scopes, and no nodes yet.
  init(scopesOf graph: Graph, extending parent: (analysis: Analysis, scope: Int)?) {
    types = graph.types
    base = parent?.analysis
    firstNode = base.map { $0.firstNode + $0.nodes.count } ?? 0
    firstScope = base.map { $0.firstScope + $0.scopes.count } ?? 0
    firstDeclaration = base.map { $0.firstDeclaration + $0.declarationCount } ?? 0
    declarationCount = graph.declarations.count
    nodes.reserveCapacity(declarationCount)
    for scope in graph.scopes {
      let outer: ScopeIndex? = scope.parent.map { scopes[$0] } ?? parent.map { $0.analysis.scope($0.scope) }
      addScope(scope.kind, at: scope.location, in: outer, isConfinedToTask: scope.isConfinedToTask)
    }
  }

  @inline(never) package func node(_ index: Int) -> Node {
    if index < firstNode, let base { base.node(index) } else { nodes[index - firstNode] }
  }

  @inline(never) func nodes(at indices: [Int]) -> [Node] { indices.map(node) }

  @inline(never) package func scope(_ index: Int) -> ScopeIndex {
    if index < firstScope, let base { base.scope(index) } else { scopes[index - firstScope] }
  }

  /// Its nodes and those of the analyses that it extends, in the order of their numbers.
  package var allNodes: [Node] { (base?.allNodes ?? []) + nodes }
  package var allScopes: [ScopeIndex] { (base?.allScopes ?? []) + scopes }

  var hasScopeConfinedToTask: Bool {
    scopes.contains(where: \.isConfinedToTask) || base?.hasScopeConfinedToTask == true
  }

  /// A node and those that it decorates, outermost first.
  func layers(of node: Node) -> [Node] {
    var layers: [Node] = [node]
    while let inner = layers[layers.count - 1].inner { layers.append(self.node(inner)) }
    return layers
  }

  @discardableResult func addScope(
    _ kind: Graph.ScopeKind, at location: Diagnostic.Location, in parent: ScopeIndex?, isConfinedToTask: Bool
  ) -> ScopeIndex {
    let scope: ScopeIndex = ScopeIndex(
      index: firstScope + scopes.count, kind: kind, location: location, parent: parent,
      isConfinedToTask: isConfinedToTask)
    // The first scope's parent belongs to another analysis, which never changes.
    if !scopes.isEmpty, case .declared(let seed) = kind { parent?.children[seed] = scope.index }
    scopes.append(scope)
    return scope
  }

  /// Gives a node its number.
  @inline(never) func add(_ node: Node) -> Node {
    node.index = firstNode + nodes.count
    nodes.append(node)
    if node.isUnusual { unusual.append(node) }
    return node
  }
}
