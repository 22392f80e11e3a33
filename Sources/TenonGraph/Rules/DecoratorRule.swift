/// Wraps services in their decorators. A decorator must find its service, in its own scope or further out, and take it.
struct DecoratorRule {
  private let scope: ScopeIndex
  private let isForTesting: Bool
  private let inspection: Inspection
  private var analysis: Analysis { inspection.analysis }

  /// The scopes around this one are done.
  init(in scope: ScopeIndex, isForTesting: Bool, _ inspection: Inspection) {
    self.scope = scope
    self.isForTesting = isForTesting
    self.inspection = inspection
  }

  /// Decorators belong to the identity, so an override in an inner scope is wrapped as the outer service is.
  func rewrap(overridesOf services: Set<ServiceID>, leavingOut own: [Node]) {
    let overrides: [Node] = services.compactMap(scope.services.node)
    for override in overrides.sorted(byRank: \.index) {
      guard let hidden = scope.parent?.provider(of: override.identity) else { continue }
      var outermost: Node = override
      for layer in analysis.layers(of: hidden).reversed()
      where layer.inner != nil && !own.contains(where: { $0.origin == layer.origin }) {
        outermost = wrap(outermost, in: layer)
      }
      scope.services.file(outermost)
    }
  }

  /// `isReplaced` says that an override has replaced the service, or the whole collection.
  func apply(_ decorator: Node, isReplaced: Bool) {
    let service: ServiceID = decorator.identity
    let keys: [Modifiers.DictionaryKey] = decorator.modifiers.dictionaryKeys
    var isUsed: Bool = decorator.isMember && isReplaced
    func wrapped(_ inner: Node) -> Node {
      guard
        keys.isEmpty
          || inner.core.modifiers.dictionaryKeys.contains(where: { keys.contains(where: $0.matches) })
      else { return inner }
      isUsed = true
      return wrap(inner, in: decorator)
    }
    if !decorator.isMember {
      if let inner = scope.provider(of: service) { scope.services.file(wrapped(inner)) }
    } else if let members = scope.collections[service] {
      scope.collections[service] = members.map(wrapped)
    }
    if decorator.isMember && !isUsed {
      for member in scope.parent?.members(of: service) ?? [] {
        scope.decoratedMembers[member.index] = wrapped(scope.decoratedMembers[member.index] ?? member)
      }
    }
    guard !isUsed else { return }
    reportUnused(analysis.add(decorator.copy(in: scope.index)))
  }

  /// Checks a node whose parameters are bound.
  static func checkTakesInner(_ node: Node, _ inspection: Inspection) {
    guard let inner = node.inner, !node.has(.unreadParameters),
      !node.edges.contains(where: { $0.target == inner }), !node.bindings.contains(.broken),
      !node.isOptional
    else { return }
    let isInRoot: Bool = inspection.analysis.scope(node.scope).kind.isRoot
    let kind: Declaration.Kind = node.lifetime == .transient ? .transient : isInRoot ? .singleton : .scoped
    inspection.report(.arguments, at: node) { reporter in
      (
        "\(reporter.quoted(node)) does not take the service that it wraps",
        ["its initialiser takes (\(reporter.list(node.declaration.parameters)))"],
        "add a parameter of type '\(reporter.name(node.service.type))', or replace the service: write "
          + "\(kind.spelling)(…).overriding() in place of the Decorator"
      )
    }
  }

  /// An alias lives as long as the service that it is a view of, and so do its decorators.
  static func shareDecoratorsOfAliases(in analysis: Analysis) {
    func lifetime(behind start: Node) -> Node.Lifetime {
      var node: Node = start
      for _ in 0..<Limits.nesting where node.lifetime == .transient {
        let isView: Bool = node.kind == .alias && node.dependencies.count == 1
        guard let next = node.inner ?? (isView ? node.dependencies.first : nil) else { break }
        node = analysis.node(next)
      }
      return node.lifetime
    }
    for node in analysis.unusual where node.inner != nil && node.lifetime == .transient {
      switch lifetime(behind: node) {
      case .shared: node.lifetime = .shared
      case .perArgument: node.lifetime = .perArgument
      case .perResolve: node.lifetime = .perResolve
      case .weak, .weakPerArgument, .transient: break
      }
    }
  }

  private func wrap(_ inner: Node, in decorator: Node) -> Node {
    // A decorator cannot itself be overridden, so a test that replaces the service is rid of a live one too.
    if isForTesting && inner.core.has([.inOverrides, .standIn]) && decorator.has(.live) { return inner }
    let node: Node = analysis.add(decorator.copy(in: scope.index, wrapping: inner))
    if inner.scope == scope.index { (node.isEager, inner.isEager) = (inner.isEager, false) }
    return node
  }

  private func reportUnused(_ node: Node) {
    node.isMisplaced = true
    inspection.report(
      Draft([node], absent: node.identity, isCollection: node.isMember) { [here = scope] reporter in
        let analysis: Analysis = reporter.analysis
        guard reporter.maySearch() else { return Self.wrapsNothing(node, hint: nil, reporter) }
        for scope in analysis.scopes where !here.sees(scope) {
          let service: ServiceID = node.identity
          guard
            let target = node.isMember ? scope.ownMembers(service).first : scope.services.node(for: service)
          else {
            continue
          }
          return Diagnostic(
            .misplacedLifetime,
            "\(reporter.quoted(node)) is in \(reporter.name(here)), but its service is in \(reporter.name(scope))",
            at: node.location, notes: ["the service is registered at \(target.location)"],
            fix: scope.isInside(here)
              ? "move the decorator into \(reporter.name(scope))"
              : "move the service \(reporter.moving(target, inSightOf: here)), "
                + "or the decorator and what it needs into \(reporter.name(scope))"
          )
        }
        return Self.wrapsNothing(node, hint: Self.hint(node, reporter), reporter)
      })
  }

  private static func wrapsNothing(_ node: Node, hint: Hint?, _ reporter: Reporter) -> Diagnostic {
    Diagnostic(
      .unusedDecorator, "\(reporter.quoted(node)) wraps nothing", at: node.location,
      notes: hint.map { [$0.note] } ?? [], fix: hint?.fix ?? "register the service, or remove the decorator")
  }

  private static func hint(_ node: Node, _ reporter: Reporter) -> Hint? {
    let services: [Node] = reporter.analysis.allNodes.filter {
      $0.kind != .decorator && $0.kind != .derived
    }
    if let other = services.first(where: { $0.service.type == node.service.type }) {
      return Hint(
        note: "\(reporter.quoted(other)) is registered at \(other.location)",
        fix: other.modifiers.dictionaryKeys.isEmpty
          ? "give the decorator the same .named or .inCollection() as that registration"
          : "give the decorator the same .named and .inDictionary(as:) as that registration")
    }
    return services.first { reporter.analysis.types.conforms(node.service.type, to: $0.service.type) }.map {
      Hint(
        note: "\(reporter.quoted($0)) is registered at \($0.location)",
        fix: "name that type, as in Decorator(\(reporter.metatype($0.service.type)), …)")
    }
  }
}
