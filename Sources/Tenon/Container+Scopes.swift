extension Container {
  /// Opens a ``Scope`` that is declared directly in this one, without starting it. Any number can be open at once.
  ///
  /// The new container keeps this one alive, and is closed when this one is.
  /// - Throws: `unknown-scope`, or `closed`.
  public func enter<Seed: Sendable>(
    _ seed: Seed, as type: Seed.Type = Seed.self, file: StaticString = #filePath, line: UInt = #line
  ) throws -> Container {
    try scope.enter(seed, at: CallSite(file, line))
  }

  /// Opens and starts a scope, runs the body, and closes the scope however the body ends.
  ///
  /// Close hooks can learn the body's error, and run even if the task is cancelled.
  /// - Throws: The error of the start or of the body, else a ``CloseError``, else `closed` if a parent closed the
  ///   scope during the body and a hook was told to roll back.
  nonisolated(nonsending) public func withScope<Seed: Sendable, R>(
    _ seed: Seed, as type: Seed.Type = Seed.self, file: StaticString = #filePath, line: UInt = #line,
    _ body: nonisolated(nonsending) (Container) async throws -> R
  ) async throws -> R {
    let container: Container = try scope.enter(seed, at: CallSite(file, line))
    defer { withExtendedLifetime(container) {} }
    return try await container.scope.run(at: CallSite(file, line)) { try await body(container) }
  }

  /// Declares, checks and opens a scope at run time, without starting it.
  ///
  /// Prefer a ``Scope`` for what is opened often: that is checked once, with the root.
  /// - Throws: A ``WiringError`` with every problem of the new registrations, or `closed`.
  public func child(
    file: StaticString = #filePath, line: UInt = #line,
    @RegistrationBuilder _ content: () throws -> Registrations
  ) throws -> Container {
    try scope.child(try content(), at: CallSite(file, line))
  }
}
