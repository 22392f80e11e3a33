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

  /// The registration that an `.alias` was written on.
  struct Viewed {
    let service: ServiceID
    /// Its `origin`, if it is a member, which has no identity to be found by.
    let member: Int?
  }

  /// Its number in the analysis, counting on from the analysis that it extends.
  package let index: Int
  /// The number of its declaration: an index into `Graph.declarations`, plus `Analysis.firstDeclaration`.
  /// A derived value has the number of the registration that it is for.
  package let origin: Int
  package let declaration: Declaration
  /// The number of the scope that it is built against.
  package let scope: Int
  /// For a decorator, the node that it wraps.
  package let inner: Int?
  @exclusivity(unchecked) package internal(set) var lifetime: Lifetime
  /// The types of its run-time arguments. A decorator or an `.alias` passes on those of its service.
  @exclusivity(unchecked) package internal(set) var arguments: [TypeID]
  /// Whether `start()` builds it. Of a decorated service, the outermost node is.
  @exclusivity(unchecked) package internal(set) var isEager: Bool = false
  /// It has been reported as standing in the wrong scope, so what follows from that is not.
  @exclusivity(unchecked) var isMisplaced: Bool = false
  @exclusivity(unchecked) package internal(set) var needs: Needs = []

  /// One for each parameter of the initialiser.
  @exclusivity(unchecked) package internal(set) var bindings: [Binding] = []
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
  @exclusivity(unchecked) var viewed: Viewed? = nil
  /// The longest chain of nodes that starts here.
  @exclusivity(unchecked) var chainLength: Int32 = 1
  /// The longest chain of unshared nodes that building this one runs, itself included.
  @exclusivity(unchecked) var nesting: Int32 = 1

  init(index: Int, origin: Int, declaration: consuming Declaration, scope: Int, wrapping inner: Node?) {
    self.index = index
    self.origin = origin
    self.scope = scope
    self.inner = inner?.index
    arguments = inner?.arguments ?? (declaration.hasModifiers ? declaration.modifiers.arguments : [])
    let isWeak: Bool = declaration.traits.contains(.weak)
    switch declaration.kind {
    case .singleton where declaration.traits.contains(.perArgument),
      .scoped where declaration.traits.contains(.perArgument):
      lifetime = isWeak ? .weakPerArgument : .perArgument
    case .singleton, .scoped: lifetime = isWeak ? .weak : .shared
    case .instance, .seed: lifetime = .shared
    case .transient: lifetime = declaration.traits.contains(.perResolve) ? .perResolve : .transient
    case .alias, .derived: lifetime = .transient
    case .decorator: lifetime = inner?.lifetime ?? .transient
    }
    self.declaration = declaration
  }

  package var service: ServiceID { declaration.service }
  package var location: Diagnostic.Location { declaration.location }

  /// It only passes on a value that exists, or a part of one.
  package var isView: Bool { declaration.kind == .alias || declaration.kind == .derived }

  /// Every node that it uses, now or later.
  package var edges: [Edge] {
    var edges: [Edge] = []
    for binding in bindings { binding.forEachTarget(.initialiser) { edges.append($0) } }
    for binding in injectionBindings.joined() { binding.forEachTarget(.afterInit) { edges.append($0) } }
    for binding in propertyBindings { binding.forEachTarget(.property) { edges.append($0) } }
    return edges
  }

  /// Whether it takes a `Resolver`, whose uses no rule can see.
  package var takesResolver: Bool {
    bindings.contains(where: \.reachesResolver)
      || injectionBindings.joined().contains(where: \.reachesResolver)
  }
}
