import Tenon

/// A request's scopes, waiting for a streamed body. If it is dropped first, as when the client has left, they roll back.
public final class PendingStream: Sendable {
  private let scopes: Locked<RequestScopes?>
  private let status: Int
  private let failure: Locked<(any Error)?> = Locked(nil)

  init(scopes: RequestScopes, status: Int) {
    self.scopes = Locked(scopes)
    self.status = status
  }

  deinit {
    guard let scopes = scopes.withLock({ $0.take() }) else { return }
    Task { await scopes.rollBack(after: RolledBack.unanswered) }
  }

  /// Whether the stream failed because it could not be sent. That is no fault of the server's.
  public var hasLostClient: Bool { failure.withLock { $0 != nil } }

  /// Writes the body inside the scopes, and closes them. Mark the body's end only when this has returned.
  ///
  /// A second call throws and runs nothing, since the scopes have gone.
  ///
  /// - Parameters:
  ///   - body: Writes the pieces.
  ///   - checkClient: Throws if the client has left, which cancels the body and rolls back. It is called each second,
  ///     since a quiet body has no write to fail, and once more before the commit.
  nonisolated(nonsending) public func write(
    _ body: @escaping @Sendable () async throws -> Void,
    checkingClient checkClient: @escaping @Sendable () async throws -> Void
  ) async throws {
    guard let scopes = scopes.withLock({ $0.take() }) else { throw CancellationError() }
    try await scopes.end(status: status) {
      try await withThrowingTaskGroup(of: Void.self) { group in
        group.addTask { try await body() }
        group.addTask {
          while true {
            try await Task.sleep(for: .seconds(1))
            try await self.send(checkClient)
          }
        }
        defer { group.cancelAll() }
        try await group.next()
      }
      if let error = failure.withLock({ $0 }) { throw error }
      try await send(checkClient)
    }
  }

  /// Send each piece through this. If one fails, the stream rolls back and throws, even if the body catches the error.
  nonisolated(nonsending) public func send(_ piece: nonisolated(nonsending) () async throws -> Void)
    async throws
  {
    do { try await piece() } catch {
      // Cancellation says nothing of the client, and a cancelled stream rolls back anyway.
      if !Task.isCancelled { failure.withLock { $0 = $0 ?? error } }
      throw error
    }
  }
}
