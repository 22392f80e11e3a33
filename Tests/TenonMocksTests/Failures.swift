import TenonMocks

/// The messages of the mock failures in `body`, which do not fail the test.
func failures(during body: () throws -> Void) rethrows -> [String] {
  let messages = TestLock<[String]>([])
  try withMockFailureHandler({ message in messages.withLock { $0.append(message) } }, during: body)
  return messages.withLock { $0 }
}
