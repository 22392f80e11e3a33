/// What an unstubbed throwing member throws, and what ``Stub/waitForCall(_:within:)`` throws at its limit.
public struct MockError: Error, CustomStringConvertible {
  /// Names the member and says what went wrong.
  public let description: String

  init(_ description: String) {
    self.description = description
  }
}
