import TenonGraph

/// A parameter that can resolve anything that its scope provides: the escape hatch.
///
///     Transient { (resolver: Resolver) in Feed(http: try resolver.resolve()) }
///
/// `Container.init` cannot see what it will be asked for, so prefer a plain parameter, a ``Lazy`` or a ``Provider``.
public struct Resolver: Sendable {
  let handle: Handle

  /// Returns a service without `await`, as the container's `resolve` does.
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

  /// Returns a service, running each initialiser on its own actor, as the container's `resolve` does.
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
    CallSite(file, line).require {
      try requester(file, line).get(key: nil, with: repeat each arguments)
    }
  }

  /// Returns a service with a key for its arguments, or traps with the full diagnostic.
  public func require<T, each Argument>(
    _ key: ServiceKey<T>, with arguments: repeat each Argument, file: StaticString = #fileID,
    line: UInt = #line
  ) -> T {
    CallSite(file, line).require {
      try requester(file, line).get(key: key.name, with: repeat each arguments)
    }
  }

  /// Opens a scope that is declared directly in the resolver's own, without starting it.
  public func enter<Seed: Sendable>(
    _ seed: Seed, as type: Seed.Type = Seed.self, file: StaticString = #fileID, line: UInt = #line
  ) throws -> Container {
    let opener: ScopeOpener = ScopeOpener(parent: handle.scope.object, site: CallSite(file, line))
    return Container(opening: try opener.open(try opener.plan(forSeed: Seed.self), seed: seed))
  }

  private func requester(_ file: StaticString, _ line: UInt) -> Requester {
    Requester(handle.scope, at: CallSite(file, line))
  }
}

extension Resolver: BuildableForm {
  static var shape: TypeShape { .resolver }

  static func make(_ form: Form, with builder: Builder) -> Resolver { Resolver(handle: builder.makeHandle()) }
}
