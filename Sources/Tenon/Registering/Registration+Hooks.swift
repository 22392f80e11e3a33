import TenonGraph

extension Registration where Kind: SharedKind {
  /// Runs a hook, on its own actor, as the last step of building the service, and makes the service eager.
  ///
  ///     Scoped(Inbox.init).onStart { try await $0.refresh() }
  ///
  /// It gets the undecorated value. If it throws, the build fails, and the value is still closed with its scope.
  public func onStart(
    @_inheritActorContext _ hook: @escaping @isolated(any) @Sendable (Service) async throws -> Void
  ) -> Self {
    adding(Hook(hook), on: hook.isolation, to: \.startHooks, \.startHooks)
  }

  /// Runs work that lasts as long as the service, such as a listener, and makes the service eager.
  ///
  ///     Singleton(Server.init).onRun { try await $0.listen() }.onStop { $0.stopAccepting() }
  ///
  /// It begins as soon as the service is built. If it throws, the scope shuts down with that error; if it returns,
  /// nothing happens. It is cancelled and awaited just before the service's close hooks.
  public func onRun(
    @_inheritActorContext _ work: @escaping @isolated(any) @Sendable (Service) async throws -> Void
  ) -> Self {
    adding(Hook(work), on: work.isolation, to: \.runHooks, \.runHooks)
  }

  /// Runs a hook as the first step of closing, dependants first, while everything still works.
  ///
  /// Use it to stop taking work, and to finish what is queued. `close(draining:)` cancels it when the grace has passed.
  public func onStop(
    @_inheritActorContext _ hook: @escaping @isolated(any) @Sendable (Service) async throws -> Void
  ) -> Self {
    adding(Hook(hook), on: hook.isolation, to: \.stopHooks, \.stopHooks)
  }

  /// Runs a hook, on its own actor, when the scope closes: once for each value that was built, dependants first.
  ///
  ///     Scoped(Inbox.init).onClose { await $0.erase() }
  ///
  /// It gets the undecorated value, and runs even if another hook has thrown.
  public func onClose(
    @_inheritActorContext _ hook: @escaping @isolated(any) @Sendable (Service) async throws -> Void
  ) -> Self {
    adding(Hook(hook), on: hook.isolation, to: \.closeHooks, \.closeHooks)
  }

  /// Runs a close hook that also learns how the scope ended, to commit on nil and roll back otherwise.
  ///
  ///     Scoped(async: Transaction.init).onClose { transaction, error in
  ///       if error == nil { try await transaction.commit() } else { await transaction.rollBack() }
  ///     }
  public func onClose(
    @_inheritActorContext _ hook:
      @escaping @isolated(any) @Sendable (Service, (any Error)?) async throws -> Void
  ) -> Self {
    adding(Hook(withOutcome: hook), on: hook.isolation, to: \.closeHooks, \.closeHooks)
  }

  /// Closes the service after another of its scope, without depending on it.
  ///
  ///     Scoped(Outbox.init).closing(after: Transaction.self).onClose { if $1 == nil { $0.publish() } }
  public func closing<Other>(after other: Other.Type) -> Self {
    changed { declaration, _ in declaration.modifiers.closesAfter.append(TypeID(other)) }
  }
}

extension Registration where Kind == RegistrationKind.Transient {
  /// Runs a hook for each value when the scope that declares the service closes. The scope keeps them until then,
  /// so it cannot be the root.
  public func onClose(
    @_inheritActorContext _ hook: @escaping @isolated(any) @Sendable (Service) async throws -> Void
  ) -> Self {
    adding(Hook(hook), on: hook.isolation, to: \.closeHooks, \.closeHooks)
  }

  /// Runs a close hook for each value that also learns how the scope ended.
  public func onClose(
    @_inheritActorContext _ hook:
      @escaping @isolated(any) @Sendable (Service, (any Error)?) async throws -> Void
  ) -> Self {
    adding(Hook(withOutcome: hook), on: hook.isolation, to: \.closeHooks, \.closeHooks)
  }
}

extension Registration {
  /// The rules learn where the hook runs, and the engine keeps its code.
  fileprivate func adding(
    _ hook: Hook, on actor: (any Actor)?, to isolations: WritableKeyPath<Modifiers, [Isolation]>,
    _ hooks: WritableKeyPath<ErasedRegistration.Extras, [Hook]>
  ) -> Self {
    changed { declaration, extras in
      declaration.modifiers[keyPath: isolations].append(Isolation(actor))
      extras[keyPath: hooks].append(hook)
    }
  }
}
