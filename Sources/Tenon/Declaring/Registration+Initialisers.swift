// Each initialiser has a twin without `Sendable`, and the compiler's choice tells Tenon whether the service is.
// The `@concurrent` twins take the async initialisers that `NonisolatedNonsendingByDefault` keeps from converting.
// Each only forwards to an internal function, so that users' modules do not specialise the engine.
extension Registration where Kind: BuiltKind {
  /// Registers an initialiser or a closure as the type that it returns.
  public init<each D, E>(
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (repeat each D) throws(E) -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    blueprint = .calling(make, kind: Kind.self, isSendable: true, at: CallSite(file, line))
  }

  /// Registers an initialiser or a closure as the type that it returns, which is not `Sendable`.
  public init<each D, E>(
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (repeat each D) throws(E) -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    blueprint = .calling(make, kind: Kind.self, isSendable: false, at: CallSite(file, line))
  }

  /// Registers an async initialiser or closure as the type that it returns.
  public init<each D, E>(
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (repeat each D) async throws(E) -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    blueprint = .awaiting(make, kind: Kind.self, isSendable: true, at: CallSite(file, line))
  }

  /// Registers an async initialiser or closure as the type that it returns, which is not `Sendable`.
  public init<each D, E>(
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (repeat each D) async throws(E) -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    blueprint = .awaiting(make, kind: Kind.self, isSendable: false, at: CallSite(file, line))
  }

  /// Registers a nonisolated async initialiser as the type that it returns.
  @_disfavoredOverload public init<each D, E>(
    async make: @escaping @concurrent @Sendable (repeat each D) async throws(E) -> Service, _: Void = (),
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    blueprint = .awaitingConcurrent(make, kind: Kind.self, isSendable: true, at: CallSite(file, line))
  }

  /// Registers a nonisolated async initialiser as the type that it returns, which is not `Sendable`.
  @_disfavoredOverload public init<each D, E>(
    async make: @escaping @concurrent @Sendable (repeat each D) async throws(E) -> Service, _: Void = (),
    file: StaticString = #filePath, line: UInt = #line
  ) {
    blueprint = .awaitingConcurrent(make, kind: Kind.self, isSendable: false, at: CallSite(file, line))
  }

  /// Registers an initialiser or a closure as the given type.
  public init<each D, E>(
    _ type: Service.Type,
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (repeat each D) throws(E) -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    blueprint = .calling(make, kind: Kind.self, isSendable: true, at: CallSite(file, line))
  }

  /// Registers an initialiser or a closure as the given type, which is not `Sendable`.
  public init<each D, E>(
    _ type: Service.Type,
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (repeat each D) throws(E) -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    blueprint = .calling(make, kind: Kind.self, isSendable: false, at: CallSite(file, line))
  }

  /// Registers an async initialiser or closure as the given type.
  public init<each D, E>(
    _ type: Service.Type,
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (repeat each D) async throws(E) -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    blueprint = .awaiting(make, kind: Kind.self, isSendable: true, at: CallSite(file, line))
  }

  /// Registers an async initialiser or closure as the given type, which is not `Sendable`.
  public init<each D, E>(
    _ type: Service.Type,
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (repeat each D) async throws(E) -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    blueprint = .awaiting(make, kind: Kind.self, isSendable: false, at: CallSite(file, line))
  }

  /// Registers a nonisolated async initialiser as the given type.
  @_disfavoredOverload public init<each D, E>(
    _ type: Service.Type,
    async make: @escaping @concurrent @Sendable (repeat each D) async throws(E) -> Service, _: Void = (),
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    blueprint = .awaitingConcurrent(make, kind: Kind.self, isSendable: true, at: CallSite(file, line))
  }

  /// Registers a nonisolated async initialiser as the given type, which is not `Sendable`.
  @_disfavoredOverload public init<each D, E>(
    _ type: Service.Type,
    async make: @escaping @concurrent @Sendable (repeat each D) async throws(E) -> Service, _: Void = (),
    file: StaticString = #filePath, line: UInt = #line
  ) {
    blueprint = .awaitingConcurrent(make, kind: Kind.self, isSendable: false, at: CallSite(file, line))
  }
}
