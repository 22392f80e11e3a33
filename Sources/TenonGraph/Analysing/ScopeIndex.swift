/// What one scope provides. Sendable because only `Analysis.init` writes to it.
package final class ScopeIndex: @unchecked Sendable {
  /// Its number in the analysis, counting on from the analysis that it extends.
  package let index: Int
  package let kind: Graph.ScopeKind
  package let location: Diagnostic.Location
  package let parent: ScopeIndex?
  /// The scopes declared directly in it, by seed.
  @exclusivity(unchecked) package internal(set) var children: [TypeID: Int] = [:]
  /// The outermost node of each service declared here.
  @exclusivity(unchecked) package internal(set) var services: [ServiceID: Int] = [:]
  /// The outermost nodes of the collection members declared here, by the identity of an element.
  @exclusivity(unchecked) package internal(set) var collections: [ServiceID: [Int]] = [:]
  /// Every node built against this scope, dependencies first.
  @exclusivity(unchecked) package internal(set) var nodes: [Int] = []

  init(index: Int, kind: Graph.ScopeKind, location: Diagnostic.Location, parent: ScopeIndex?) {
    self.index = index
    self.kind = kind
    self.location = location
    self.parent = parent
  }

  /// This scope, then each one around it.
  package var chain: some Sequence<ScopeIndex> { sequence(first: self, next: \.parent) }

  /// The node that provides a service here.
  package func visible(_ service: ServiceID) -> Int? {
    var scope: ScopeIndex? = self
    while let current = scope {
      if let node = current.services[service] { return node }
      scope = current.parent
    }
    return nil
  }

  /// The members of a collection, outer scopes first.
  func members(_ element: ServiceID) -> [Int] {
    chain.reversed().flatMap { $0.collections[element] ?? [] }
  }

  func isInside(_ other: ScopeIndex) -> Bool { chain.dropFirst().contains { $0 === other } }
}
