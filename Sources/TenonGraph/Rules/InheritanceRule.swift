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
    for scope in parent.orderedChildren.map(inspection.analysis.scope) {
      guard let seed = scope.seed, child.children[seed] == nil,
        child.services.node(for: ServiceID(seed)) == nil
      else { continue }
      rule.copy(scope, into: child)
    }
  }

  private mutating func copy(_ original: ScopeIndex, into parent: ScopeIndex) {
    let scope: ScopeIndex = analysis.addScope(
      original.kind, at: original.location, in: parent, isConfinedToTask: original.isConfinedToTask)
    scope.isInherited = true
    for service in original.services.nodes.sorted(byRank: \.index) {
      guard
        let node = copy(service, of: original, into: scope, wrapping: parent.provider(of: service.identity))
      else { continue }
      scope.services.file(node)
      if node.core.scope == scope.index {
        DuplicateRule.check(node.core, original: original, under: child, inspection)
      }
    }
    for first in original.collections.values.map({ $0[0] }).sorted(byRank: \.index) {
      for member in original.ownMembers(first.identity) {
        if let node = copy(member, of: original, into: scope, wrapping: nil) { scope.addMember(node) }
      }
    }
    for member in Array(original.decoratedMembers.keys).sorted(byRank: { $0 }) {
      let seen: Node = copies[member] ?? child.decoratedMembers[member] ?? analysis.node(member)
      scope.decoratedMembers[seen.index] = original.decoratedMembers[member].flatMap {
        copy($0, of: original, into: scope, wrapping: seen)
      }
    }
    for index in original.orderedChildren { copy(analysis.scope(index), into: scope) }
  }

  /// Copies a node and those of its scope that it decorates. `outer` stands in for one of a scope further out.
  private mutating func copy(
    _ node: Node, of original: ScopeIndex, into scope: ScopeIndex, wrapping outer: Node?
  )
    -> Node?
  {
    guard node.scope == original.index else { return outer }
    let inner: Node? = node.inner.flatMap {
      copy(analysis.node($0), of: original, into: scope, wrapping: outer)
    }
    let made: Node = analysis.add(node.copy(in: scope.index, wrapping: inner))
    made.isEager = node.isEager
    made.viewed = node.viewed
    if node.viewed != nil { made.arguments = node.arguments }
    copies[node.index] = made
    return made
  }
}
