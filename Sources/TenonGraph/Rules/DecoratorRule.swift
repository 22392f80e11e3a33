/// A decorator stands in the scope of its service, and takes it.
enum DecoratorRule {
  static func unused(_ node: Node, service: ServiceID, in analysis: Analysis) -> Draft {
    node.isMisplaced = true
    let isMember: Bool = node.declaration.traits.contains(.inCollection)
    return Draft([node], absent: service, isCollection: isMember) { reporter in
      let here: ScopeIndex = analysis.scope(node.scope)
      for scope in Array(here.chain) + analysis.scopes {
        guard let target = isMember ? scope.collections[service]?.first : scope.services[service] else {
          continue
        }
        return Diagnostic(
          .misplacedLifetime,
          "\(reporter.quoted(node)) is in \(reporter.name(here)), but its service is in \(reporter.name(scope))",
          at: node.location, notes: ["the service is registered at \(analysis.node(target).location)"],
          fix: "move the decorator into \(reporter.name(scope))")
      }
      let hint: Hint? = reporter.maySearch() ? hint(node, reporter) : nil
      return Diagnostic(
        .unusedDecorator, "\(reporter.quoted(node)) wraps nothing", at: node.location,
        notes: hint.map { [$0.note] } ?? [], fix: hint?.fix ?? "register the service, or remove the decorator"
      )
    }
  }

  static func takesNoInner(_ node: Node) -> Draft {
    Draft([node]) { reporter in
      Diagnostic(
        .arguments, "\(reporter.quoted(node)) does not take the service that it wraps", at: node.location,
        notes: ["its initialiser takes (\(reporter.list(node.declaration.parameters)))"],
        fix:
          "add a parameter of type '\(reporter.name(node.service.type))', or use .overriding() to replace the service"
      )
    }
  }

  private static func hint(_ node: Node, _ reporter: Reporter) -> Hint? {
    let services: [Node] = reporter.analysis.allNodes.filter { $0.declaration.kind != .decorator }
    if let other = services.first(where: { $0.service.type == node.service.type }) {
      return Hint(
        note: "\(reporter.quoted(other)) is registered at \(other.location)",
        fix: "give the decorator the same .named or .inCollection() as that registration")
    }
    return services.first { reporter.analysis.types.conforms(node.service.type, to: $0.service.type) }.map {
      Hint(
        note: "\(reporter.quoted($0)) is registered at \($0.location)",
        fix: "name that type, as in Decorator(\(reporter.metatype($0.service.type)), …)")
    }
  }
}
