extension TaskLocal {
  /// Like `withValue`, whose closure leaves the caller's actor unless it captures that actor.
  package func withValueOnThisActor<Result>(
    _ value: Value, isolation: isolated (any Actor)? = #isolation,
    _ body: nonisolated(nonsending) () async throws -> Result
  ) async rethrows -> Result {
    try await withValue(value) {
      _ = isolation
      return try await body()
    }
  }
}
