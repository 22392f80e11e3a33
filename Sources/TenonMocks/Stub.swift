/// One member of a mock: it holds the member's answers and records its calls.
///
/// Reach it through the mock's `mock` property. Pass it ``ArgumentMatcher``s to speak only of some calls.
///
/// ```swift
/// let users = MockUserRepository()
/// users.mock.fetchUser.returns(ada)
/// users.mock.fetchUser(id: 0).throws(Offline()).thenReturns(root)
///
/// try await Greeter(users: users).greet(id: 7)
///
/// users.mock.fetchUser(id: 7).verify(times: 1)
/// #expect(users.mock.fetchUser.calls == [7])
/// ```
///
/// A call gets the newest answer that matches it. So an answer for every call replaces all earlier ones.
///
/// `Arguments` is the one parameter's type, a labelled tuple of several, or `Void`. `Handler` is the member's
/// own function type. A stub may be used from any thread. It hands values to callers as they are, so a value
/// that is not `Sendable` is only as safe as the test's use of it.
///
/// An `inout` argument is recorded as it came in, and a variadic one as an array. An `@autoclosure` is evaluated once and
/// recorded, unless it escapes, throws or is `async`. Only ``runs(_:)`` can give a noncopyable result. A member that takes
/// an `any P` gets its matchers at the first build after a test uses them. From then on, put a value from its ``calls`` in a
/// constant before you pass it to a generic function.
public struct Stub<Arguments, Output, Failure: Error, Handler>: Sendable {
  let ledger: Ledger<Arguments, Output, Failure, Handler>
  var recipe: PlaceholderMaker.Recipe<Output>?
  /// The calls that this stub is about; nil for all.
  private var filter: Condition<Arguments>?
  /// The condition of the answer that `thenReturns` follows. It differs from `filter` after a `when:`.
  private var followed: Condition<Arguments>?

  init(ledger: Ledger<Arguments, Output, Failure, Handler>) {
    self.ledger = ledger
  }

  var matchingCalls: [Ledger<Arguments, Output, Failure, Handler>.Call] {
    ledger.calls(matching: filter)
  }

  /// The member, or the call with its matchers.
  var subject: String { filter?.text() ?? ledger.text.name }

  func narrowed(to condition: Condition<Arguments>) -> Self {
    var stub: Self = self
    (stub.filter, stub.followed) = (condition, condition)
    return stub
  }

  // MARK: Answers

  /// Answers with these values, one a call, and with the last from then on.
  ///
  /// ```swift
  /// dice.mock.roll.returns(1, 2, 6)  // 1, 2, 6, 6, 6…
  /// ```
  @discardableResult
  public func returns(_ value: Output, _ later: Output...) -> Self {
    answering(([value] + later).map(Reply.value), for: filter)
  }

  /// Throws `error` at each call.
  @discardableResult
  public func `throws`(_ error: Failure) -> Self {
    answering([.error(error)], for: filter)
  }

  /// Runs `handler` at each call, with the call's arguments.
  ///
  /// ```swift
  /// users.mock.fetchUser.runs { id in User(name: "user \(id)") }
  /// ```
  ///
  /// No lock is held while it runs, so it may call the mock. For a `rethrows` member it must throw only
  /// when a closure that it was passed throws, and for `throws(E)` only an `E`. It has the member's actor.
  @discardableResult
  public func runs(_ handler: Handler) -> Self {
    answering([.handler(handler)], for: filter)
  }

  /// Runs the protocol's default implementation at each call, or the mocked class's own.
  ///
  /// ```swift
  /// model.mock.greet.runsDefault()
  /// ```
  ///
  /// What that code calls on the mock is recorded and answered as usual.
  ///
  /// It cannot reach the defaults of a protocol that requires an initialiser or a superclass other than `NSObject`, or whose
  /// members mention `Self`, nor a default in an extension with a `where` clause, `#if` or `@available`. The call then fails
  /// the test.
  @discardableResult
  public func runsDefault() -> Self {
    answering([.defaultImplementation], for: filter)
  }

  /// Adds an answer, used when each earlier one has been used once.
  ///
  /// ```swift
  /// users.mock.fetchUser(id: 7).throws(Offline()).thenReturns(ada)
  /// ```
  @discardableResult
  public func thenReturns(_ value: Output) -> Self {
    appending(.value(value))
  }

  /// Adds an error, thrown when each earlier answer has been used once.
  @discardableResult
  public func thenThrows(_ error: Failure) -> Self {
    appending(.error(error))
  }

  /// Adds a handler, run when each earlier answer has been used once.
  @discardableResult
  public func thenRuns(_ handler: Handler) -> Self {
    appending(.handler(handler))
  }

  // MARK: Answers with a condition

  /// Answers the calls that meet a condition, which can relate one argument to another.
  ///
  /// ```swift
  /// bank.mock.transfer.returns(false, when: { $0.from == $0.to })
  /// ```
  @discardableResult
  public func returns(
    _ value: Output, _ later: Output..., when matches: @escaping @Sendable (Arguments) -> Bool,
    fileID: StaticString = #fileID, line: UInt = #line
  ) -> Self {
    answering(([value] + later).map(Reply.value), for: condition(matches, at: CallText.place(fileID, line)))
  }

  /// Throws `error` at the calls that meet a condition.
  @discardableResult
  public func `throws`(
    _ error: Failure, when matches: @escaping @Sendable (Arguments) -> Bool, fileID: StaticString = #fileID,
    line: UInt = #line
  ) -> Self {
    answering([.error(error)], for: condition(matches, at: CallText.place(fileID, line)))
  }

  /// Runs `handler` at the calls that meet a condition.
  ///
  /// ```swift
  /// users.mock.fetchUser.runs { id in User(name: "guest \(id)") } when: { $0 > 100 }
  /// ```
  @discardableResult
  public func runs(
    _ handler: Handler, when matches: @escaping @Sendable (Arguments) -> Bool, fileID: StaticString = #fileID,
    line: UInt = #line
  ) -> Self {
    answering([.handler(handler)], for: condition(matches, at: CallText.place(fileID, line)))
  }

  // MARK: Calls

  /// The arguments of each call so far, oldest first. A call is recorded before it is answered.
  ///
  /// ```swift
  /// #expect(users.mock.save.calls.map(\.user.name) == ["Ada"])
  /// ```
  public var calls: [Arguments] { matchingCalls.map(\.arguments) }

  /// How many calls there have been.
  public var callCount: Int { filter == nil ? ledger.callCount : matchingCalls.count }

  /// Waits until there have been `number` calls, and returns the arguments of that call.
  ///
  /// ```swift
  /// model.refreshInBackground()
  /// let saved = try await users.mock.save.waitForCall()
  /// ```
  ///
  /// Returns at once if that call has been made. The call's handler may still be running.
  /// - Throws: ``MockError`` when `limit` passes first, or `CancellationError`.
  @discardableResult
  nonisolated(nonsending) public func waitForCall(
    _ number: Int = 1, within limit: Duration = .seconds(10)
  ) async throws -> Arguments {
    guard number > 0 else {
      throw MockError("cannot wait for call \(number) of \(subject): calls are counted from 1")
    }
    let (changes, signal) = AsyncStream.makeStream(of: Void.self, bufferingPolicy: .bufferingNewest(1))
    let watcher: UInt64 = ledger.addWatcher(signal)
    signal.yield()
    let timer: Task<Void, Never> = Task.detached {
      try? await Task.sleep(for: limit)
      signal.finish()
    }
    defer {
      timer.cancel()
      ledger.removeWatcher(watcher)
    }
    for await _ in changes where ledger.callCount >= number {
      if let call = matchingCalls.dropFirst(number - 1).first { return call.arguments }
    }
    try Task.checkCancellation()
    // On a busy machine, this task may run again only after both the limit and the call.
    if let call = matchingCalls.dropFirst(number - 1).first { return call.arguments }
    throw MockError(
      "waited \(limit) for call \(number) of \(subject), and saw \(callCount)"
        + CallText.section("Calls:", ledger.mock.calls.map(\.text)))
  }

  /// Forgets all of the member's calls, and keeps its answers.
  public func clearCalls() {
    ledger.clearCalls()
  }

  /// Forgets all of the member's calls and answers.
  public func reset() {
    ledger.reset()
  }

  @discardableResult
  func answering(_ replies: [Reply<Output, Failure, Handler>], for condition: Condition<Arguments>?) -> Self {
    ledger.changeAnswers { $0.set(replies, for: condition) }
    var stub: Self = self
    stub.followed = condition
    return stub
  }

  /// Answers each call with a new value.
  func makes(_ value: @escaping () -> Output) {
    answering([.fresh(value)], for: filter)
  }

  private func appending(_ reply: Reply<Output, Failure, Handler>) -> Self {
    var isFollowing: Bool = false
    ledger.changeAnswers { isFollowing = $0.append(reply, for: followed) }
    if !isFollowing, let followed {
      ledger.mock.origin.fail(
        "\(followed.text()) has no answer for another to follow. Chain them: .returns(…).thenReturns(…)")
    }
    return self
  }

  private func condition(_ matches: @escaping (Arguments) -> Bool, at place: String) -> Condition<Arguments> {
    Condition(
      text: { [filter, name = ledger.text.name] in
        (filter?.text() ?? name) + " when a condition at \(place) holds"
      }, matches: { [filter] in filter?.matches($0) != false && matches($0) })
  }
}
