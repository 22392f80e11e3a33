extension Container {
  /// Returns a service, building what is needed on the calling thread. It never moves to another actor.
  ///
  /// It accepts every form that a parameter can have; asked for an optional, it may return nil.
  /// - Throws: An initialiser's own error, or a ``WiringError``: `wrong-actor` if anything needed is built on the
  ///   main actor and the caller is elsewhere, and `needs-await` if anything needed is async, has a start hook or is
  ///   on another actor. What `start()` has built is exempt from both, unless it is not `Sendable`.
  public func resolve<T>(_ type: T.Type = T.self, file: StaticString = #filePath, line: UInt = #line) throws
    -> T
  {
    try scope.get(type, at: CallSite(file, line))
  }

  /// Returns the service with a key, without `await`.
  public func resolve<T>(_ key: ServiceKey<T>, file: StaticString = #filePath, line: UInt = #line) throws -> T
  {
    try scope.get(key, at: CallSite(file, line))
  }

  /// Builds a `.taking` service from arguments of exactly the types that it names, without `await`.
  public func resolve<T, each Argument>(
    _ type: T.Type, with arguments: repeat each Argument, file: StaticString = #filePath, line: UInt = #line
  ) throws -> T {
    try scope.get(type, with: repeat each arguments, at: CallSite(file, line))
  }

  /// Returns a service, running each initialiser on its own actor.
  ///
  /// Callers share one build of a shared service, and cancelling one ends only its own wait.
  /// - Throws: An initialiser's own error, `CancellationError`, or a ``WiringError``, such as `wrong-actor` for a
  ///   value that is confined to the main actor when the caller is elsewhere.
  nonisolated(nonsending) public func resolve<T>(
    _ type: T.Type = T.self, file: StaticString = #filePath, line: UInt = #line
  ) async throws -> T {
    try await scope.getAsync(type, at: CallSite(file, line))
  }

  /// Returns the service with a key, running each initialiser on its own actor.
  nonisolated(nonsending) public func resolve<T>(
    _ key: ServiceKey<T>, file: StaticString = #filePath, line: UInt = #line
  ) async throws -> T {
    try await scope.getAsync(key, at: CallSite(file, line))
  }

  /// Builds a `.taking` service from arguments, running each initialiser on its own actor.
  nonisolated(nonsending) public func resolve<T, each Argument: Sendable>(
    _ type: T.Type, with arguments: repeat each Argument, file: StaticString = #filePath, line: UInt = #line
  ) async throws -> T {
    try await scope.getAsync(type, with: repeat each arguments, at: CallSite(file, line))
  }

  /// Resolves without `await` in a place that cannot throw, and traps with the full diagnostic on failure.
  public func require<T>(_ type: T.Type = T.self, file: StaticString = #filePath, line: UInt = #line) -> T {
    CallSite(file, line).require { try scope.get(type, at: CallSite(file, line)) }
  }

  /// Returns the service with a key, or traps with the full diagnostic.
  public func require<T>(_ key: ServiceKey<T>, file: StaticString = #filePath, line: UInt = #line) -> T {
    CallSite(file, line).require { try scope.get(key, at: CallSite(file, line)) }
  }

  /// Builds a `.taking` service from arguments, or traps with the full diagnostic.
  public func require<T, each Argument>(
    _ type: T.Type, with arguments: repeat each Argument, file: StaticString = #filePath, line: UInt = #line
  ) -> T {
    CallSite(file, line).require {
      try scope.get(type, with: repeat each arguments, at: CallSite(file, line))
    }
  }
}
