// Written by .ci/tools/write_initialisers.py. Change that script, and not this file.

import TenonGraph

// A pack would also accept an `inout` parameter, and lose what is written to it.
extension Registration where Kind: BuiltKind {
  @_documentation(visibility: internal)
  public func afterInit(
    @_inheritActorContext _ call: @escaping @isolated(any) @Sendable (Service) throws -> Void
  ) -> Self {
    injecting(Injection(call), taking: [])
  }

  /// Calls a closure on each new value before anyone gets it. Up to twelve further parameters are filled like an initialiser's.
  ///
  ///     Singleton(Presenter.init).afterInit { @MainActor [] (presenter: Presenter, screen: Screen) in
  ///       presenter.screen = screen
  ///     }
  ///
  /// It may close a loop among synchronous services of one scope and one lifetime. Unless they are `.perResolve()`,
  /// all must be built on the main actor, or all be `.uncheckedSendable()`. If it throws, the build fails.
  public func afterInit<D0>(
    @_inheritActorContext _ call: @escaping @isolated(any) @Sendable (Service, D0) throws -> Void
  ) -> Self {
    injecting(Injection(call), taking: [TypeID(D0.self)])
  }

  @_documentation(visibility: internal)
  public func afterInit<D0, D1>(
    @_inheritActorContext _ call: @escaping @isolated(any) @Sendable (Service, D0, D1) throws -> Void
  ) -> Self {
    injecting(Injection(call), taking: [TypeID(D0.self), TypeID(D1.self)])
  }

  @_documentation(visibility: internal)
  public func afterInit<D0, D1, D2>(
    @_inheritActorContext _ call: @escaping @isolated(any) @Sendable (Service, D0, D1, D2) throws -> Void
  ) -> Self {
    injecting(Injection(call), taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self)])
  }

  @_documentation(visibility: internal)
  public func afterInit<D0, D1, D2, D3>(
    @_inheritActorContext _ call: @escaping @isolated(any) @Sendable (Service, D0, D1, D2, D3) throws -> Void
  ) -> Self {
    injecting(Injection(call), taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self)])
  }

  @_documentation(visibility: internal)
  public func afterInit<D0, D1, D2, D3, D4>(
    @_inheritActorContext _ call:
      @escaping @isolated(any) @Sendable (Service, D0, D1, D2, D3, D4) throws -> Void
  ) -> Self {
    injecting(
      Injection(call),
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self)])
  }

  @_documentation(visibility: internal)
  public func afterInit<D0, D1, D2, D3, D4, D5>(
    @_inheritActorContext _ call:
      @escaping @isolated(any) @Sendable (Service, D0, D1, D2, D3, D4, D5) throws -> Void
  ) -> Self {
    injecting(
      Injection(call),
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
      ])
  }

  @_documentation(visibility: internal)
  public func afterInit<D0, D1, D2, D3, D4, D5, D6>(
    @_inheritActorContext _ call:
      @escaping @isolated(any) @Sendable (Service, D0, D1, D2, D3, D4, D5, D6) throws -> Void
  ) -> Self {
    injecting(
      Injection(call),
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self),
      ])
  }

  @_documentation(visibility: internal)
  public func afterInit<D0, D1, D2, D3, D4, D5, D6, D7>(
    @_inheritActorContext _ call:
      @escaping @isolated(any) @Sendable (Service, D0, D1, D2, D3, D4, D5, D6, D7) throws -> Void
  ) -> Self {
    injecting(
      Injection(call),
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self),
      ])
  }

  @_documentation(visibility: internal)
  public func afterInit<D0, D1, D2, D3, D4, D5, D6, D7, D8>(
    @_inheritActorContext _ call:
      @escaping @isolated(any) @Sendable (Service, D0, D1, D2, D3, D4, D5, D6, D7, D8) throws -> Void
  ) -> Self {
    injecting(
      Injection(call),
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self),
      ])
  }

  @_documentation(visibility: internal)
  public func afterInit<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9>(
    @_inheritActorContext _ call:
      @escaping @isolated(any) @Sendable (Service, D0, D1, D2, D3, D4, D5, D6, D7, D8, D9) throws -> Void
  ) -> Self {
    injecting(
      Injection(call),
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self),
      ])
  }

  @_documentation(visibility: internal)
  public func afterInit<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10>(
    @_inheritActorContext _ call:
      @escaping @isolated(any) @Sendable (Service, D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10) throws -> Void
  ) -> Self {
    injecting(
      Injection(call),
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self), TypeID(D10.self),
      ])
  }

  @_documentation(visibility: internal)
  public func afterInit<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11>(
    @_inheritActorContext _ call:
      @escaping @isolated(any) @Sendable (Service, D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11) throws ->
      Void
  ) -> Self {
    injecting(
      Injection(call),
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self), TypeID(D10.self),
        TypeID(D11.self),
      ])
  }
}
