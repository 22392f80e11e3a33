import TenonGraph

/// Where a parameter's value comes from: a `Binding` with nothing left to look up or cast.
enum ArgumentSource: Sendable {
  case service(ServiceRef)
  /// The request's run-time argument at this position.
  case argument(Int)
  /// The value at this position of the choices of a registration.
  case value(Ref<ErasedRegistration>, Int32)
  case form(Ref<Form>)

  @inline(__always) var needs: Needs {
    switch self {
    case .service(let service): service.value.needs
    case .form(let form): form.object.needs
    case .argument, .value: []
    }
  }

  @inline(__always) var transient: ServiceRef? {
    if case .service(let service) = self, service.value.isTransient { service } else { nil }
  }

  /// Its form, unless that is a kept collection.
  @inline(__always) var formMadeEachTime: Ref<Form>? {
    if case .form(let form) = self, form.object.kept == nil { form } else { nil }
  }

  /// What the services that are built along with the parameter ask of the task that builds them.
  var inlineNeeds: Needs {
    if case .service(let service) = self {
      return service.value.isBuiltWithItsUser ? service.value.needs : []
    }
    return services.reduce([]) { $0.union(ArgumentSource.service($1).inlineNeeds) }
  }

  /// The first of its services that is not `Sendable`.
  var firstGuarded: ServiceRef? {
    if case .service(let service) = self { return service.value.isGuarded ? service : nil }
    return services.first(where: \.value.isGuarded)
  }

  /// The services whose values go into the parameter at once, in the order that a builder reads them.
  var services: [ServiceRef] {
    switch self {
    case .service(let service): [service]
    case .form(let form): form.object.services
    case .argument, .value: []
    }
  }
}

extension ArgumentSource {
  /// Its services, and those that its handles give.
  var targets: [ServiceRef] {
    guard case .form(let form) = self else { return services }
    return form.object.scope == nil ? form.object.parts.flatMap(\.targets) : []
  }
}

/// A parameter that is made from other sources: an optional, a collection or a handle.
final class Form: Sendable {
  let type: TypeID
  /// What `ParameterForm.maker` gave.
  let maker: any AnyObject & Sendable
  let parts: [ArgumentSource]
  /// For a dictionary, the key of each part.
  let keys: [any Hashable & Sendable]
  /// The scope that a `ScopeFactory` opens.
  let scope: Ref<ScopePlan>?
  let services: [ServiceRef]
  let needs: Needs
  let kept: KeptCollection?
  let keptCell: ValueCell<Void>?

  init(
    _ type: TypeID, maker: any AnyObject & Sendable, parts: [ArgumentSource], keys: [any Hashable & Sendable],
    scope: Ref<ScopePlan>?, services: [ServiceRef], needs: Needs, kept: (KeptCollection, ValueCell<Void>)?
  ) {
    (self.type, self.maker, self.parts, self.keys) = (type, maker, parts, keys)
    (self.scope, self.services, self.needs, self.kept, keptCell) = (scope, services, needs, kept?.0, kept?.1)
  }
}

/// Room for a collection that is the same each time, since its members are services that exist once, or handles that
/// keep nothing. The top scope of its plan empties it.
struct KeptCollection: Sendable {
  let place: FlaggedSlot
  /// The level of that scope.
  let level: Int
  let hasHandles: Bool

  /// Returns the cell too, which its form has to keep.
  static func make(_ type: TypeID, of members: [Binding], in analysis: Analysis) -> (Self, ValueCell<Void>)? {
    let level: Int = analysis.scopes[0].level
    func sharedLevel(of member: Binding) -> Int? {
      guard case .node(let index) = member, case let node = analysis.node(index), case .shared = node.lifetime
      else { return nil }
      return analysis.scope(node.scope).level
    }
    guard members.count > 1 else { return nil }
    let areHandles: Bool = members.allSatisfy { member in
      if case .lazy(let inner) = member { return sharedLevel(of: inner) != nil }
      if case .provider = member { return true } else { return false }
    }
    // Handles that a scope keeps do not hold its container. That shows only if dropping it would roll something back.
    let hasHandles: Bool =
      areHandles && level == 0
      && !analysis.nodes.contains {
        $0.scope == 0 && ($0.modifiers.hasHook(.outcome) || $0.modifiers.hasHook(.afterCommit))
      }
    guard hasHandles || members.allSatisfy({ sharedLevel(of: $0) ?? .max <= level }) else { return nil }
    let cell: ValueCell<Void> = ValueCell(ValueType(type), header: ())
    return (Self(place: cell.place, level: level, hasHandles: hasHandles), cell)
  }
}

/// A type that Tenon can make from services. It is found by a cast, once, at planning.
protocol ParameterForm: SendableMetatype {
  static var shape: TypeShape { get }
  /// Makes values of the type. Only the builders, in a higher layer, know how to use it.
  static var maker: any AnyObject & Sendable { get }
}
