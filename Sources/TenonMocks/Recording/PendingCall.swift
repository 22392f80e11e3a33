/// A call that is being answered, whatever its arguments.
struct PendingCall {
  let member: MockMember
  /// Says that no answer is for the call. It is nil if one is, so that such a call need not keep its arguments.
  let miss: (() -> String)?

  var mock: MockState { member.mock }
  /// The member, as in `MockUsers.fetchUser(id:)`.
  var name: String { member.text.name }

  /// Says why the call got no value: it has no answer, or was told to run a default that it lacks.
  var lack: String {
    miss?() ?? "\(name) was told to run its default implementation, but has none that it can run"
  }

  func mismatch(_ value: Any, _ expected: Any.Type) -> String {
    "\(name) needs a value of type '\(expected)', but its stub gave '\(type(of: value))'"
  }
}

extension Ledger {
  /// Says that no answer is for a call, with the conditions that it missed and the calls before it.
  func describeMiss(of arguments: Arguments, at time: UInt64) -> String {
    let parts: [String] = text.parts(of: arguments)
    let called: String =
      "\(text.name) was called" + (parts.isEmpty ? "" : " with (\(parts.joined(separator: ", ")))")
    let conditions: [() -> String] = conditions.map(\.text)
    let problem: String =
      conditions.isEmpty
      ? "has no answer. Give it one first: mock.\(member.accessor).returns(…)"
      : "none of its answers is for that call." + CallText.section("Its answers are for:", conditions)
    return called + ", but " + problem
      + CallText.section("Earlier calls:", mock.calls.filter { $0.time < time }.map(\.text))
  }
}
