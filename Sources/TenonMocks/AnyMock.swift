/// A generated mock, a `MockGraph`, or the static stubs of a mock, such as `MockStore.mock`.
///
/// What concerns a whole mock is a function that takes one, so that no name can clash with a member of the
/// mocked type. Do not conform other types.
public protocol AnyMock: SendableMetatype {
  /// What its members share, in a type that is not public.
  var _tenonStates: [any Sendable] { get }
}

/// Makes a mock answer unstubbed calls with placeholders, without failing the test, and returns it.
///
/// ```swift
/// let analytics = relaxed(MockAnalytics())
/// let graph = try relaxed(MockGraph(AppAssembly()))
/// ```
@discardableResult
public func relaxed<Mock: AnyMock>(_ mock: Mock) -> Mock {
  for state in states(of: [mock]) { state.changePolicy { $0.isRelaxed = true } }
  return mock
}

/// Makes a mock answer unstubbed calls with the protocol's default implementations, or the mocked class's own
/// code, and returns it.
///
/// ```swift
/// let gateway = runningDefaults(MockGateway(key: "test"))
/// gateway.mock.send.returns(.accepted)  // Everything else is the real `Gateway`.
/// ```
@discardableResult
public func runningDefaults<Mock: AnyMock>(_ mock: Mock) -> Mock {
  for state in states(of: [mock]) { state.changePolicy { $0.runsDefaults = true } }
  return mock
}

/// Every call of these mocks, oldest first, with its arguments.
///
/// ```swift
/// #expect(allCalls(to: users) == ["MockUserRepository.fetchUser(id: 7)", "MockUserRepository.count()"])
/// ```
///
/// An argument is cut short after 200 characters.
public func allCalls(to mocks: any AnyMock...) -> [String] {
  calls(of: mocks).map { $0.text() }
}

/// Fails the test if these mocks had a call that no `verify` has matched.
///
/// ```swift
/// users.mock.fetchUser(id: 7).verify(times: 1)
/// verifyNoOtherCalls(to: users, analytics)
/// ```
public func verifyNoOtherCalls(
  to mocks: any AnyMock..., fileID: StaticString = #fileID, filePath: StaticString = #filePath,
  line: UInt = #line
) {
  let others: [ListedCall] = calls(of: mocks).filter { !$0.isVerified }
  guard !others.isEmpty else { return }
  Origin(fileID: fileID, filePath: filePath, line: line).fail(
    "expected no other calls, but saw \(others.count)."
      + CallText.section("Not verified:", others.map(\.text)))
}

/// Forgets the calls of these mocks, and keeps their answers.
///
/// ```swift
/// await model.logIn()
/// clearCalls(to: users)  // Only what follows is under test.
/// ```
public func clearCalls(to mocks: any AnyMock...) {
  for ledger in states(of: mocks).flatMap(\.ledgers) { ledger.clearCalls() }
}

/// Forgets the calls and the answers of these mocks. A spy stays a spy, and a relaxed mock stays relaxed.
///
/// ```swift
/// resetMocks(users, MockStore.mock)
/// ```
public func resetMocks(_ mocks: any AnyMock...) {
  for ledger in states(of: mocks).flatMap(\.ledgers) { ledger.reset() }
}

private func states(of mocks: [any AnyMock]) -> [MockState] {
  var seen: Set<ObjectIdentifier> = []
  return mocks.flatMap(\._tenonStates).compactMap { $0 as? MockState }
    .filter { seen.insert(ObjectIdentifier($0)).inserted }
}

private func calls(of mocks: [any AnyMock]) -> [ListedCall] {
  states(of: mocks).flatMap(\.calls).sorted { $0.time < $1.time }
}
