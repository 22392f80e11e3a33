// Written by .ci/tools/write_initialisers.py. Change that script, and not this file.

// Each initialiser has a twin without `Sendable`, and the compiler's choice tells Tenon whether the service is.
// The `@concurrent` ones take the async initialisers that `NonisolatedNonsendingByDefault` keeps from converting.
// Those for Swift 5 take `X.init` without a warning where it is not `@Sendable`.
// Of two that fit equally, the compiler picks the one with fewer defaults, which is what each `Void` is for.
extension Registration where Kind: BuiltKind {
  /// Registers an initialiser or a closure as the type that it returns.
  @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, each D, E>(
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (D0, repeat each D) throws(E) -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(copyingFor: make), isSendable: true, isAsync: false, file, line)
  }

  /// Registers an initialiser or a closure as the type that it returns, which is not `Sendable`.
  @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, each D, E>(
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (D0, repeat each D) throws(E) -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(copyingFor: make), isSendable: false, isAsync: false, file, line)
  }

  /// Registers an initialiser or a closure as the given type.
  @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, each D, E>(
    _ type: Service.Type,
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (D0, repeat each D) throws(E) -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(copyingFor: make), isSendable: true, isAsync: false, file, line)
  }

  /// Registers an initialiser or a closure as the given type, which is not `Sendable`.
  @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, each D, E>(
    _ type: Service.Type,
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (D0, repeat each D) throws(E) -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(copyingFor: make), isSendable: false, isAsync: false, file, line)
  }

  /// Registers an async initialiser or closure as the type that it returns.
  @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, each D, E>(
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, repeat each D) async throws(E) -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(copyingForAsync: make), isSendable: true, isAsync: true, file, line)
  }

  /// Registers an async initialiser or closure as the type that it returns, which is not `Sendable`.
  @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, each D, E>(
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, repeat each D) async throws(E) -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(copyingForAsync: make), isSendable: false, isAsync: true, file, line)
  }

  /// Registers an async initialiser or closure as the given type.
  @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, each D, E>(
    _ type: Service.Type,
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, repeat each D) async throws(E) -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(copyingForAsync: make), isSendable: true, isAsync: true, file, line)
  }

  /// Registers an async initialiser or closure as the given type, which is not `Sendable`.
  @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, each D, E>(
    _ type: Service.Type,
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, repeat each D) async throws(E) -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(copyingForAsync: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<D0, each D, E>(
    async make: @escaping @concurrent @Sendable (D0, repeat each D) async throws(E) -> Service, _: Void = (),
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(copyingForConcurrent: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<D0, each D, E>(
    async make: @escaping @concurrent @Sendable (D0, repeat each D) async throws(E) -> Service, _: Void = (),
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) {
    self.init(
      erased: ErasedFunction(copyingForConcurrent: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<D0, each D, E>(
    _ type: Service.Type,
    async make: @escaping @concurrent @Sendable (D0, repeat each D) async throws(E) -> Service, _: Void = (),
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(copyingForConcurrent: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<D0, each D, E>(
    _ type: Service.Type,
    async make: @escaping @concurrent @Sendable (D0, repeat each D) async throws(E) -> Service, _: Void = (),
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) {
    self.init(
      erased: ErasedFunction(copyingForConcurrent: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, each D, E>(
    _ make: @escaping @isolated(any) (D0, repeat each D) throws(E) -> Service, file: StaticString = #fileID,
    line: UInt = #line, _: Void = (), _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(copyingFor: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, each D, E>(
    _ make: @escaping @isolated(any) (D0, repeat each D) throws(E) -> Service, file: StaticString = #fileID,
    line: UInt = #line, _: Void = (), _: Void = ()
  ) {
    self.init(erased: ErasedFunction(copyingFor: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, each D, E>(
    _ type: Service.Type, _ make: @escaping @isolated(any) (D0, repeat each D) throws(E) -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = (), _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(copyingFor: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, each D, E>(
    _ type: Service.Type, _ make: @escaping @isolated(any) (D0, repeat each D) throws(E) -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = (), _: Void = ()
  ) {
    self.init(erased: ErasedFunction(copyingFor: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, each D, E>(
    async make: @escaping @isolated(any) (D0, repeat each D) async throws(E) -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = (), _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(copyingForAsync: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, each D, E>(
    async make: @escaping @isolated(any) (D0, repeat each D) async throws(E) -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = (), _: Void = ()
  ) {
    self.init(erased: ErasedFunction(copyingForAsync: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, each D, E>(
    _ type: Service.Type, async make: @escaping @isolated(any) (D0, repeat each D) async throws(E) -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = (), _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(copyingForAsync: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, each D, E>(
    _ type: Service.Type, async make: @escaping @isolated(any) (D0, repeat each D) async throws(E) -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = (), _: Void = ()
  ) {
    self.init(erased: ErasedFunction(copyingForAsync: make), isSendable: false, isAsync: true, file, line)
  }
}
