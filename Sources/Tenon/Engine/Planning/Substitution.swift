import TenonGraph

/// Puts stand-ins, such as generated mocks, in the place of services.
enum Substitution {
  typealias StandIn = @Sendable (Any.Type) -> (any Sendable)?

  /// Replaces each `.live()` service that is in force and has a stand-in.
  static func replaceLiveServices(in planner: inout Planner, with standIn: StandIn) {
    // An override has `.live()` only as a node, from what it replaces.
    let isLive: Set<Int> = Set(planner.analyse().nodes.filter { $0.has(.live) }.map(\.origin))
    for index in planner.code.indices where isLive.contains(index) {
      let live: Declaration = planner.graph.declarations[index]
      guard live.kind != .decorator, !live.traits.contains(.attachedAlias) else { continue }
      let declaration: Declaration = live.standIn
      if let registration = registration(for: declaration, standIn) {
        (planner.graph.declarations[index], planner.code[index]) = (declaration, registration)
      }
    }
  }

  /// Adds each missing service that has a stand-in. What `@Injected` properties need shows only when they are read.
  static func fillOpenDependencies(in planner: inout Planner, with standIn: @escaping StandIn) {
    planner.standIn = standIn
    var filled: [Set<ServiceID>] = [[], []]
    for finding in planner.analyse().findings
    where [.missing, .unusedDecorator].contains(finding.diagnostic.code) {
      guard let service = finding.absent, filled[finding.isCollection ? 1 : 0].insert(service).inserted
      else { continue }
      let declaration: Declaration = Declaration(
        .instance, service, at: finding.diagnostic.location, isolation: .nonisolated,
        traits: finding.isCollection ? .inCollection : [])
      if let registration = registration(for: declaration, standIn) {
        planner.add(declaration, code: registration)
      }
    }
  }

  /// A registration whose first `.using` value is the stand-in, for a request to be bound to.
  static func holder(of type: TypeID, _ standIn: StandIn, at site: CallSite) -> ErasedRegistration? {
    registration(for: Declaration(.instance, ServiceID(type), at: site.location), standIn)
  }

  private static func registration(for declaration: Declaration, _ standIn: StandIn) -> ErasedRegistration? {
    func convert<Service>(to _: Service.Type) -> Box? {
      standIn(Service.self).flatMap { $0 as? Service }.map { Box($0) }
    }
    let value: Box? = _openExistential(ValueType(declaration.service.type).type, do: convert)
    return value.map { ErasedRegistration(declaration, copying: $0) }
  }
}
