/// Decides which declaration provides each service in each scope, and makes the nodes.
struct Registrar {
  /// The declarations of one scope that are still in force, as indices into the graph's.
  struct Roster {
    var services: [ServiceID: Int] = [:]
    var collections: [ServiceID: [Int]] = [:]
    var decorators: [Int] = []
    /// Everything in `services` and `collections`, in order; nil where an override removed an entry.
    var entries: [Int?] = []
    /// The services that an override replaced.
    var replaced: Set<ServiceID> = []
  }

  let graph: Graph
  let analysis: Analysis
  /// Their `services` and `collections` hold positions in `entries`.
  var rosters: [Roster]

  init(_ graph: Graph, into analysis: Analysis) {
    self.graph = graph
    self.analysis = analysis
    rosters = Array(repeating: Roster(), count: graph.scopes.count)
  }

  mutating func run() {
    var byScope: [[Int]] = Array(repeating: [], count: graph.scopes.count)
    var overrides: [Int] = []
    for index in graph.declarations.indices {
      if graph.declarations[index].traits.contains(.inOverrides) {
        overrides.append(index)
      } else {
        byScope[graph.declarations[index].scope].append(index)
      }
    }
    for scope in rosters.indices { rosters[scope].services.reserveCapacity(byScope[scope].count) }
    for index in byScope.joined() { enrol(index) }
    for index in overrides { applyEverywhere(index) }
    analysis.nodes.reserveCapacity(graph.declarations.count)
    for scope in rosters.indices { makeNodes(in: scope) }
    for scope in rosters.indices { decorate(in: scope) }
    for node in analysis.nodes { DeclarationRule.check(node, in: analysis) }
  }

  private mutating func enrol(_ index: Int) {
    let scope: Int = graph.declarations[index].scope
    let service: ServiceID = identity(of: index)
    let traits: Declaration.Traits = graph.declarations[index].traits
    if graph.declarations[index].kind == .decorator {
      rosters[scope].decorators.append(index)
    } else if traits.contains(.overriding) {
      if !replace(with: index, in: scope) { shadow(with: index, in: scope) }
    } else if traits.contains(.inCollection) {
      rosters[scope].collections[service, default: []].append(rosters[scope].entries.count)
      rosters[scope].entries.append(index)
    } else if let first = provider(of: service, from: scope) {
      // An override that came too early has been reported already.
      if !first.traits.contains(.overriding) || first.scope != scope
        || rosters[scope].replaced.contains(service)
      {
        analysis.drafts.append(DuplicateRule.draft(detachedNode(index), first: first, in: analysis))
      }
    } else {
      add(index, to: scope)
    }
  }

  /// A failable initialiser is filed under the type that was meant, so that its users are not reported too.
  func identity(of index: Int) -> ServiceID {
    var service: ServiceID = graph.declarations[index].service
    if graph.types.isOptional(service.type), let wrapped = graph.types.shape(of: service.type).wrapped {
      service.type = wrapped
    }
    return service
  }

  mutating func add(_ index: Int, to scope: Int) {
    rosters[scope].services[identity(of: index)] = rosters[scope].entries.count
    rosters[scope].entries.append(index)
  }

  /// The declaration that provides a service in a scope, so far.
  func provider(of service: ServiceID, from scope: Int) -> Declaration? {
    var next: Int? = scope
    while let current = next {
      if let position = rosters[current].services[service], let index = rosters[current].entries[position] {
        return graph.declarations[index]
      }
      next = graph.scopes[current].parent
    }
    return analysis.scopes[0].parent?.visible(service).map { analysis.node($0).declaration }
  }

  private func makeNodes(in scope: Int) {
    let index: ScopeIndex = analysis.scopes[scope]
    index.services.reserveCapacity(rosters[scope].services.count)
    for case let entry? in rosters[scope].entries {
      let node: Node = makeNode(entry, in: index)
      node.isEager =
        node.declaration.traits.contains(.eager) || !node.declaration.modifiers.startHooks.isEmpty
      if node.declaration.traits.contains(.inCollection) {
        index.collections[identity(of: entry), default: []].append(node.index)
      } else {
        index.services[identity(of: entry)] = node.index
      }
    }
  }

  private func makeNode(_ index: Int, in scope: ScopeIndex) -> Node {
    makeNode(graph.declarations[index], origin: analysis.firstDeclaration + index, in: scope, wrapping: nil)
  }

  func makeNode(_ declaration: Declaration, origin: Int, in scope: ScopeIndex, wrapping inner: Node?) -> Node
  {
    let node: Node = Node(
      index: analysis.firstNode + analysis.nodes.count, origin: origin, declaration: declaration,
      scope: scope.index, wrapping: inner)
    analysis.nodes.append(node)
    return node
  }

  /// A node that provides nothing, for a declaration that is at fault. Its parameters are still checked.
  func detachedNode(_ index: Int) -> Node {
    makeNode(index, in: analysis.scopes[graph.declarations[index].scope])
  }
}
