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
  @exclusivity(unchecked) package internal(set) var services: ServiceTable = ServiceTable()
  /// The outermost nodes of the members, of collections and dictionaries, that are declared here.
  @exclusivity(unchecked) var collections: [ServiceID: [Node]] = [:]
  /// For each member of an outer scope that is decorated here, the outermost decorator.
  @exclusivity(unchecked) var decoratedMembers: [Int: Node] = [:]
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
  func provider(of service: ServiceID) -> Node? { provider(of: service.type, key: service.key) }

  func provider(of type: TypeID, key: String?) -> Node? {
    if let node = services.find(type, key: key).node { node } else { parent?.provider(of: type, key: key) }
  }

  /// The members that can be seen here, outer scopes first.
  func members(of element: ServiceID) -> [Node] {
    (parent?.members(of: element) ?? []).map { decoratedMembers[$0.index] ?? $0 } + ownMembers(element)
  }

  @inline(never) func ownMembers(_ element: ServiceID) -> [Node] { collections[element] ?? [] }

  func addMember(_ node: Node) { collections.add(node, to: node.identity) }

  /// The numbers of the nodes that `provider(of:)` and `members(of:)` give.
  package func visible(_ service: ServiceID) -> Int? { provider(of: service)?.index }
  package func members(_ element: ServiceID) -> [Int] { members(of: element).map(\.index) }

  package func isInside(_ other: ScopeIndex) -> Bool { parent?.sees(other) ?? false }

  /// Whether the other is this scope, or one around it.
  func sees(_ other: ScopeIndex) -> Bool { self === other || isInside(other) }

  /// The numbers of the scopes declared directly in it, in the order written.
  var orderedChildren: [Int] { Array(children.values).sorted(byRank: { $0 }) }

  /// Nil for a root or a `child`.
  var seed: TypeID? { if case .declared(let seed) = kind { seed } else { nil } }
}

extension [ServiceID: [Node]] {
  @inline(never) mutating func add(_ node: Node, to service: ServiceID) {
    self[service, default: []].append(node)
  }
}
