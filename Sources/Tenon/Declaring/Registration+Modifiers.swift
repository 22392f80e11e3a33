extension Registration where Kind: BuiltKind {
  /// Fills the one parameter that asks for a `Value`, in any form, with the service of that key.
  public func using<Value>(_ key: ServiceKey<Value>) -> Self {
    Self(blueprint: blueprint.choosing(.key(key.name.text, type: TypeID(Value.self)), value: nil))
  }

  /// Fills the one parameter that asks for a `Value`, in any form, with this value.
  public func using<Value: Sendable>(value: Value) -> Self {
    Self(blueprint: blueprint.choosing(.value(type: TypeID(Value.self)), value: Box(value)))
  }

  /// Allows the service to be absent: a `Value?` parameter then gets nil, and a `[Value]` an empty array.
  public func optional<Value>(_ type: Value.Type) -> Self {
    Self(blueprint: blueprint.allowingAbsence(of: type))
  }

  /// Marks a service that reaches the outside world. `Container(testing:)` refuses to build it unless it is overridden.
  public func live() -> Self { Self(blueprint: blueprint.adding(.live)) }

  /// Calls a closure on each new value before anyone gets it. Its further parameters are filled like an initialiser's.
  ///
  /// It may close a loop among synchronous shared services of one scope that are all built on the main actor.
  /// If it throws, the build fails.
  public func afterInit<each D, E>(
    @_inheritActorContext _ call:
      @escaping @isolated(any) @Sendable (Service, repeat each D) throws(E) -> Void
  ) -> Self {
    Self(blueprint: blueprint.injecting(call))
  }
}

extension Registration where Kind: SharedKind {
  /// Has `start()` build the service, instead of its first user.
  public func eager() -> Self { Self(blueprint: blueprint.adding(.eager)) }

  /// Shares a class instance only while someone holds it. It cannot be eager or have hooks.
  public func weak() -> Self { Self(blueprint: blueprint.adding(.weak)) }

  /// Runs a hook, on its own actor, as the last step of building the service, and makes the service eager.
  ///
  /// It gets the undecorated value. If it throws, the build fails, and the value is still closed with its scope.
  public func onStart(
    @_inheritActorContext _ hook: @escaping @isolated(any) @Sendable (Service) async throws -> Void
  ) -> Self {
    Self(blueprint: blueprint.starting(with: hook))
  }

  /// Runs a hook, on its own actor, when the scope closes: once for each value that was built, dependants first.
  ///
  /// It gets the undecorated value, is never cancelled, and runs even if another hook has thrown.
  public func onClose(
    @_inheritActorContext _ hook: @escaping @isolated(any) @Sendable (Service) async throws -> Void
  ) -> Self {
    Self(blueprint: blueprint.closing(with: hook))
  }

  /// Runs a close hook that also learns how the scope ended, to commit on nil and roll back otherwise.
  ///
  /// It gets the error of the `withScope` body or of `start()`, else the first hook failure so far, else
  /// `CancellationError` if a parent closed the scope during the body, else what the closing parent's hooks get.
  public func onClose(
    @_inheritActorContext _ hook:
      @escaping @isolated(any) @Sendable (Service, (any Error)?) async throws -> Void
  ) -> Self {
    Self(blueprint: blueprint.closing(withOutcome: hook))
  }
}

extension Registration where Kind == RegistrationKind.Transient {
  /// Leaves parameters of these types to the caller, who passes them to a ``Provider`` or to `resolve(_:with:)`.
  ///
  /// Each argument fills the first parameter of its type that is still free.
  public func taking<each Argument>(_ types: repeat (each Argument).Type) -> Self {
    Self(blueprint: blueprint.taking(TypeID.all(Types<repeat each Argument>())))
  }
}
