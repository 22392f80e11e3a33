extension Container {
  /// Returns a service, building what is needed on the calling thread. It never moves to another actor.
  ///
  ///     let model = try container.resolve(InboxModel.self)
  ///
  /// It accepts every form that a parameter can have; asked for an optional, it may return nil.
  /// - Throws: An initialiser's own error, or a ``WiringError``: `wrong-actor` if anything needed is built on the
  ///   main actor and the caller is elsewhere, and `needs-await` if anything needed is async, has a start hook or is
  ///   on another actor. What `start()` has built is exempt from both, unless it is not `Sendable`.
  public func resolve<T>(_ type: T.Type = T.self, file: StaticString = #fileID, line: UInt = #line) throws
    -> T
  {
    try requester(file, line).get(type)
  }

  /// Returns the service with a key, without `await`.
  public func resolve<T>(_ key: ServiceKey<T>, file: StaticString = #fileID, line: UInt = #line) throws -> T {
    try requester(file, line).get(key: key.name)
  }

  /// Returns a `.taking` or `.per` service for arguments of exactly the types that it names, without `await`.
  public func resolve<T, each Argument>(
    _ type: T.Type, with arguments: repeat each Argument, file: StaticString = #fileID, line: UInt = #line
  ) throws -> T {
    try requester(file, line).get(key: nil, with: repeat each arguments)
  }

  /// Returns a service with a key for its arguments, without `await`.
  public func resolve<T, each Argument>(
    _ key: ServiceKey<T>, with arguments: repeat each Argument, file: StaticString = #fileID,
    line: UInt = #line
  ) throws -> T {
    try requester(file, line).get(key: key.name, with: repeat each arguments)
  }

  /// Returns a service, running each initialiser on its own actor.
  ///
  /// Callers share one build of a shared service, and cancelling one ends only its own wait.
  /// - Throws: An initialiser's own error, `CancellationError`, or a ``WiringError``, such as `wrong-actor` for a
  ///   value that is confined to the main actor when the caller is elsewhere.
  nonisolated(nonsending) public func resolve<T>(
    _ type: T.Type = T.self, file: StaticString = #fileID, line: UInt = #line
  ) async throws -> T {
    try await requester(file, line).getAsync(type)
  }

  /// Returns the service with a key, running each initialiser on its own actor.
  nonisolated(nonsending) public func resolve<T>(
    _ key: ServiceKey<T>, file: StaticString = #fileID, line: UInt = #line
  ) async throws -> T {
    try await requester(file, line).getAsync(key: key.name)
  }

  /// Returns a `.taking` or `.per` service for its arguments, running each initialiser on its own actor.
  nonisolated(nonsending) public func resolve<T, each Argument: Sendable>(
    _ type: T.Type, with arguments: repeat each Argument, file: StaticString = #fileID, line: UInt = #line
  ) async throws -> T {
    try await requester(file, line).getAsync(key: nil, with: repeat each arguments)
  }

  /// Returns a service with a key for its arguments, running each initialiser on its own actor.
  nonisolated(nonsending) public func resolve<T, each Argument: Sendable>(
    _ key: ServiceKey<T>, with arguments: repeat each Argument, file: StaticString = #fileID,
    line: UInt = #line
  ) async throws -> T {
    try await requester(file, line).getAsync(key: key.name, with: repeat each arguments)
  }

  /// Resolves without `await` in a place that cannot throw, and traps with the full diagnostic on failure.
  ///
  /// Asked for an optional, as in `require(T?.self)`, it may return nil.
  public func require<T>(_ type: T.Type, file: StaticString = #fileID, line: UInt = #line) -> T {
    CallSite(file, line).require { try requester(file, line).get(type) }
  }

  /// Returns the service whose type is inferred, or traps with the full diagnostic.
  ///
  /// It never returns nil: a missing service traps even if the result goes into an optional.
  public func require<T>(file: StaticString = #fileID, line: UInt = #line) -> T {
    CallSite(file, line).require { try requester(file, line).getInferred() }
  }

  /// Returns the service with a key, or traps with the full diagnostic.
  public func require<T>(_ key: ServiceKey<T>, file: StaticString = #fileID, line: UInt = #line) -> T {
    CallSite(file, line).require { try requester(file, line).get(key: key.name) }
  }

  /// Returns a `.taking` or `.per` service for its arguments, or traps with the full diagnostic.
  public func require<T, each Argument>(
    _ type: T.Type, with arguments: repeat each Argument, file: StaticString = #fileID, line: UInt = #line
  ) -> T {
    CallSite(file, line).require { try requester(file, line).get(key: nil, with: repeat each arguments) }
  }

  /// Returns a service with a key for its arguments, or traps with the full diagnostic.
  public func require<T, each Argument>(
    _ key: ServiceKey<T>, with arguments: repeat each Argument, file: StaticString = #fileID,
    line: UInt = #line
  ) -> T {
    CallSite(file, line).require { try requester(file, line).get(key: key.name, with: repeat each arguments) }
  }

  @inline(__always) private func requester(_ file: StaticString, _ line: UInt) -> Requester {
    Requester(Ref(scope), at: CallSite(file, line))
  }
}
