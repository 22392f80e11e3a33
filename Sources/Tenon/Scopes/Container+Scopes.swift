extension Container {
  /// Opens a ``Scope`` that is declared directly in this one, without starting it. Any number can be open at once.
  ///
  ///     let session = try app.enter(User(name: "ada"))
  ///
  /// The new container keeps this one alive, and is closed when this one is.
  /// - Throws: `unknown-scope`, or `closed`.
  public func enter<Seed: Sendable>(
    _ seed: Seed, as type: Seed.Type = Seed.self, file: StaticString = #fileID, line: UInt = #line
  ) throws -> Container {
    let opener: ScopeOpener = ScopeOpener(parent: scope, site: CallSite(file, line))
    return Container(opening: try opener.open(try opener.plan(forSeed: Seed.self), seed: seed))
  }

  /// Opens and starts a scope, runs the body, and closes the scope however the body ends.
  ///
  ///     try await app.withScope(request) { try await $0.resolve(Handler.self).respond() }
  ///
  /// Close hooks can learn the body's error, and run even if the task is cancelled.
  /// - Throws: The error of the start or of the body, else a ``CloseError``, else `closed` if someone else had a hook
  ///   in or below the scope roll back.
  nonisolated(nonsending) public func withScope<Seed: Sendable, R>(
    _ seed: Seed, as type: Seed.Type = Seed.self, file: StaticString = #fileID, line: UInt = #line,
    _ body: nonisolated(nonsending) (Container) async throws -> R
  ) async throws -> R {
    let site: CallSite = CallSite(file, line)
    let plan: Ref<ScopePlan> = try ScopeOpener(parent: scope, site: site).plan(forSeed: Seed.self)
    let runner: BodyRunner = try BodyRunner(opening: plan, in: scope, seed: seed, isConfined: false, at: site)
    let container: Container = Container(opening: runner.scope)
    defer { withExtendedLifetime(container) {} }
    return try await runner.run { try await body(container) }
  }

  /// Declares, checks and opens a scope at run time, without starting it.
  ///
  ///     let editing = try app.child {
  ///       Instance(document)
  ///       Scoped(Editor.init)
  ///     }
  ///
  /// Prefer a ``Scope`` for what is opened often: that is checked once, with the root.
  /// - Throws: A ``WiringError`` with every problem of the new registrations, or `closed`.
  public func child(
    file: StaticString = #fileID, line: UInt = #line,
    @RegistrationBuilder _ content: () throws -> Registrations
  ) throws -> Container {
    Container(
      opening: try ScopeOpener(parent: scope, site: CallSite(file, line)).openChild(try content().items))
  }
}
