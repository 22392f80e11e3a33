/// A use of a container, such as `resolve(X.self, with: a)`.
package struct Request: Sendable, Hashable {
  package enum Answer: Sendable {
    case bound(Binding)
    case refused(Draft)
  }

  package let service: ServiceID
  package let arguments: [TypeID]
  /// Whether an optional may come out absent.
  package let allowsNil: Bool

  package init(_ service: ServiceID, arguments: [TypeID] = [], allowsNil: Bool = true) {
    self.service = service
    self.arguments = arguments
    self.allowsNil = allowsNil
  }

  package func answer(in scope: Int, of analysis: Analysis, at location: Diagnostic.Location) -> Answer {
    let binder: Binder = Binder(for: nil, service, at: location, ScopeRule(analysis))
    binder.allowsNil = allowsNil
    do {
      return .bound(try binder.bind(service.type, arguments: arguments, in: analysis.scope(scope)))
    } catch {
      switch error {
      case .missing(let absence, let scope):
        return .refused(MissingRule.draft(absence, in: scope, uses: [binder.use]))
      case .unknownScope(let draft), .other(let draft): return .refused(draft)
      case .consequence: preconditionFailure("only a service can be captive")
      }
    }
  }

  /// For a request that is refused: the type that it needs, if no scope provides that, and how a value of it would be bound.
  package func openDependency(in scope: Int, of analysis: Analysis) -> (type: TypeID, binding: Binding)? {
    guard let type = analysis.types.layers(of: service.type).last,
      !analysis.allNodes.contains(where: { $0.service == ServiceID(type, key: service.key) })
    else { return nil }
    let binder: Binder = Binder(for: nil, service, at: analysis.scope(scope).location, ScopeRule(analysis))
    binder.preset = (type, .value(0))
    return (try? binder.bind(service.type, in: analysis.scope(scope))).map { (type, $0) }
  }

  /// The problem with entering a scope that is not declared directly in the given one.
  package static func unknownScope(seed: TypeID, in scope: ScopeIndex, at location: Diagnostic.Location)
    -> Draft
  {
    ScopeRule.unknown(
      seed: seed, from: scope, use: Use(node: nil, parameter: ServiceID(seed), location: location))
  }
}
