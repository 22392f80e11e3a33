/// One member of a mock, whatever its signature.
final class MockMember: @unchecked Sendable {
  let text: CallText
  /// The name of its stub.
  let accessor: String
  let mock: MockState
  private let lock: Lock = Lock()
  /// Guarded by `lock`.
  private var placeholders: [ObjectIdentifier: Any] = [:]

  init(_ name: String, accessor: String, of mock: MockState) {
    text = CallText(mockName: mock.name, member: name)
    self.accessor = accessor
    self.mock = mock
  }

  /// The first placeholder that was made of its type, so that a subject or a mock is the same at each call.
  func keptPlaceholder<Value>(or make: () -> Value?) -> Value? {
    let key: ObjectIdentifier = ObjectIdentifier(Value.self)
    if let kept = lock({ placeholders[key] }) { return kept as? Value }
    guard let made = make() else { return nil }
    let first: Any = lock {
      placeholders[key] = placeholders[key] ?? (made as Any)
      return placeholders[key] ?? (made as Any)
    }
    return first as? Value
  }

  /// They are released after the lock, since a `deinit` may call the mock.
  func forgetPlaceholders() {
    let old: [ObjectIdentifier: Any] = lock {
      defer { placeholders = [:] }
      return placeholders
    }
    withExtendedLifetime(old) {}
  }
}
