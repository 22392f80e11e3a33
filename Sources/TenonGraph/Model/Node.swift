/// One thing to build: a declaration, placed in a scope, with its parameters bound.
///
/// A decorated service is a chain of nodes, and an override of several scopes has a node in each.
/// Sendable because only `Analysis.init` writes to it.
package final class Node: @unchecked Sendable {
  package enum Lifetime: Sendable, Hashable {
    /// One for each open instance of its scope.
    case shared
    /// Shared while someone holds it.
    case weak
    /// As `shared`, for each distinct run-time argument.
    case perArgument
    /// As `weak`, for each distinct run-time argument.
    case weakPerArgument
    /// One for each outermost request.
    case perResolve
    case transient
  }

  /// Its number in the analysis, counting on from the analysis that it extends. Until it has one, its place in its roster.
  @exclusivity(unchecked) package internal(set) var index: Int = 0
  /// The number of its declaration: an index into `Graph.declarations`, plus `Analysis.firstDeclaration`.
  /// A derived value has the number of the registration that it is for.
  package let origin: Int
  package let declaration: Declaration
  /// The type that it is filed under: its service's, or for a failable initialiser the one that was meant, so that
  /// its users are not reported too.
  let filedType: TypeID
  /// The number of the scope that it is built against.
  package let scope: Int
  /// For a decorator, the node that it wraps.
  package let inner: Int?
  private let innermost: Node?
  /// False for the usual registration, which most rules need not look at.
  package let isUnusual: Bool
  @exclusivity(unchecked) package internal(set) var lifetime: Lifetime
  /// The types of its run-time arguments. A decorator or an `.alias` passes on those of its service.
  @exclusivity(unchecked) package internal(set) var arguments: [TypeID]
  /// Whether `start()` builds it. Of a decorated service, the outermost node is.
  @exclusivity(unchecked) package internal(set) var isEager: Bool = false
  /// It has been reported as standing in the wrong scope, so what follows from that is not.
  @exclusivity(unchecked) var isMisplaced: Bool = false
  /// It is a fallback that gives way, or a repeat that has been reported.
  @exclusivity(unchecked) var isLeftOut: Bool = false
  @exclusivity(unchecked) package internal(set) var needs: Needs = .nothing

  /// Nil while each parameter is simply its dependency, which saves the usual node an array.
  @exclusivity(unchecked) var specialBindings: [Binding]? = nil
  /// One list for each `.afterInit` call.
  @exclusivity(unchecked) package internal(set) var injectionBindings: [[Binding]] = []
  /// One for each of `Modifiers.properties`.
  @exclusivity(unchecked) package internal(set) var propertyBindings: [Binding] = []
  /// The nodes that must exist before this one is complete.
  @exclusivity(unchecked) package internal(set) var dependencies: [Int] = []
  /// The members of its `.afterInit` loop, in the order of their initialisers; empty if it is in none.
  @exclusivity(unchecked) package internal(set) var group: [Int] = []
  /// The nodes of its scope that `.closing(after:)` names.
  @exclusivity(unchecked) package internal(set) var closesAfter: [Int] = []
  /// For a derived value, its position in the `Modifiers.choices` of its registration.
  @exclusivity(unchecked) package internal(set) var choice: Int? = nil
  /// For an `.alias`, the registration that it was written on.
  @exclusivity(unchecked) var viewed: Node? = nil
  /// The longest chain of nodes that starts here.
  @exclusivity(unchecked) var chainLength: Int = 1
  /// The longest chain of unshared nodes that building this one runs, itself included.
  @exclusivity(unchecked) var nesting: Int = 1

  init(
    _ declaration: consuming Declaration, filedAs type: TypeID, origin: Int, scope: Int,
    wrapping inner: Node? = nil
  ) {
    self.origin = origin
    self.scope = scope
    self.inner = inner?.index
    filedType = type
    innermost = inner?.core
    isUnusual = declaration.isUnusual
    arguments = inner?.arguments ?? (isUnusual ? declaration.modifiers.arguments : [])
    lifetime = inner?.lifetime ?? Lifetime(declaration.kind, declaration.traits)
    self.declaration = declaration
  }

  /// Another node for the same declaration.
  @inline(never) func copy(in scope: Int, wrapping inner: Node? = nil) -> Node {
    Node(declaration, filedAs: filedType, origin: origin, scope: scope, wrapping: inner)
  }

  package var service: ServiceID { declaration.service }
  package var location: Diagnostic.Location { declaration.location }
  package var kind: Declaration.Kind { declaration.kind }
  package var traits: Declaration.Traits { declaration.traits }
  package var modifiers: Modifiers { _read { yield declaration.modifiers } }

  /// One for each parameter of the initialiser.
  package var bindings: [Binding] { @inline(never) get { specialBindings ?? dependencies.map(Binding.node) } }

  package func binding(at position: Int) -> Binding {
    if let specialBindings { specialBindings[position] } else { .node(dependencies[position]) }
  }

  /// What it is filed under.
  package var identity: ServiceID { ServiceID(filedType, key: declaration.service.key) }

  /// The node under all of a service's decorators.
  var core: Node { innermost ?? self }

  var isMember: Bool { @inline(never) get { isUnusual && declaration.isMember } }
  var isOptional: Bool { filedType.rawValue != declaration.service.type.rawValue }

  /// It only passes on a value that exists, or a part of one.
  package var isView: Bool { kind == .alias || kind == .derived }

  /// Whether it has any of these traits.
  package func has(_ traits: Declaration.Traits) -> Bool {
    declaration.traits.rawValue & traits.rawValue != 0
  }

  @inline(never) func isOnLine(of other: Node) -> Bool { location == other.location }

  /// Every node that it uses, now or later.
  package var edges: [Edge] {
    var edges: [Edge] = []
    for binding in bindings { binding.addEdges(.initialiser, to: &edges) }
    for list in injectionBindings { for binding in list { binding.addEdges(.afterInit, to: &edges) } }
    for binding in propertyBindings { binding.addEdges(.property, to: &edges) }
    return edges
  }

  /// Whether it takes a `Resolver`, whose uses no rule can see.
  package var takesResolver: Bool {
    bindings.contains(where: \.reachesResolver)
      || injectionBindings.contains { $0.contains(where: \.reachesResolver) }
  }
}

extension Node.Lifetime {
  fileprivate init(_ kind: Declaration.Kind, _ traits: Declaration.Traits) {
    switch kind {
    case .singleton, .scoped:
      let isWeak: Bool = traits.contains(.weak)
      self =
        traits.contains(.perArgument) ? (isWeak ? .weakPerArgument : .perArgument) : isWeak ? .weak : .shared
    case .instance, .seed: self = .shared
    case .transient: self = traits.contains(.perResolve) ? .perResolve : .transient
    case .alias, .derived, .decorator: self = .transient
    }
  }
}
