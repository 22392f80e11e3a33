/// A parameter that can resolve anything that its scope provides: the escape hatch.
///
/// No check can see what it will be asked for, so prefer a plain parameter, a ``Lazy`` or a ``Provider``.
public struct Resolver: Sendable {
  let handle: Handle

  /// Returns a service without `await`, as the container's `resolve` does.
  public func resolve<T>(_ type: T.Type = T.self, file: StaticString = #filePath, line: UInt = #line) throws
    -> T
  {
    try handle.scope.get(type, at: CallSite(file, line))
  }

  /// Returns the service with a key, without `await`.
  public func resolve<T>(_ key: ServiceKey<T>, file: StaticString = #filePath, line: UInt = #line) throws -> T
  {
    try handle.scope.get(key, at: CallSite(file, line))
  }

  /// Builds a `.taking` service from arguments of exactly the types that it names, without `await`.
  public func resolve<T, each Argument>(
    _ type: T.Type, with arguments: repeat each Argument, file: StaticString = #filePath, line: UInt = #line
  ) throws -> T {
    try handle.scope.get(type, with: repeat each arguments, at: CallSite(file, line))
  }

  /// Returns a service, running each initialiser on its own actor, as the container's `resolve` does.
  nonisolated(nonsending) public func resolve<T>(
    _ type: T.Type = T.self, file: StaticString = #filePath, line: UInt = #line
  ) async throws -> T {
    try await handle.scope.getAsync(type, at: CallSite(file, line))
  }

  /// Returns the service with a key, running each initialiser on its own actor.
  nonisolated(nonsending) public func resolve<T>(
    _ key: ServiceKey<T>, file: StaticString = #filePath, line: UInt = #line
  ) async throws -> T {
    try await handle.scope.getAsync(key, at: CallSite(file, line))
  }

  /// Builds a `.taking` service from arguments, running each initialiser on its own actor.
  nonisolated(nonsending) public func resolve<T, each Argument: Sendable>(
    _ type: T.Type, with arguments: repeat each Argument, file: StaticString = #filePath, line: UInt = #line
  ) async throws -> T {
    try await handle.scope.getAsync(type, with: repeat each arguments, at: CallSite(file, line))
  }

  /// Resolves without `await` in a place that cannot throw, and traps with the full diagnostic on failure.
  public func require<T>(_ type: T.Type = T.self, file: StaticString = #filePath, line: UInt = #line) -> T {
    CallSite(file, line).require { try handle.scope.get(type, at: CallSite(file, line)) }
  }

  /// Returns the service with a key, or traps with the full diagnostic.
  public func require<T>(_ key: ServiceKey<T>, file: StaticString = #filePath, line: UInt = #line) -> T {
    CallSite(file, line).require { try handle.scope.get(key, at: CallSite(file, line)) }
  }

  /// Builds a `.taking` service from arguments, or traps with the full diagnostic.
  public func require<T, each Argument>(
    _ type: T.Type, with arguments: repeat each Argument, file: StaticString = #filePath, line: UInt = #line
  ) -> T {
    CallSite(file, line).require {
      try handle.scope.get(type, with: repeat each arguments, at: CallSite(file, line))
    }
  }

  /// Opens a scope that is declared directly in the resolver's own, without starting it.
  public func enter<Seed: Sendable>(
    _ seed: Seed, as type: Seed.Type = Seed.self, file: StaticString = #filePath, line: UInt = #line
  ) throws -> Container {
    try handle.scope.enter(seed, at: CallSite(file, line))
  }
}

extension Resolver: ParameterForm {
  static var shape: TypeShape { .resolver }

  static func make(_ form: Form, with builder: Builder) -> Resolver { Resolver(handle: builder.makeHandle()) }
}
