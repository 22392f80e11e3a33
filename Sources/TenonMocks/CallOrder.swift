/// A member of a mock, whatever its signature. Every ``Stub`` is one; do not conform other types.
public protocol AnyStub: Sendable {
  /// When each call was made, on a clock that all mocks share, with the member's name.
  var _tenonCalls: [(time: UInt64, name: String)] { get }
}

extension Stub: AnyStub {
  public var _tenonCalls: [(time: UInt64, name: String)] { matchingCalls.map { ($0.time, ledger.text.name) } }
}

/// Whether these members, of any mocks, were called in this order.
///
/// ```swift
/// #expect(calledInOrder(users.mock.fetchUser(id: 7), cache.mock.store))
/// ```
///
/// Other calls may come before, between and after. Name a member twice to require two calls.
public func calledInOrder(_ stubs: any AnyStub...) -> Bool {
  var previous: UInt64 = 0
  for stub in stubs {
    guard let next = stub._tenonCalls.first(where: { $0.time > previous })?.time else { return false }
    previous = next
  }
  return true
}

/// The name of the member at each call of these members, oldest first, for checking an exact order.
///
/// ```swift
/// #expect(callSequence(door.mock.open, door.mock.close) == ["MockDoor.open()", "MockDoor.close()"])
/// ```
public func callSequence(_ stubs: any AnyStub...) -> [String] {
  var names: [UInt64: String] = [:]
  for stub in stubs {
    for (time, name) in stub._tenonCalls { names[time] = name }
  }
  return names.sorted { $0.key < $1.key }.map(\.value)
}
