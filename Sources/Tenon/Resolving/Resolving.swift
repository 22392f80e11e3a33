import TenonGraph

/// What services can be asked of: a ``Container`` or a ``Resolver``. Do not conform to it.
///
/// Each call takes the caller's isolation, so that the compiler keeps a result that is not `Sendable` on that actor.
public protocol Resolving: Sendable {
  @_documentation(visibility: internal) var _origin: _RequestOrigin { get }

  /// The commonest request. Callers are inlined as far as this, which saves a call through the protocol.
  @_documentation(visibility: internal) func _get<T>(allowsNil: Bool, _ file: StaticString, _ line: UInt)
    throws -> T
}

/// Where a request starts. Only Tenon can make or use one.
@_documentation(visibility: internal) public struct _RequestOrigin: Sendable {
  let origin: Requester.Origin
}

extension Resolving {
  /// Returns a service, building what is needed on the calling thread. It never moves to another actor.
  ///
  ///     let model = try container.resolve(InboxModel.self)
  ///
  /// It accepts every form that a parameter can have. Asked for an optional, as in `resolve(T?.self)`, it may return nil.
  /// - Throws: An initialiser's own error, or a ``WiringError``: `wrong-actor` if anything needed is built on the
  ///   main actor and the caller is elsewhere, and `needs-await` if anything needed is async, has a start hook or is
  ///   on another actor. What `start()` has built is exempt from both, unless it is not `Sendable`.
  @inlinable public func resolve<T>(
    _ type: T.Type, isolation: isolated (any Actor)? = #isolation, file: StaticString = #fileID,
    line: UInt = #line
  ) throws -> T {
    try _get(allowsNil: true, file, line)
  }

  /// Returns a `Sendable` service without `await`. It takes no isolation, since finding that is a quarter of a read.
  @_documentation(visibility: internal)
  @inlinable public func resolve<T: Sendable>(
    _ type: T.Type, file: StaticString = #fileID, line: UInt = #line
  ) throws -> T {
    try _get(allowsNil: true, file, line)
  }

  /// Returns the service whose type is inferred, without `await`. A service that is absent is `missing`, and never nil.
  @inlinable public func resolve<T>(
    isolation: isolated (any Actor)? = #isolation, file: StaticString = #fileID, line: UInt = #line
  ) throws -> T {
    try _get(allowsNil: false, file, line)
  }

  /// Returns the service with a key, without `await`.
  public func resolve<T>(
    _ key: ServiceKey<T>, isolation: isolated (any Actor)? = #isolation, file: StaticString = #fileID,
    line: UInt = #line
  ) throws -> T {
    try requester(file, line).get(key: key.name)
  }

  /// Returns a `.taking` or `.per` service for its arguments, without `await`.
  public func resolve<T, each Argument>(
    _ type: T.Type, with arguments: repeat each Argument, isolation: isolated (any Actor)? = #isolation,
    file: StaticString = #fileID, line: UInt = #line
  ) throws -> T {
    try requester(file, line).get(named: nil, with: repeat each arguments)
  }

  /// Returns a service with a key for its arguments, without `await`.
  public func resolve<T, each Argument>(
    _ key: ServiceKey<T>, with arguments: repeat each Argument, isolation: isolated (any Actor)? = #isolation,
    file: StaticString = #fileID, line: UInt = #line
  ) throws -> T {
    try requester(file, line).get(named: key.name, with: repeat each arguments)
  }

  /// Returns a service, running each initialiser on its own actor.
  ///
  /// Callers share one build of a shared service, and cancelling one ends only its own wait.
  /// - Throws: An initialiser's own error, `CancellationError`, or a ``WiringError``, such as `wrong-actor` for a
  ///   value that is confined to the main actor when the caller is elsewhere.
  public func resolve<T>(
    _ type: T.Type, isolation: isolated (any Actor)? = #isolation, file: StaticString = #fileID,
    line: UInt = #line
  ) async throws -> T {
    try await requester(file, line).getAsync(key: nil)
  }

  /// Returns the service whose type is inferred, running each initialiser on its own actor. It is never nil.
  public func resolve<T>(
    isolation: isolated (any Actor)? = #isolation, file: StaticString = #fileID, line: UInt = #line
  ) async throws -> T {
    try await requester(file, line).getAsync(key: nil, allowsNil: false)
  }

  /// Returns the service with a key, running each initialiser on its own actor.
  public func resolve<T>(
    _ key: ServiceKey<T>, isolation: isolated (any Actor)? = #isolation, file: StaticString = #fileID,
    line: UInt = #line
  ) async throws -> T {
    try await requester(file, line).getAsync(key: key.name)
  }

  /// Returns a `.taking` or `.per` service for its arguments, running each initialiser on its own actor.
  public func resolve<T, each Argument: Sendable>(
    _ type: T.Type, with arguments: repeat each Argument, isolation: isolated (any Actor)? = #isolation,
    file: StaticString = #fileID, line: UInt = #line
  ) async throws -> T {
    try await requester(file, line).getAsync(named: nil, with: Box.all(repeat each arguments))
  }

  /// Returns a service with a key for its arguments, running each initialiser on its own actor.
  public func resolve<T, each Argument: Sendable>(
    _ key: ServiceKey<T>, with arguments: repeat each Argument, isolation: isolated (any Actor)? = #isolation,
    file: StaticString = #fileID, line: UInt = #line
  ) async throws -> T {
    try await requester(file, line).getAsync(named: key.name, with: Box.all(repeat each arguments))
  }

  /// Resolves without `await` in a place that cannot throw, and traps with the full diagnostic on failure.
  ///
  /// Asked for an optional, as in `require(T?.self)`, it may return nil.
  @inlinable public func require<T>(
    _ type: T.Type, isolation: isolated (any Actor)? = #isolation, file: StaticString = #fileID,
    line: UInt = #line
  ) -> T {
    do { return try _get(allowsNil: true, file, line) } catch { trap(with: error, file, line) }
  }

  /// Returns a `Sendable` service, or traps with the full diagnostic. It takes no isolation, as for `resolve`.
  @_documentation(visibility: internal)
  @inlinable public func require<T: Sendable>(
    _ type: T.Type, file: StaticString = #fileID, line: UInt = #line
  ) -> T {
    do { return try _get(allowsNil: true, file, line) } catch { trap(with: error, file, line) }
  }

  /// Returns the service whose type is inferred, or traps with the full diagnostic. It is never nil.
  @inlinable public func require<T>(
    isolation: isolated (any Actor)? = #isolation, file: StaticString = #fileID, line: UInt = #line
  ) -> T {
    do { return try _get(allowsNil: false, file, line) } catch { trap(with: error, file, line) }
  }

  /// Returns the service with a key, or traps with the full diagnostic.
  public func require<T>(
    _ key: ServiceKey<T>, isolation: isolated (any Actor)? = #isolation, file: StaticString = #fileID,
    line: UInt = #line
  ) -> T {
    CallSite(file, line).require { try requester(file, line).get(key: key.name) }
  }

  /// Returns a `.taking` or `.per` service for its arguments, or traps with the full diagnostic.
  public func require<T, each Argument>(
    _ type: T.Type, with arguments: repeat each Argument, isolation: isolated (any Actor)? = #isolation,
    file: StaticString = #fileID, line: UInt = #line
  ) -> T {
    CallSite(file, line).require { try requester(file, line).get(named: nil, with: repeat each arguments) }
  }

  /// Returns a service with a key for its arguments, or traps with the full diagnostic.
  public func require<T, each Argument>(
    _ key: ServiceKey<T>, with arguments: repeat each Argument, isolation: isolated (any Actor)? = #isolation,
    file: StaticString = #fileID, line: UInt = #line
  ) -> T {
    CallSite(file, line).require {
      try requester(file, line).get(named: key.name, with: repeat each arguments)
    }
  }

  /// Opens a ``Scope`` that is declared directly in this one, without starting it. Any number can be open at once.
  ///
  ///     let session = try app.enter(User(name: "ada"))
  ///
  /// The new container keeps this one alive, and is closed when this one is. It commits only with `close(after: nil)`.
  /// - Throws: `unknown-scope`, or `closed`.
  public func enter<Seed: Sendable>(
    _ seed: Seed, as type: Seed.Type = Seed.self, file: StaticString = #fileID, line: UInt = #line
  ) throws -> Container {
    let opener: ScopeOpener = ScopeOpener(requester(file, line))
    return Container(opening: try opener.open(try opener.plan(forSeed: Seed.self), seed: seed))
  }

  @usableFromInline func trap(with error: any Error, _ file: StaticString, _ line: UInt) -> Never {
    CallSite(file, line).fail(with: error)
  }

  @inline(__always) func requester(_ file: StaticString, _ line: UInt) -> Requester {
    Requester(_origin.origin, at: CallSite(file, line))
  }
}
