import TenonGraph

/// Puts stand-ins, such as generated mocks, in the place of services.
enum Substitution {
  typealias StandIn = (Any.Type) -> (any Sendable)?

  /// Replaces each `.live()` service that is in force and has a stand-in.
  static func replaceLiveServices(in planner: inout Planner, with standIn: StandIn) {
    let inForce: Set<Int> = Set(planner.analyse().nodes.map(\.origin))
    for (index, live) in planner.graph.declarations.enumerated()
    where live.traits.contains(.live) && live.kind != .decorator && inForce.contains(index) {
      // The stand-in accepts the same run-time arguments, and ignores them.
      let old: Modifiers = live.modifiers
      var declaration: Declaration = Declaration(
        old.arguments.isEmpty ? live.kind : .transient, live.service, scope: live.scope, at: live.location,
        parameters: old.arguments, isolation: .nonisolated,
        traits: live.traits.intersection([
          .inCollection, .overriding, .inOverrides, .fallback, .inUncheckedAssembly,
        ]))
      declaration.assembly = live.assembly
      declaration.modifiers.arguments = old.arguments
      declaration.modifiers.order = old.order
      declaration.modifiers.dictionaryKeys = old.dictionaryKeys
      declaration.modifiers.inclusion = old.inclusion
      if let registration = registration(for: declaration, standIn) {
        planner.replace(index, with: registration)
      }
    }
  }

  /// Adds each missing service that has a stand-in.
  static func fillOpenDependencies(in planner: inout Planner, with standIn: StandIn) {
    var filled: [Bool: Set<ServiceID>] = [:]
    for finding in planner.analyse().findings
    where [.missing, .unusedDecorator].contains(finding.diagnostic.code) {
      guard let service = finding.absent, filled[finding.isCollection, default: []].insert(service).inserted
      else { continue }
      let declaration: Declaration = Declaration(
        .instance, service, at: finding.diagnostic.location, isolation: .nonisolated,
        traits: finding.isCollection ? .inCollection : [])
      if let registration = registration(for: declaration, standIn) {
        planner.add(declaration, code: registration, to: 0)
      }
    }
  }

  private static func registration(for declaration: Declaration, _ standIn: StandIn) -> ErasedRegistration? {
    func convert<Service>(to _: Service.Type) -> Box? {
      standIn(Service.self).flatMap { $0 as? Service }.map { Box($0) }
    }
    return _openExistential(ValueType(declaration.service.type).type, do: convert).map {
      ErasedRegistration(declaration, copying: $0)
    }
  }
}
