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
  /// What `ParameterForm.maker` gave.
  let maker: any AnyObject & Sendable
  let parts: [ArgumentSource]
  /// For a dictionary, the key of each part.
  let keys: [any Hashable & Sendable]
  /// The scope that a `ScopeFactory` opens.
  let scope: Ref<ScopePlan>?
  let services: [ServiceRef]
  let needs: Needs

  init(
    maker: any AnyObject & Sendable, parts: [ArgumentSource], keys: [any Hashable & Sendable],
    scope: Ref<ScopePlan>?, services: [ServiceRef], needs: Needs
  ) {
    self.maker = maker
    self.parts = parts
    self.keys = keys
    self.scope = scope
    self.services = services
    self.needs = needs
  }
}

/// A type that Tenon can make from services. It is found by a cast, once, at planning.
protocol ParameterForm: SendableMetatype {
  static var shape: TypeShape { get }
  /// Makes values of the type. Only the builders, in a higher layer, know how to use it.
  static var maker: any AnyObject & Sendable { get }
}
