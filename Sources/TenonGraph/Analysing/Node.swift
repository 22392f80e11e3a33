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
    case transient
  }

  /// Its number in the analysis, counting on from the analysis that it extends.
  package let index: Int
  /// The number of its declaration: an index into `Graph.declarations`, plus `Analysis.firstDeclaration`.
  package let origin: Int
  package let declaration: Declaration
  /// The number of the scope that it is built against.
  package let scope: Int
  /// For a decorator, the node that it wraps.
  package let inner: Int?
  @exclusivity(unchecked) package internal(set) var lifetime: Lifetime
  /// The types of its run-time arguments. A decorator passes on those of the node that it wraps.
  package let arguments: [TypeID]
  /// Whether `start()` builds it. Of a decorated service, the outermost node is.
  @exclusivity(unchecked) package internal(set) var isEager: Bool = false

  /// One for each parameter of the initialiser.
  @exclusivity(unchecked) package internal(set) var bindings: [Binding] = []
  /// One list for each `.afterInit` call.
  @exclusivity(unchecked) package internal(set) var injectionBindings: [[Binding]] = []
  /// The nodes that must exist before this one is complete, from both of the above.
  @exclusivity(unchecked) package internal(set) var dependencies: [Int] = []
  /// The members of its `.afterInit` cycle, in the order of their initialisers; empty if it is in none.
  @exclusivity(unchecked) package internal(set) var group: [Int] = []
  @exclusivity(unchecked) package internal(set) var needs: Needs = []
  /// The longest chain of nodes that starts here.
  @exclusivity(unchecked) var chainLength: Int = 1
  /// The longest chain of unshared nodes that building this one runs, itself included.
  @exclusivity(unchecked) package internal(set) var nesting: Int = 1
  /// It has been reported as standing in the wrong scope, so what follows from that is not.
  @exclusivity(unchecked) var isMisplaced: Bool = false

  init(index: Int, origin: Int, declaration: Declaration, scope: Int, wrapping inner: Node?) {
    self.index = index
    self.origin = origin
    self.declaration = declaration
    self.scope = scope
    self.inner = inner?.index
    arguments = inner?.arguments ?? declaration.modifiers.arguments
    switch declaration.kind {
    case .singleton, .scoped: lifetime = declaration.traits.contains(.weak) ? .weak : .shared
    case .instance, .seed: lifetime = .shared
    case .transient, .alias, .derived: lifetime = .transient
    case .decorator: lifetime = inner?.lifetime ?? .transient
    }
  }

  package var service: ServiceID { declaration.service }
  package var location: Diagnostic.Location { declaration.location }

  /// Every node that it uses, now or later.
  package var edges: [Edge] {
    var edges: [Edge] = []
    for binding in bindings { binding.forEachTarget(.initialiser) { edges.append($0) } }
    for binding in injectionBindings.joined() { binding.forEachTarget(.afterInit) { edges.append($0) } }
    return edges
  }

  /// Whether it takes a `Resolver`, whose uses no rule can see.
  package var takesResolver: Bool {
    bindings.contains(where: \.reachesResolver)
      || injectionBindings.joined().contains(where: \.reachesResolver)
  }
}
