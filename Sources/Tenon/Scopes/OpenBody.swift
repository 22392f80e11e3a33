/// The body of a scope, for a server whose framework runs a request in parts. It counts as running until it is ended.
package struct OpenBody: Sendable {
  let runner: BodyRunner

  /// Runs the next part. A close that cuts the body short cancels the calling task; after that, this throws `closed`.
  nonisolated(nonsending) package func run<R>(_ part: nonisolated(nonsending) () async throws -> R)
    async throws -> R
  {
    try await runner.runPart(part)
  }

  /// Call it once. It closes the scope, and throws, as `withScope` does when its body has ended with this error.
  ///
  /// `isShielded` says that the owner of the calling task will not cancel it meanwhile, so the hooks may run in it.
  @inline(__always) nonisolated(nonsending) package func end(
    after error: (any Error)?, isShielded: Bool = false
  ) async throws {
    if let error = await runner.close(after: error, isShielded: isShielded) { throw error }
  }
}
