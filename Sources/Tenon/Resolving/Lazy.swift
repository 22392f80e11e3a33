import TenonGraph

/// A parameter whose service is resolved at the first `get()`, and is the same from then on.
///
///     struct Exporter {
///       let renderer: Lazy<PDFRenderer>
///       func export() throws -> Data { try renderer.get().render() }
///     }
///
/// It may close a loop in the graph. A value that is not `Sendable` can be had only on the main actor.
public struct Lazy<Service>: Sendable {
  let value: LazyValue

  init(_ value: LazyValue) { self.value = value }

  /// Makes one without a container, for a unit test. The closure runs at most once with success.
  public init(
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable () throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(HandMade(make, isSendable: true, at: CallSite(file, line)))
  }

  /// Makes one without a container, for a value that is not `Sendable` and so stays on the main actor.
  public init(
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable () throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(HandMade(make, isSendable: false, at: CallSite(file, line)))
  }

  private init(_ made: HandMade) {
    value = LazyValue(of: Service.self, .parameter(made.source, made.handle))
  }

  /// Returns the service without `await`, under the rules of `Container.resolve`. A failure is not kept.
  public func get(
    isolation: isolated (any Actor)? = #isolation, file: StaticString = #fileID, line: UInt = #line
  ) throws -> Service {
    try value.get(isThroughOwner: false, at: CallSite(file, line))
  }

  /// Returns the service, running each initialiser on its own actor. A failure is not kept.
  public func get(
    isolation: isolated (any Actor)? = #isolation, file: StaticString = #fileID, line: UInt = #line
  ) async throws
    -> Service
  {
    try await value.get(awaitingAt: CallSite(file, line))
  }

  /// Returns the service without `await`, or traps with the full diagnostic.
  public func require(
    isolation: isolated (any Actor)? = #isolation, file: StaticString = #fileID, line: UInt = #line
  ) -> Service {
    CallSite(file, line).require { try get(file: file, line: line) }
  }
}

extension Lazy: BuildableForm {
  static var shape: TypeShape { .lazy(TypeID(Service.self)) }

  static func make(_ form: Form, from parts: [ArgumentSource], with builder: Builder) -> Lazy {
    Lazy(LazyValue(of: Service.self, .parameter(parts[0], builder.makeHandle())))
  }
}
