/// Finds what fills one parameter, or one request.
struct Binder {
  enum Failure: Error {
    /// `isCollection` says that the service was wanted as the element of an array.
    case missing(ServiceID, isCollection: Bool, scope: ScopeIndex)
    case captive(Node)
    case unknownScope(seed: TypeID, from: ScopeIndex)
    case arguments(target: Node, given: [TypeID])
    /// Arguments were given for a form that is not one service.
    case takesNoArguments(TypeID, given: [TypeID])
  }

  let analysis: Analysis
  /// The node whose parameter this is; nil for a request.
  var user: Node? = nil
  var key: String? = nil
  /// A `.using(value:)`, which stands in for the registration of its type.
  var preset: (type: TypeID, binding: Binding)? = nil
  var allowsNil: Bool = false
  var allowsEmpty: Bool = false

  func bind(_ type: TypeID, arguments: [TypeID] = [], in scope: ScopeIndex) throws(Failure) -> Binding {
    let service: ServiceID = ServiceID(type, key: key)
    if let preset {
      if preset.type == type { return preset.binding }
    } else if let target = inner(for: service) ?? scope.visible(service) {
      let node: Node = analysis.node(target)
      guard node.arguments == arguments else { throw .arguments(target: node, given: arguments) }
      return .node(target)
    } else if let hidden = inside(scope, { $0.services[service] }) {
      throw .captive(hidden)
    }

    let shape: TypeShape = analysis.types.shape(of: type)
    if case .optional(let wrapped) = shape {
      do {
        return .present(try bind(wrapped, arguments: arguments, in: scope))
      } catch {
        guard allowsNil, error.isAbsence else { throw error }
        return .absent
      }
    }
    guard shape == .plain || arguments.isEmpty else { throw .takesNoArguments(type, given: arguments) }
    switch shape {
    case .plain, .optional: throw .missing(service, isCollection: false, scope: scope)
    case .array(let element): return try bindCollection(of: element, in: scope)
    case .lazy(let wrapped): return .lazy(try bind(wrapped, in: scope))
    case .provider(let wrapped, let arguments):
      return .provider(try bind(wrapped, arguments: arguments, in: scope))
    case .scopeFactory(let seed, let root):
      guard let child = scope.children[seed] else { throw .unknownScope(seed: seed, from: scope) }
      return .scopeFactory(scope: child, root: try bind(root, in: analysis.scope(child)))
    case .resolver: return .resolver
    }
  }

  private func bindCollection(of type: TypeID, in scope: ScopeIndex) throws(Failure) -> Binding {
    if preset != nil { return .collection([try bind(type, in: scope)]) }
    let element: ServiceID = ServiceID(type, key: key)
    let members: [Int] = scope.members(element)
    if let member = members.lazy.map(analysis.node).first(where: { !$0.arguments.isEmpty }) {
      throw .arguments(target: member, given: [])
    }
    if members.isEmpty {
      if let hidden = inside(scope, { $0.collections[element]?.first }) { throw .captive(hidden) }
      guard allowsEmpty else { throw .missing(element, isCollection: true, scope: scope) }
    }
    return .collection(members.map(Binding.node))
  }

  /// Within a decorator, its own type means the value that it wraps.
  private func inner(for service: ServiceID) -> Int? {
    service.key == nil && service.type == user?.service.type ? user?.inner : nil
  }

  /// What a scope inside this one provides. A request is not a service, so it cannot be captive.
  private func inside(_ scope: ScopeIndex, _ lookUp: (ScopeIndex) -> Int?) -> Node? {
    guard user != nil else { return nil }
    for other in analysis.scopes {
      if let node = lookUp(other), other.isInside(scope) { return analysis.node(node) }
    }
    return nil
  }
}

/// A parameter or a request that could not be bound.
struct Use {
  let node: Node?
  let parameter: ServiceID
  let location: Diagnostic.Location
}

extension Binder.Failure {
  var isAbsence: Bool {
    switch self {
    case .missing, .unknownScope: true
    case .captive, .arguments, .takesNoArguments: false
    }
  }

  /// Only `missing` gathers several uses.
  func draft(for uses: [Use]) -> Draft {
    switch self {
    case .missing(let service, let isCollection, let scope):
      MissingRule.draft(service, isCollection: isCollection, scope: scope, uses: uses)
    case .captive(let target): ScopeRule.captive(target, use: uses[0])
    case .unknownScope(let seed, let scope): ScopeRule.unknown(seed: seed, from: scope, use: uses[0])
    case .arguments(let target, let given): ArgumentRule.mismatch(target, given: given, use: uses[0])
    case .takesNoArguments(let type, let given): ArgumentRule.notOneService(type, given: given, use: uses[0])
    }
  }
}
