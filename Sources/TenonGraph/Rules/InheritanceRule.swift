/// A `child` can open the scopes of the container that it was made in.
///
/// They are copied below it, with overrides and decorators as they were applied, so that they see its registrations.
struct InheritanceRule {
  private let child: ScopeIndex
  private let inspection: Inspection
  private var analysis: Analysis { inspection.analysis }
  /// The copy of each node that has one.
  private var copies: [Int: Node] = [:]

  /// Call it once the child's own nodes exist, and before any parameter is bound.
  static func apply(_ inspection: Inspection) {
    let child: ScopeIndex = inspection.analysis.scopes[0]
    guard child.kind == .child, let parent = child.parent else { return }
    var rule: InheritanceRule = InheritanceRule(child: child, inspection: inspection)
    // A child that declares such a scope, or provides its seed, stands in for it.
    for (seed, scope) in parent.children.sorted(byRank: \.value)
    where child.children[seed] == nil && child.services[ServiceID(seed)] == nil {
      rule.copy(rule.analysis.scope(scope), into: child)
    }
  }

  private mutating func copy(_ original: ScopeIndex, into parent: ScopeIndex) {
    let scope: ScopeIndex = analysis.addScope(
      original.kind, at: original.location, in: parent, isConfinedToTask: original.isConfinedToTask)
    scope.isInherited = true
    for (service, index) in original.services.sorted(byRank: \.value) {
      let outer: Int? = parent.visible(service)
      guard let node = copy(analysis.node(index), of: original, into: scope, wrapping: outer) else {
        continue
      }
      scope.services[service] = node.index
      let core: Node = analysis.core(of: node)
      if core.scope == scope.index { DuplicateRule.check(core, original: original, under: child, inspection) }
    }
    for (element, members) in original.collections.sorted(byRank: { $0.value[0] }) {
      scope.collections[element] = members.compactMap {
        copy(analysis.node($0), of: original, into: scope, wrapping: nil)?.index
      }
    }
    for (member, decorator) in original.decoratedMembers.sorted(byRank: \.key) {
      let seen: Int = copies[member]?.index ?? child.decoratedMembers[member] ?? member
      scope.decoratedMembers[seen] =
        copy(analysis.node(decorator), of: original, into: scope, wrapping: seen)?.index
    }
    for index in original.children.values.sorted(byRank: { $0 }) { copy(analysis.scope(index), into: scope) }
  }

  /// Copies a node and those of its scope that it decorates. `outer` stands in for one of a scope further out.
  private mutating func copy(
    _ node: Node, of original: ScopeIndex, into scope: ScopeIndex, wrapping outer: Int?
  )
    -> Node?
  {
    guard node.scope == original.index else { return outer.map(analysis.node) }
    let inner: Node? = node.inner.flatMap {
      copy(analysis.node($0), of: original, into: scope, wrapping: outer)
    }
    let made: Node = analysis.addNode(node.declaration, origin: node.origin, in: scope.index, wrapping: inner)
    made.isEager = node.isEager
    made.viewed = node.viewed
    if node.viewed != nil { made.arguments = node.arguments }
    copies[node.index] = made
    return made
  }
}
