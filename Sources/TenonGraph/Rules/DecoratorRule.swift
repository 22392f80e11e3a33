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
  func rewrap(overridesOf services: Set<ServiceID>, leavingOut own: Set<Int>) {
    let overridden: [(service: ServiceID, node: Int)] =
      services
      .compactMap { service in scope.services[service].map { (service, $0) } }.sorted(byRank: { $0.1 })
    for (service, node) in overridden {
      guard let hidden = scope.parent?.visible(service) else { continue }
      let layers: [Node] = analysis.layers(of: analysis.node(hidden)).dropLast().reversed()
      let outermost: Int = layers.filter { !own.contains($0.origin) }.reduce(node) {
        wrap($0, in: $1.declaration, origin: $1.origin)
      }
      scope.services[service] = outermost
    }
  }

  /// `isReplaced` says that an override has replaced the service, or the whole collection.
  func apply(_ decorator: Declaration, origin: Int, to service: ServiceID, isReplaced: Bool) {
    var isUsed: Bool = decorator.isMember && isReplaced
    func wrapped(_ inner: Int) -> Int {
      let keys: [[AnyHashable]?] = decorator.modifiers.dictionaryKeys.map(\.identity)
      let memberKeys: [Modifiers.DictionaryKey] = analysis.core(of: analysis.node(inner)).declaration
        .modifiers
        .dictionaryKeys
      guard keys.isEmpty || memberKeys.contains(where: { keys.contains($0.identity) }) else { return inner }
      isUsed = true
      return wrap(inner, in: decorator, origin: origin)
    }
    if !decorator.isMember {
      if let inner = scope.visible(service) { scope.services[service] = wrapped(inner) }
    } else if let members = scope.collections[service] {
      scope.collections[service] = members.map(wrapped)
    }
    if decorator.isMember && !isUsed {
      for member in scope.parent?.members(service) ?? [] {
        scope.decoratedMembers[member] = wrapped(scope.decoratedMembers[member] ?? member)
      }
    }
    guard !isUsed else { return }
    reportUnused(analysis.addNode(decorator, origin: origin, in: scope.index), service: service)
  }

  /// Checks a node whose parameters are bound.
  static func checkTakesInner(_ node: Node, _ inspection: Inspection) {
    guard let inner = node.inner, !node.declaration.traits.contains(.unreadParameters),
      !node.edges.contains(where: { $0.target == inner }), !node.bindings.contains(.broken),
      !inspection.analysis.types.isOptional(node.service.type)
    else { return }
    let isInRoot: Bool = inspection.analysis.scope(node.scope).kind == .root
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
        let isView: Bool = node.declaration.kind == .alias && node.dependencies.count == 1
        guard let next = node.inner ?? (isView ? node.dependencies.first : nil) else { break }
        node = analysis.node(next)
      }
      return node.lifetime
    }
    for node in analysis.nodes where node.inner != nil && node.lifetime == .transient {
      switch lifetime(behind: node) {
      case .shared: node.lifetime = .shared
      case .perArgument: node.lifetime = .perArgument
      case .perResolve: node.lifetime = .perResolve
      case .weak, .weakPerArgument, .transient: break
      }
    }
  }

  private func wrap(_ index: Int, in decorator: Declaration, origin: Int) -> Int {
    let inner: Node = analysis.node(index)
    // A decorator cannot itself be overridden, so a test that replaces the service is rid of a live one too.
    let isFaked: Bool = !analysis.core(of: inner).declaration.traits.isDisjoint(with: [
      .inOverrides, .standIn,
    ])
    if isForTesting && isFaked && decorator.traits.contains(.live) { return index }
    let node: Node = analysis.addNode(decorator, origin: origin, in: scope.index, wrapping: inner)
    if inner.scope == scope.index { (node.isEager, inner.isEager) = (inner.isEager, false) }
    return node.index
  }

  private func reportUnused(_ node: Node, service: ServiceID) {
    node.isMisplaced = true
    let isMember: Bool = node.declaration.isMember
    inspection.report(
      Draft([node], absent: service, isCollection: isMember) { [here = scope] reporter in
        let analysis: Analysis = reporter.analysis
        guard reporter.maySearch() else { return Self.wrapsNothing(node, hint: nil, reporter) }
        for scope in analysis.scopes where scope !== here && !here.isInside(scope) {
          guard let target = isMember ? scope.collections[service]?.first : scope.services[service] else {
            continue
          }
          return Diagnostic(
            .misplacedLifetime,
            "\(reporter.quoted(node)) is in \(reporter.name(here)), but its service is in \(reporter.name(scope))",
            at: node.location, notes: ["the service is registered at \(analysis.node(target).location)"],
            fix: scope.isInside(here)
              ? "move the decorator into \(reporter.name(scope))"
              : "move the service \(reporter.moving(analysis.node(target), inSightOf: here)), "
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
      $0.declaration.kind != .decorator && $0.declaration.kind != .derived
    }
    if let other = services.first(where: { $0.service.type == node.service.type }) {
      return Hint(
        note: "\(reporter.quoted(other)) is registered at \(other.location)",
        fix: other.declaration.modifiers.dictionaryKeys.isEmpty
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
