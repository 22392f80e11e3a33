/// A call that is being answered, whatever its arguments.
protocol AnyPendingCall {
  var mock: MockState { get }
  /// The member, as in `MockUsers.fetchUser(id:)`.
  var name: String { get }
  /// Says that no answer is for the call, with the conditions that it missed and the calls before it.
  var lackOfAnswer: String { get }
  func keptPlaceholder<Value>(or make: () -> Value?) -> Value?
}

extension AnyPendingCall {
  var lackOfDefault: String {
    "\(name) was told to run its default implementation, but has none that it can run"
  }

  func mismatch(_ value: Any, _ expected: Any.Type) -> String {
    "\(name) needs a value of type '\(expected)', but its stub gave '\(type(of: value))'"
  }
}

struct PendingCall<Arguments, Reply>: AnyPendingCall {
  let ledger: Ledger<Arguments, Reply>
  let arguments: Arguments
  let time: UInt64

  var mock: MockState { ledger.mock }
  var name: String { ledger.text.name }

  var lackOfAnswer: String {
    let parts: [String] = ledger.text.parts(of: arguments)
    let called: String =
      "\(name) was called" + (parts.isEmpty ? "" : " with (\(parts.joined(separator: ", ")))")
    let conditions: [() -> String] = ledger.conditions.map(\.text)
    let problem: String =
      conditions.isEmpty
      ? "has no answer. Give it one first: mock.\(ledger.accessor).returns(…)"
      : "none of its answers is for that call." + CallText.section("Its answers are for:", conditions)
    return called + ", but " + problem
      + CallText.section("Earlier calls:", mock.calls.filter { $0.time < time }.map(\.text))
  }

  func keptPlaceholder<Value>(or make: () -> Value?) -> Value? { ledger.keptPlaceholder(or: make) }
}
