/// A scope that a ``ScopeFactory`` has opened. Holding it keeps the scope alive.
///
///     let session = try await logIn(user)  // a ScopeFactory<User, Inbox>
///     try await session.root.refresh()
///     try await session.close()
public struct OpenScope<Root> {
  /// The service that the factory resolved in the scope.
  public let root: Root
  /// The scope itself.
  public let container: Container

  /// Closes the scope and those inside it, as `Container.close` does.
  nonisolated(nonsending) public func close(
    draining grace: Duration? = nil, within limit: Duration? = nil, file: StaticString = #fileID,
    line: UInt = #line
  ) async throws {
    try await container.close(draining: grace, within: limit, file: file, line: line)
  }

  /// Closes the scope, and says how its work has ended: nil commits, and an error rolls back.
  nonisolated(nonsending) public func close(
    after error: (any Error)?, draining grace: Duration? = nil, within limit: Duration? = nil,
    file: StaticString = #fileID, line: UInt = #line
  ) async throws {
    try await container.close(after: error, draining: grace, within: limit, file: file, line: line)
  }
}

extension OpenScope: Sendable where Root: Sendable {}
