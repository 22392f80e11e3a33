/// A parameter that resolves its service at each call.
///
/// The arguments fill the parameters that the service's `.taking` names. It may close a loop in the graph.
public struct Provider<Service, each Argument>: Sendable {
  private let handle: Handle
  private let link: Link

  private init(_ target: (handle: Handle, link: Link)) { (handle, link) = target }

  /// Makes one without a container, for a unit test.
  public init(
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (repeat each Argument) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(Self.standalone(make, isSendable: true, at: CallSite(file, line)))
  }

  /// Makes one without a container, for values that are not `Sendable`.
  public init(
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (repeat each Argument) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(Self.standalone(make, isSendable: false, at: CallSite(file, line)))
  }

  /// Returns the service without `await`, under the rules of `Container.resolve`.
  public func callAsFunction(
    _ arguments: repeat each Argument, file: StaticString = #filePath, line: UInt = #line
  ) throws -> Service {
    try handle.scope.resolve(link, with: repeat each arguments, at: CallSite(file, line))
  }

  /// Returns the service, running each initialiser on its own actor.
  nonisolated(nonsending) public func callAsFunction(
    _ arguments: repeat each Argument, file: StaticString = #filePath, line: UInt = #line
  ) async throws -> Service where repeat each Argument: Sendable {
    defer { withExtendedLifetime(handle) {} }
    return try await handle.scope.resolveAsync(
      link, arguments: Box.all(repeat each arguments), at: CallSite(file, line))
  }

  /// Returns the service without `await`, or traps with the full diagnostic.
  public func require(_ arguments: repeat each Argument, file: StaticString = #filePath, line: UInt = #line)
    -> Service
  {
    CallSite(file, line).require {
      try handle.scope.resolve(link, with: repeat each arguments, at: CallSite(file, line))
    }
  }

  private static func standalone(
    _ make: @escaping @isolated(any) @Sendable (repeat each Argument) throws -> Service, isSendable: Bool,
    at site: CallSite
  ) -> (handle: Handle, link: Link) {
    let blueprint: Blueprint = .calling(
      make, kind: RegistrationKind.Transient.self, isSendable: isSendable, at: site)
    return Handle.standalone(blueprint.taking(blueprint.declaration.parameters), at: site)
  }
}

extension Provider: ParameterForm {
  static var shape: TypeShape {
    .provider(TypeID(Service.self), arguments: TypeID.all(Types<repeat each Argument>()))
  }

  static func make(_ form: Form, with builder: Builder) -> Self {
    Self((builder.makeHandle(), form.links[0]))
  }
}
