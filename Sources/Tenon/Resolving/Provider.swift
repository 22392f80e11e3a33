import TenonGraph

/// A parameter that resolves its service at each call.
///
///     struct Feed {
///       let makePost: Provider<PostModel, PostID>
///       func open(_ id: PostID) throws -> PostModel { try makePost(id) }
///     }
///
/// The arguments fill the parameters that the service's `.taking` or `.per` names. It may close a loop in the graph.
public struct Provider<Service, each Argument>: Sendable {
  private let handle: Handle
  private let source: ArgumentSource

  private init(_ handle: Handle, source: ArgumentSource) {
    self.handle = handle
    self.source = source
  }

  /// Makes one without a container, for a unit test.
  public init(
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (repeat each Argument) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    let made: HandMade = HandMade(make, isSendable: true, at: CallSite(file, line))
    self.init(made.handle, source: made.source)
  }

  /// Makes one without a container, for values that are not `Sendable`.
  public init(
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (repeat each Argument) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    let made: HandMade = HandMade(make, isSendable: false, at: CallSite(file, line))
    self.init(made.handle, source: made.source)
  }

  /// Returns the service without `await`, under the rules of `Container.resolve`.
  public func callAsFunction(
    _ arguments: repeat each Argument, isolation: isolated (any Actor)? = #isolation,
    file: StaticString = #fileID, line: UInt = #line
  ) throws -> Service {
    try Requester(handle, at: CallSite(file, line)).value(from: source, with: repeat each arguments)
  }

  /// Returns the service, running each initialiser on its own actor.
  public func callAsFunction(
    _ arguments: repeat each Argument, isolation: isolated (any Actor)? = #isolation,
    file: StaticString = #fileID, line: UInt = #line
  ) async throws -> Service where repeat each Argument: Sendable {
    defer { withExtendedLifetime(handle) {} }
    return try await Requester(handle, at: CallSite(file, line)).value(
      awaiting: source, arguments: Box.all(repeat each arguments))
  }

  /// Returns the service without `await`, or traps with the full diagnostic.
  public func require(
    _ arguments: repeat each Argument, isolation: isolated (any Actor)? = #isolation,
    file: StaticString = #fileID, line: UInt = #line
  )
    -> Service
  {
    CallSite(file, line).require {
      try Requester(handle, at: CallSite(file, line)).value(from: source, with: repeat each arguments)
    }
  }
}

extension Provider: BuildableForm {
  static var shape: TypeShape {
    .provider(TypeID(Service.self), arguments: TypeID.all(Types<repeat each Argument>()))
  }

  static func make(_ form: Form, from parts: [ArgumentSource], with builder: Builder) -> Self {
    Self(builder.makeHandle(), source: parts[0])
  }
}
