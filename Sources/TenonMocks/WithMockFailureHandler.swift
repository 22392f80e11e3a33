/// Runs `body`, sending the message of each mock failure in it to `handler` and not to the test framework.
///
/// ```swift
/// withMockFailureHandler({ print($0) }) { _ = MockUserRepository().count() }
/// ```
///
/// Child tasks inherit the handler; detached tasks do not.
public func withMockFailureHandler<Result>(
  _ handler: @escaping @Sendable (String) -> Void, during body: () throws -> Result
) rethrows -> Result {
  try FailureHandler.$current.withValue(handler, operation: body)
}

/// Runs asynchronous `body`, sending the message of each mock failure in it to `handler`.
nonisolated(nonsending) public func withMockFailureHandler<Result>(
  _ handler: @escaping @Sendable (String) -> Void,
  during body: nonisolated(nonsending) () async throws -> Result
) async rethrows -> Result {
  try await FailureHandler.$current.withValueOnThisActor(handler, body)
}
