/// Runs `body`, sending the message of each mock failure in it to `handler` and not to the test framework.
///
/// ```swift
/// withMockFailureHandler({ print($0) }) { _ = MockUserRepository().count() }
/// ```
///
/// Tasks that `body` starts inherit the handler, unless they are detached or the system is older than iOS 18.
public func withMockFailureHandler<Result>(
  _ handler: @escaping @Sendable (String) -> Void, during body: () throws -> Result
) rethrows -> Result {
  guard #available(macOS 15, iOS 18, tvOS 18, watchOS 11, visionOS 2, *) else {
    return try FailureHandler.ofThread.bind(handler, during: body)
  }
  return try FailureHandler.$ofTask.withValue(handler, operation: body)
}

/// Runs asynchronous `body`, sending the message of each mock failure in it to `handler`.
nonisolated(nonsending) public func withMockFailureHandler<Result>(
  _ handler: @escaping @Sendable (String) -> Void,
  during body: nonisolated(nonsending) () async throws -> Result
) async rethrows -> Result {
  try await FailureHandler.$ofTask.withValueOnThisActor(handler, body)
}
