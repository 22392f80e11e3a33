extension Stub {
  /// Fails the test, at this line, unless there has been exactly this many calls.
  ///
  /// ```swift
  /// users.mock.save(force: true).verify(times: 1)
  /// users.mock.delete.verify(times: 0)
  /// ```
  ///
  /// The failure lists the calls that the mock did have. ``verifyNoOtherCalls(to:fileID:filePath:line:)`` passes
  /// over the calls that matched.
  public func verify(
    times: Int, fileID: StaticString = #fileID, filePath: StaticString = #filePath, line: UInt = #line
  ) {
    verify(times: times...times, fileID: fileID, filePath: filePath, line: line)
  }

  /// Fails the test unless the number of calls is in a range. By default, that is at least one.
  ///
  /// ```swift
  /// users.mock.save.verify()
  /// users.mock.fetchUser(id: 7).verify(times: 2...3)
  /// ```
  public func verify(
    times: some RangeExpression<Int> = 1..., fileID: StaticString = #fileID,
    filePath: StaticString = #filePath, line: UInt = #line
  ) {
    let calls: [Ledger<Arguments, Output, Failure, Handler>.Call] = matchingCalls
    ledger.markVerified(calls)
    guard !times.contains(calls.count) else { return }
    Origin(fileID: fileID, filePath: filePath, line: line).fail(
      "expected \(Self.words(for: times)) of \(subject), but saw \(calls.count)." + ledger.mock.history)
  }

  private static func words(for times: some RangeExpression<Int>) -> String {
    func calls(_ count: Int) -> String { count == 1 ? "1 call" : "\(count) calls" }
    switch times {
    case let range as ClosedRange<Int>:
      return (range.lowerBound == range.upperBound ? "" : "\(range.lowerBound) to ") + calls(range.upperBound)
    case let range as PartialRangeFrom<Int>: return "at least " + calls(range.lowerBound)
    case let range as PartialRangeThrough<Int>: return "at most " + calls(range.upperBound)
    case let range as PartialRangeUpTo<Int>: return "fewer than " + calls(range.upperBound)
    default: return "\(times) calls"
    }
  }
}
