extension Registrar {
  /// Wraps the services of one scope, whose outer scopes are done.
  func decorate(in scope: Int) {
    let index: ScopeIndex = analysis.scopes[scope]
    inheritDecorators(in: scope)
    for decorator in rosters[scope].decorators {
      let declaration: Declaration = graph.declarations[decorator]
      let service: ServiceID = identity(of: decorator)
      let isMember: Bool = declaration.traits.contains(.inCollection)
      let isReplaced: Bool = rosters[scope].replaced.contains(service)
      func wrapped(_ inner: Int) -> Int {
        wrap(inner, in: declaration, origin: analysis.firstDeclaration + decorator, isReplaced: isReplaced)
      }
      if isMember, let members = index.collections[service] {
        index.collections[service] = members.map(wrapped)
      } else if !isMember, let inner = index.services[service] {
        index.services[service] = wrapped(inner)
      } else if !(isMember && isReplaced) {
        analysis.drafts.append(DecoratorRule.unused(detachedNode(decorator), service: service, in: analysis))
      }
    }
  }

  /// Decorators belong to the identity, so an override in an inner scope is wrapped as the outer service is.
  private func inheritDecorators(in scope: Int) {
    let index: ScopeIndex = analysis.scopes[scope]
    let overridden: [(service: ServiceID, node: Int)] = rosters[scope].replaced
      .compactMap { service in index.services[service].map { (service, $0) } }.sorted { $0.node < $1.node }
    for (service, node) in overridden {
      guard let hidden = index.parent?.visible(service) else { continue }
      let layers: [Node] = Array(sequence(first: analysis.node(hidden)) { $0.inner.map(analysis.node) })
      let own: Set<Int> = Set(rosters[scope].decorators.map { analysis.firstDeclaration + $0 })
      index.services[service] = layers.dropLast().reversed().filter { !own.contains($0.origin) }.reduce(node)
      {
        wrap($0, in: $1.declaration, origin: $1.origin, isReplaced: true)
      }
    }
  }

  private func wrap(_ index: Int, in decorator: Declaration, origin: Int, isReplaced: Bool) -> Int {
    // A decorator cannot itself be overridden, so a test that replaces the service is rid of a live one too.
    if graph.isForTesting && isReplaced && decorator.traits.contains(.live) { return index }
    let inner: Node = analysis.node(index)
    let node: Node = makeNode(decorator, origin: origin, in: analysis.scope(inner.scope), wrapping: inner)
    node.isEager = inner.isEager
    inner.isEager = false
    return node.index
  }

  /// An alias lives as long as the service that it is a view of, and so do its decorators.
  func shareDecoratorsOfAliases() {
    func isShared(_ start: Node) -> Bool {
      var node: Node = start
      for _ in 0..<Limits.nesting where node.lifetime == .transient {
        let isView: Bool = node.declaration.kind == .alias && node.dependencies.count == 1
        guard let next = node.inner ?? (isView ? node.dependencies.first : nil) else { return false }
        node = analysis.node(next)
      }
      return node.lifetime == .shared
    }
    for node in analysis.nodes where node.inner != nil && node.lifetime == .transient && isShared(node) {
      node.lifetime = .shared
    }
  }
}
