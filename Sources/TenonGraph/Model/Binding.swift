/// How one parameter is filled.
package enum Binding: Sendable, Hashable {
  /// One member of a dictionary.
  package struct Entry: Sendable, Hashable {
    /// The member's node, and which of its `dictionaryKeys` this is.
    package let member: Int
    package let key: Int
    package let value: Binding
  }

  case node(Int)
  /// The run-time argument at this position.
  case argument(Int)
  /// The value of the `.using(value:)` at this position of `Modifiers.choices`.
  case value(Int)
  /// An optional with nothing in it.
  case absent
  indirect case present(Binding)
  case collection([Binding])
  case dictionary([Entry])
  indirect case lazy(Binding)
  indirect case provider(Binding)
  indirect case scopeFactory(scope: Int, root: Binding)
  case resolver
  /// It cannot be filled, and a finding says why.
  case broken

  /// Adds the nodes that it uses. `kind` is that of a use without a handle.
  func addEdges(_ kind: Edge.Kind, to edges: inout [Edge]) {
    switch self {
    case .node(let target): edges.append(Edge(target: target, kind: kind))
    case .present(let inner): inner.addEdges(kind, to: &edges)
    case .collection(let members): for member in members { member.addEdges(kind, to: &edges) }
    case .dictionary(let entries): for entry in entries { entry.value.addEdges(kind, to: &edges) }
    case .lazy(let inner): inner.addEdges(kind.isDeferred ? kind : .lazy, to: &edges)
    case .provider(let inner): inner.addEdges(kind.isDeferred ? kind : .provider, to: &edges)
    case .scopeFactory(_, let root): root.addEdges(.scopeFactory, to: &edges)
    case .argument, .value, .absent, .resolver, .broken: break
    }
  }

  package func forEachTarget(_ kind: Edge.Kind, _ visit: (Edge) -> Void) {
    var edges: [Edge] = []
    addEdges(kind, to: &edges)
    edges.forEach(visit)
  }

  /// The nodes whose values go into the parameter at once.
  package var immediateTargets: [Int] {
    var targets: [Int] = []
    forEachTarget(.initialiser) { if !$0.kind.isDeferred { targets.append($0.target) } }
    return targets
  }

  var reachesResolver: Bool {
    switch self {
    case .resolver: true
    case .present(let inner), .lazy(let inner), .provider(let inner), .scopeFactory(_, let inner):
      inner.reachesResolver
    case .node, .argument, .value, .absent, .collection, .dictionary, .broken: false
    }
  }
}

extension [Binding] {
  var immediateTargets: [Int] { Binding.collection(self).immediateTargets }
}

/// One node's use of another.
package struct Edge: Sendable, Hashable {
  package enum Kind: Sendable, Hashable {
    case initialiser, afterInit, lazy, provider, scopeFactory
    /// An `@Injected` or `@Resolved` property, which only a reader of source can see.
    case property

    /// Whether the target is resolved only after its user has been built.
    package var isDeferred: Bool { self != .initialiser && self != .afterInit }
  }

  package let target: Int
  package let kind: Kind
}
