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

  /// Writes the body inside the scopes, and closes them. Mark the body's end only when this has returned.
  ///
  /// A second call throws and runs nothing, since the scopes have gone.
  nonisolated(nonsending) public func write(_ body: nonisolated(nonsending) () async throws -> Void)
    async throws
  {
    guard let scopes = scopes.withLock({ $0.take() }) else { throw CancellationError() }
    try await scopes.end(status: status) {
      try await body()
      if let error = failure.withLock({ $0 }) { throw error }
    }
  }

  /// Call it when a piece could not be sent. Then ``write(_:)`` rolls back and throws, even if the body catches the error.
  public func markFailed(by error: any Error) { failure.withLock { $0 = $0 ?? error } }
}
