extension Container {
  /// Opens and starts a scope, runs the body, and closes the scope however the body ends.
  ///
  ///     try await app.withScope(request) { try await $0.resolve(Handler.self).respond() }
  ///
  /// The scope commits only if the body returns and its task has not been cancelled. Otherwise it rolls back, and this
  /// throws. Cancellation never reaches the hooks.
  /// - Throws: The error of the start or of the body, else a ``CloseError``, else `CancellationError`, or `closed` if a
  ///   close cut the body short.
  nonisolated(nonsending) public func withScope<Seed: Sendable, R>(
    _ seed: Seed, as type: Seed.Type = Seed.self, file: StaticString = #fileID, line: UInt = #line,
    _ body: nonisolated(nonsending) (Container) async throws -> R
  ) async throws -> R {
    let opener: ScopeOpener = ScopeOpener(requester(file, line))
    let runner: BodyRunner = try BodyRunner(
      opening: try opener.plan(forSeed: Seed.self), by: opener, seed: seed, isConfined: false)
    return try await runner.run {
      try await runner.start()
      return try await body(Container(viewing: runner.handle))
    }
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
      opening: try ScopeOpener(requester(file, line)).openChild(try content().item))
  }
}
