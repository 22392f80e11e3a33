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
    within limit: Duration? = nil, file: StaticString = #fileID, line: UInt = #line
  ) async throws {
    try await container.close(within: limit, file: file, line: line)
  }

  /// Closes the scope, and gives its hooks the error, so that they roll back.
  nonisolated(nonsending) public func close(
    after error: (any Error)?, within limit: Duration? = nil, file: StaticString = #fileID,
    line: UInt = #line
  ) async throws {
    try await container.close(after: error, within: limit, file: file, line: line)
  }
}

extension OpenScope: Sendable where Root: Sendable {}
