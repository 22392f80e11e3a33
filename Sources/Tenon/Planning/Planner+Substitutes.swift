extension Planner {
  /// Replaces each `.live()` service that is in force, and optionally each missing one, for which there is a stand-in.
  mutating func substitute(fillingOpenDependencies: Bool, with standIn: (Any.Type) -> (any Sendable)?) {
    func blueprint(for declaration: Declaration) -> Blueprint? {
      func convert<Service>(to _: Service.Type) -> Box? {
        standIn(Service.self).flatMap { $0 as? Service }.map { Box($0) }
      }
      return _openExistential(ValueType(declaration.service.type).type, do: convert).map {
        Blueprint(declaration, copying: $0)
      }
    }

    let inForce: Set<Int> = Set(analyse().nodes.map(\.origin))
    for (index, live) in graph.declarations.enumerated()
    where live.traits.contains(.live) && live.kind != .decorator && inForce.contains(index) {
      // The stand-in accepts the same run-time arguments, and ignores them.
      var declaration: Declaration = Declaration(
        live.kind, live.service, scope: live.scope, at: live.location, parameters: live.modifiers.arguments,
        isolation: .nonisolated, traits: live.traits.intersection([.inCollection, .overriding, .inOverrides]))
      declaration.modifiers.arguments = live.modifiers.arguments
      if let blueprint = blueprint(for: declaration) { replace(index, with: blueprint) }
    }

    guard fillingOpenDependencies else { return }
    var filled: [Bool: Set<ServiceID>] = [:]
    for finding in analyse().findings where [.missing, .unusedDecorator].contains(finding.diagnostic.code) {
      guard let service = finding.absent, filled[finding.isCollection, default: []].insert(service).inserted
      else { continue }
      let declaration: Declaration = Declaration(
        .instance, service, at: finding.diagnostic.location, isolation: .nonisolated,
        traits: finding.isCollection ? .inCollection : [])
      if let blueprint = blueprint(for: declaration) { add(blueprint, to: 0) }
    }
  }
}
