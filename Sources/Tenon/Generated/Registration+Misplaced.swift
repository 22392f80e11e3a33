// Written by .ci/tools/write_initialisers.py. Change that script, and not this file.

// The compiler picks one of these only if no real modifier fits, and then shows its message.

extension Registration {
  @available(
    *, unavailable,
    message:
      "only a Singleton or a Scoped service is shared, so make it one of those, or remove this modifier"
  )
  public func weak() -> Self { fatalError() }

  @available(
    *, unavailable,
    message:
      "only a Singleton or a Scoped service is shared, so make it one of those, or remove this modifier"
  )
  public func per<Argument>(_ argument: Argument.Type) -> Self { fatalError() }

  @available(
    *, unavailable, message: "only a Singleton or a Scoped service can have this, so make it one of those"
  )
  public func onStart(_ hook: @escaping @isolated(any) @Sendable (Service) async throws -> Void) -> Self {
    fatalError()
  }

  @available(
    *, unavailable, message: "only a Singleton or a Scoped service can have this, so make it one of those"
  )
  public func onRun(_ hook: @escaping @isolated(any) @Sendable (Service) async throws -> Void) -> Self {
    fatalError()
  }

  @available(
    *, unavailable, message: "only a Singleton or a Scoped service can have this, so make it one of those"
  )
  public func onStop(_ hook: @escaping @isolated(any) @Sendable (Service) async throws -> Void) -> Self {
    fatalError()
  }

  @available(
    *, unavailable, message: "only a Singleton or a Scoped service can have this, so make it one of those"
  )
  public func afterCommit(_ hook: @escaping @isolated(any) @Sendable (Service) async throws -> Void) -> Self {
    fatalError()
  }

  @available(
    *, unavailable, message: "only a Singleton or a Scoped service can have this, so make it one of those"
  )
  public func transaction(
    _ commit: @escaping @isolated(any) @Sendable (Service) async throws -> Void,
    rollBack: @escaping @isolated(any) @Sendable (Service) async throws -> Void
  ) -> Self { fatalError() }

  @available(
    *, unavailable, message: "only a Singleton or a Scoped service can have this, so make it one of those"
  )
  public func closing<Other>(after other: Other.Type) -> Self { fatalError() }

  @available(
    *, unavailable,
    message: "Tenon closes only a Singleton, a Scoped service or a Transient, so put the hook on one of those"
  )
  public func onClose(_ hook: @escaping @isolated(any) @Sendable (Service) async throws -> Void) -> Self {
    fatalError()
  }

  @available(
    *, unavailable,
    message: "Tenon closes only a Singleton, a Scoped service or a Transient, so put the hook on one of those"
  )
  public func onClose(_ hook: @escaping @isolated(any) @Sendable (Service, (any Error)?) async throws -> Void)
    -> Self
  { fatalError() }

  @available(
    *, unavailable,
    message:
      "only a Transient takes arguments; to share one value for each argument, write .per on a Singleton or a Scoped service"
  )
  public func taking<each Argument>(_ types: repeat (each Argument).Type) -> Self { fatalError() }

  @available(
    *, unavailable, message: "only a Transient can be shared within one resolve, so make it a Transient"
  )
  public func perResolve() -> Self { fatalError() }
}

extension Registration where Kind == RegistrationKind.Instance {
  @available(
    *, unavailable,
    message: "an Instance is made already and has no parameters to fill; register a Singleton instead"
  )
  public func using<each Choice>(_ choices: repeat each Choice) -> Self { fatalError() }

  @available(
    *, unavailable,
    message: "an Instance is made already and has no parameters to fill; register a Singleton instead"
  )
  public func using<Value>(value: Value, _: (Never) -> Void = { _ in }) -> Self { fatalError() }

  @available(
    *, unavailable,
    message: "an Instance is made already and has no parameters to fill; register a Singleton instead"
  )
  public func optional<Value>(_ type: Value.Type) -> Self { fatalError() }

  @available(
    *, unavailable,
    message: "an Instance is made already and has no parameters to fill; register a Singleton instead"
  )
  public func afterInit<each D>(
    _ call: @escaping @isolated(any) @Sendable (Service, repeat each D) throws -> Void
  ) -> Self { fatalError() }
}

extension Registration where Kind: BuiltKind {
  @available(
    *, unavailable,
    message:
      "no parameter can be inout, so set up a struct in the closure that makes it; and there can be at most thirteen"
  )
  public func afterInit<each D>(
    _ call: @escaping @isolated(any) @Sendable (Service, repeat each D) throws -> Void
  ) -> Self { fatalError() }
}
