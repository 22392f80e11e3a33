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
    adding(Hook(hook), as: .start, on: hook.isolation)
  }

  /// Runs work that lasts as long as the service, such as a listener, and makes the service eager.
  ///
  ///     Singleton(Server.init).onRun { try await $0.listen() }.onStop { $0.stopAccepting() }
  ///
  /// It begins when the start has succeeded, or earlier if async code needs the service. If it throws, the scope shuts
  /// down with that error; if it returns, nothing happens. A close lets it finish after an `.onStop`, and otherwise
  /// cancels and awaits it just before the service's close hooks.
  public func onRun(
    @_inheritActorContext _ work: @escaping @isolated(any) @Sendable (Service) async throws -> Void
  ) -> Self {
    adding(Hook(work), as: .run, on: work.isolation)
  }

  /// Runs a hook as the first step of closing, dependants first, while everything still works.
  ///
  /// Use it to stop taking work. The close then waits, for its grace, until the service's `.onRun` has returned.
  public func onStop(
    @_inheritActorContext _ hook: @escaping @isolated(any) @Sendable (Service) async throws -> Void
  ) -> Self {
    adding(Hook(hook), as: .stop, on: hook.isolation)
  }

  /// Runs a hook, on its own actor, when the scope closes: once for each value that was built, dependants first.
  ///
  ///     Scoped(Inbox.init).onClose { await $0.erase() }
  ///
  /// It gets the undecorated value, and runs even if another hook has thrown.
  public func onClose(
    @_inheritActorContext _ hook: @escaping @isolated(any) @Sendable (Service) async throws -> Void
  ) -> Self {
    adding(Hook(hook), as: .close, on: hook.isolation)
  }

  /// Runs a close hook that also learns how the scope ended: nil if it is to commit.
  ///
  /// For a transaction, prefer ``transaction(_:rollBack:)``, which also rolls back after a commit that throws.
  public func onClose(
    @_inheritActorContext _ hook:
      @escaping @isolated(any) @Sendable (Service, (any Error)?) async throws -> Void
  ) -> Self {
    adding(Hook(withOutcome: hook), as: .outcome, on: hook.isolation)
  }

  /// Commits when the scope has succeeded. Otherwise, or if the commit throws, it rolls back.
  ///
  ///     Scoped(async: Transaction.init).transaction { try await $0.commit() } rollBack: { await $0.rollBack() }
  public func transaction(
    @_inheritActorContext _ commit: @escaping @isolated(any) @Sendable (Service) async throws -> Void,
    @_inheritActorContext rollBack: @escaping @isolated(any) @Sendable (Service) async throws -> Void
  ) -> Self {
    // The rules have to see where each of the two runs.
    adding(
      Hook(commit: commit, rollBack: rollBack), as: .outcome, on: commit.isolation,
      Isolation(rollBack.isolation))
  }

  /// Runs a hook once the work is stored: when this scope has committed, and any body or owner around it that could
  /// still roll back. It never runs after a rollback.
  ///
  ///     Scoped(Outbox.init).afterCommit { await $0.send() }
  ///
  /// Once something has been committed, its failure goes to the observer, and is not thrown.
  public func afterCommit(
    @_inheritActorContext _ hook: @escaping @isolated(any) @Sendable (Service) async throws -> Void
  ) -> Self {
    adding(Hook(hook, kind: .afterCommit), as: .afterCommit, on: hook.isolation)
  }

  /// Closes the service after another of its scope, without depending on it.
  ///
  ///     Singleton(Worker.init).onStop { $0.finishQueue() }.closing(after: Listener.self)
  ///
  /// It is then also stopped only after the running scopes that it does not open.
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
    adding(Hook(hook), as: .close, on: hook.isolation)
  }

  /// Runs a close hook for each value that also learns how the scope ended.
  public func onClose(
    @_inheritActorContext _ hook:
      @escaping @isolated(any) @Sendable (Service, (any Error)?) async throws -> Void
  ) -> Self {
    adding(Hook(withOutcome: hook), as: .outcome, on: hook.isolation)
  }
}

extension Registration {
  /// The rules learn where the hook runs, and the engine keeps its code.
  fileprivate func adding(
    _ hook: Hook, as kind: HookSource.Kind, on actor: (any Actor)?, _ rollBack: Isolation? = nil
  ) -> Self {
    changed { declaration, extras in
      declaration.modifiers.addHook(kind, on: Isolation(actor), rollBack: rollBack)
      extras.add(hook, as: kind)
    }
  }
}
