/// Finds what fills one parameter, property or request, in whatever form it asks. The rules decide what to refuse.
final class Binder {
  let use: Use
  private let analysis: Analysis
  private let scopes: ScopeRule
  /// A `.using` value, which stands in for the registration of its type.
  var preset: (type: TypeID, binding: Binding)? = nil
  var allowsNil: Bool = false
  var allowsEmpty: Bool = false

  @inline(never) init(
    for node: Node?, _ parameter: ServiceID, at location: Diagnostic.Location, _ scopes: ScopeRule
  ) {
    use = Use(node: node, parameter: parameter, location: location)
    analysis = scopes.analysis
    self.scopes = scopes
  }

  func bind(_ type: TypeID, arguments: [TypeID] = [], in scope: ScopeIndex) throws(Refusal) -> Binding {
    let service: ServiceID = ServiceID(type, key: use.parameter.key)
    if let preset {
      if preset.type == type { return preset.binding }
    } else if let target = inner(for: service) ?? scope.provider(of: service) {
      try ArgumentRule.check(arguments, against: target, for: use)
      return .node(target.index)
    } else {
      try scopes.checkNotCaptive(service, isMember: false, in: scope, for: use)
    }

    let shape: TypeShape = analysis.types.shape(of: type)
    switch shape {
    case .plain: return .node(try MissingRule.provider(of: service, in: scope))
    case .optional(let wrapped):
      do {
        return .present(try bind(wrapped, arguments: arguments, in: scope))
      } catch {
        guard allowsNil, error.isAbsence else { throw error }
        return .absent
      }
    case .array, .dictionary, .lazy, .provider, .scopeFactory, .resolver:
      try ArgumentRule.checkNone(arguments, to: type, for: use)
    }
    switch shape {
    case .lazy(let wrapped): return .lazy(try bind(wrapped, in: scope))
    case .provider(let wrapped, let arguments):
      return .provider(try bind(wrapped, arguments: arguments, in: scope))
    case .scopeFactory(let seed, let root):
      let child: Int = try ScopeRule.scope(openedBy: seed, from: scope, for: use)
      return .scopeFactory(scope: child, root: try bind(root, in: analysis.scope(child)))
    case .array(let element) where preset != nil: return .collection([try bind(element, in: scope)])
    case .array, .dictionary: return try bindMembers(of: service, in: scope)
    case .plain, .optional, .resolver: return .resolver
    }
  }

  private func bindMembers(of service: ServiceID, in scope: ScopeIndex) throws(Refusal) -> Binding {
    guard preset == nil, let group = MemberGroup(service, in: analysis.types) else {
      return .node(try MissingRule.provider(of: service, in: scope))
    }
    func members(_ element: ServiceID) -> [Node] {
      scope.members(of: element).filter { group.includes($0.core) }
    }
    let exact: [Node] = members(group.elements[0])
    let found: [Node] = exact.isEmpty && group.elements.count > 1 ? members(group.elements[1]) : exact
    if found.isEmpty {
      for element in group.elements {
        try scopes.checkNotCaptive(element, isMember: true, in: scope, for: use)
      }
    }
    if !allowsEmpty { try MissingRule.checkNotEmpty(found, of: group, in: scope) }

    let handle: TypeShape = exact.isEmpty ? analysis.types.shape(of: group.elements[0].type) : .plain
    guard let keyType = group.keyType else {
      var bindings: [Binding] = []
      for member in found.sorted(byRank: \.core.modifiers.order) {
        bindings.append(try bind(member, as: handle))
      }
      return .collection(bindings)
    }
    var entries: [Binding.Entry] = []
    var positions: [[AnyHashable]: Int] = [:]
    for member in found {
      let core: Node = member.core
      for (number, key) in core.modifiers.dictionaryKeys.enumerated() where key.type == keyType {
        let entry: Binding.Entry = Binding.Entry(
          member: core.index, key: number, value: try bind(member, as: handle))
        // A later member with the same key is an override.
        let position: Int = key.identity.flatMap { positions[$0] } ?? entries.count
        if let identity = key.identity { positions[identity] = position }
        if position == entries.count { entries.append(entry) } else { entries[position] = entry }
      }
    }
    return .dictionary(entries)
  }

  private func bind(_ member: Node, as handle: TypeShape) throws(Refusal) -> Binding {
    if case .provider(_, let arguments) = handle {
      try ArgumentRule.check(arguments, against: member, for: use)
      return .provider(.node(member.index))
    }
    try ArgumentRule.check([], against: member, for: use)
    return if case .lazy = handle { .lazy(.node(member.index)) } else { .node(member.index) }
  }

  /// Within a decorator, its own type means the value that it wraps.
  private func inner(for service: ServiceID) -> Node? {
    guard let user = use.node, let inner = user.inner else { return nil }
    return service.key == nil && service.type == user.service.type ? analysis.node(inner) : nil
  }
}
