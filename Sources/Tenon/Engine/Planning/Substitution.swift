import TenonGraph

/// Puts stand-ins, such as generated mocks, in the place of services.
enum Substitution {
  typealias StandIn = @Sendable (Any.Type) -> (any Sendable)?

  /// Replaces each `.live()` service that is in force and has a stand-in.
  static func replaceLiveServices(in planner: inout Planner, with standIn: StandIn) {
    // An override has `.live()` only as a node, from what it replaces.
    let isLive: Set<Int> = Set(
      planner.analyse().nodes.filter { $0.declaration.traits.contains(.live) }.map(\.origin))
    for (index, live) in planner.graph.declarations.enumerated()
    where live.kind != .decorator && !live.traits.contains(.attachedAlias) && isLive.contains(index) {
      // The stand-in accepts the same run-time arguments, and ignores them.
      let old: Modifiers = live.modifiers
      var declaration: Declaration = Declaration(
        old.arguments.isEmpty ? live.kind : .transient, live.service, scope: live.scope, at: live.location,
        parameters: old.arguments, isolation: .nonisolated,
        traits: live.traits.intersection([
          .inCollection, .overriding, .inOverrides, .fallback, .inUncheckedAssembly,
        ]).union(.standIn))
      declaration.assembly = live.assembly
      declaration.modifiers.arguments = old.arguments
      declaration.modifiers.order = old.order
      declaration.modifiers.dictionaryKeys = old.dictionaryKeys
      declaration.modifiers.inclusion = old.inclusion
      declaration.modifiers.listing = old.listing
      if let registration = registration(for: declaration, standIn) {
        planner.replace(index, with: registration)
      }
    }
  }

  /// Adds each missing service that has a stand-in. What `@Injected` properties need shows only when they are read.
  static func fillOpenDependencies(in planner: inout Planner, with standIn: @escaping StandIn) {
    planner.standIn = standIn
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

  /// A registration whose first `.using` value is the stand-in, for a request to be bound to.
  static func holder(of type: TypeID, _ standIn: StandIn, at site: CallSite) -> ErasedRegistration? {
    value(of: type, standIn).map { box in
      ErasedRegistration(Declaration(.instance, ServiceID(type), at: site.location), copying: box)
        .changed { $1.values[0] = box }
    }
  }

  private static func registration(for declaration: Declaration, _ standIn: StandIn) -> ErasedRegistration? {
    value(of: declaration.service.type, standIn).map { ErasedRegistration(declaration, copying: $0) }
  }

  private static func value(of type: TypeID, _ standIn: StandIn) -> Box? {
    func convert<Service>(to _: Service.Type) -> Box? {
      standIn(Service.self).flatMap { $0 as? Service }.map { Box($0) }
    }
    return _openExistential(ValueType(type).type, do: convert)
  }
}
