/// Everything that one container, or one `child`, declares: the input of the rules.
package struct Graph: Sendable {
  package enum ScopeKind: Sendable, Hashable {
    case root
    case child
    case declared(seed: TypeID)

    package var isRoot: Bool { if case .root = self { true } else { false } }
  }

  package struct Scope: Sendable {
    package let kind: ScopeKind
    /// An index into `scopes`; nil for the first.
    package let parent: Int?
    package let location: Diagnostic.Location
    /// One of its blocks says `.confinedToTask()`.
    package var isConfinedToTask: Bool = false
    /// The scopes declared directly in it, by seed.
    fileprivate var children: [TypeID: Int] = [:]
  }

  /// The first is the container's own scope. A parent comes before its children.
  package private(set) var scopes: [Scope]
  /// In the order written, with those of `overrides:` last.
  package var declarations: [Declaration] = []
  package let types: any TypeCatalog
  /// Whether `.live()` services are refused, as in `Container(testing:)`.
  package var isForTesting: Bool = false

  package init(_ kind: ScopeKind = .root, types: any TypeCatalog, at location: Diagnostic.Location) {
    self.types = types
    scopes = [Scope(kind: kind, parent: nil, location: location)]
    if case .declared(let seed) = kind { declareSeed(seed, at: location) }
  }

  /// The index of a `Scope` block. Blocks with the same seed and parent share one; the first declares the seed.
  package mutating func scope(seed: TypeID, in parent: Int, at location: Diagnostic.Location) -> Int {
    if let known = scopes[parent].children[seed] { return known }
    scopes[parent].children[seed] = scopes.count
    scopes.append(Scope(kind: .declared(seed: seed), parent: parent, location: location))
    declareSeed(seed, at: location)
    return scopes.count - 1
  }

  package mutating func confineToTask(_ scope: Int) { scopes[scope].isConfinedToTask = true }

  private mutating func declareSeed(_ seed: TypeID, at location: Diagnostic.Location) {
    declarations.append(
      Declaration(.seed, ServiceID(seed), scope: scopes.count - 1, at: location, isolation: .nonisolated))
  }
}
