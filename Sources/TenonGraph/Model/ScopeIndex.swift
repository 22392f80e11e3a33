/// What one scope provides. Sendable because only `Analysis.init` writes to it.
package final class ScopeIndex: @unchecked Sendable {
  /// Its number in the analysis, counting on from the analysis that it extends.
  package let index: Int
  package let kind: Graph.ScopeKind
  package let location: Diagnostic.Location
  package let parent: ScopeIndex?
  /// How many scopes lie around it.
  package let level: Int
  package let isConfinedToTask: Bool
  /// It is a `child`'s copy of a scope that the container around it declares.
  @exclusivity(unchecked) package internal(set) var isInherited: Bool = false
  /// The scopes declared directly in it, by seed.
  @exclusivity(unchecked) package internal(set) var children: [TypeID: Int] = [:]
  /// The outermost node of each service that is declared or decorated here.
  @exclusivity(unchecked) package internal(set) var services: [ServiceID: Int] = [:]
  /// The outermost nodes of the members, of collections and dictionaries, that are declared here.
  @exclusivity(unchecked) package internal(set) var collections: [ServiceID: [Int]] = [:]
  /// For each member of an outer scope that is decorated here, the outermost decorator.
  @exclusivity(unchecked) var decoratedMembers: [Int: Int] = [:]
  /// Every node built against this scope, dependencies first.
  @exclusivity(unchecked) package internal(set) var nodes: [Int] = []

  init(
    index: Int, kind: Graph.ScopeKind, location: Diagnostic.Location, parent: ScopeIndex?,
    isConfinedToTask: Bool
  ) {
    self.index = index
    self.kind = kind
    self.location = location
    self.parent = parent
    self.isConfinedToTask = isConfinedToTask
    level = parent.map { $0.level + 1 } ?? 0
  }

  /// This scope, then each one around it.
  package var chain: some Sequence<ScopeIndex> { sequence(first: self, next: \.parent) }

  /// The node that provides a service here.
  package func visible(_ service: ServiceID) -> Int? { services[service] ?? parent?.visible(service) }

  /// The members that can be seen here, outer scopes first.
  package func members(_ element: ServiceID) -> [Int] {
    (parent?.members(element) ?? []).map { decoratedMembers[$0] ?? $0 } + (collections[element] ?? [])
  }

  package func isInside(_ other: ScopeIndex) -> Bool { chain.dropFirst().contains { $0 === other } }
}
