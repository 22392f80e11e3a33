/// A `ScopeSlot` or a `ScopeFactory` through which the program already reaches a scope, so that a fix can name it.
final class ScopeHandle {
  /// `ScopeSlot<User, Inbox>` or `ScopeFactory<User, Inbox>`.
  let name: String
  let isSlot: Bool
  let root: Binding

  /// The one that a node takes.
  static func taken(by user: Node, for scope: ScopeIndex, _ reporter: Reporter) -> ScopeHandle? {
    let taken: [Node] = user.edges.map { reporter.analysis.node($0.target).core }
    return taken.compactMap { ScopeHandle(in: $0, for: scope, reporter) }.first(where: \.isSlot)
      ?? ScopeHandle(in: user, for: scope, reporter)
  }

  /// One from anywhere in the graph, and a slot if there is one.
  static func anywhere(for scope: ScopeIndex, _ reporter: Reporter) -> ScopeHandle? {
    let all: [ScopeHandle] = reporter.analysis.allNodes.compactMap {
      ScopeHandle(in: $0, for: scope, reporter)
    }
    return all.first(where: \.isSlot) ?? all.first
  }

  /// If the type is a slot, the scope that it belongs in: the nearest one from which its seed opens a scope.
  static func home(ofSlot type: TypeID, from scope: ScopeIndex, _ reporter: Reporter) -> ScopeIndex? {
    let name: String = reporter.shortName(type)
    return scope.chain.first { outer in
      outer.children.contains { seed, child in
        !reporter.analysis.scope(child).isInherited
          && name.hasPrefix("ScopeSlot<\(reporter.shortName(seed)),")
      }
    }
  }

  /// The factory among a node's parameters. A slot is a service whose one parameter is its factory.
  private init?(in node: Node, for scope: ScopeIndex, _ reporter: Reporter) {
    for case (let type, .scopeFactory(scope.index, let root)) in zip(
      node.declaration.parameters, node.bindings)
    {
      isSlot = reporter.shortName(node.service.type).hasPrefix("ScopeSlot<")
      name = reporter.name(isSlot ? node.service.type : type)
      self.root = root
      return
    }
    return nil
  }
}
