/// One member of a mock: it holds the member's answers and records its calls.
///
/// Reach it through the mock's `mock` property, as in `users.mock.fetchUser`. `Arguments` is the one
/// parameter's type, a labelled tuple of several, or `Void`. `Handler` is the member's own function type.
///
/// A stub may be used from any thread. It hands values to callers as they are, so a value that is not
/// `Sendable` is only as safe as the test's use of it.
public struct Stub<Arguments, Output, Failure: Error, Handler>: Sendable {
  let ledger: Ledger<Arguments, Reply<Output, Failure, Handler>>

  /// Answers with these values, one a call, and with the last from then on. Replaces earlier answers.
  @discardableResult
  public func returns(_ value: Output, _ later: Output...) -> Self {
    ledger.replaceReplies(with: ([value] + later).map(Reply.value))
    return self
  }

  /// Throws `error` at each call. Replaces earlier answers.
  @discardableResult
  public func `throws`(_ error: Failure) -> Self {
    ledger.replaceReplies(with: [.error(error)])
    return self
  }

  /// Runs `handler` at each call, with the call's arguments. Replaces earlier answers.
  ///
  /// No lock is held while it runs, so it may call the mock. For a `rethrows` member it must throw only
  /// when a closure that it was passed throws.
  @discardableResult
  public func runs(_ handler: Handler) -> Self {
    ledger.replaceReplies(with: [.handler(handler)])
    return self
  }

  /// Adds an answer, used when each earlier one has been used once.
  @discardableResult
  public func thenReturns(_ value: Output) -> Self {
    ledger.append(.value(value))
    return self
  }

  /// Adds an error, thrown when each earlier answer has been used once.
  @discardableResult
  public func thenThrows(_ error: Failure) -> Self {
    ledger.append(.error(error))
    return self
  }

  /// Adds a handler, run when each earlier answer has been used once.
  @discardableResult
  public func thenRuns(_ handler: Handler) -> Self {
    ledger.append(.handler(handler))
    return self
  }

  /// Answers with `value` whenever the arguments match.
  ///
  /// Conditions are tried newest first, and before any answer that has no condition.
  @discardableResult
  public func returns(_ value: Output, when matches: @escaping @Sendable (Arguments) -> Bool) -> Self {
    ledger.add(.value(value), when: matches)
    return self
  }

  /// Throws `error` whenever the arguments match. See ``returns(_:when:)``.
  @discardableResult
  public func `throws`(_ error: Failure, when matches: @escaping @Sendable (Arguments) -> Bool) -> Self {
    ledger.add(.error(error), when: matches)
    return self
  }

  /// The arguments of each call so far, oldest first. A call is recorded before it is answered.
  public var calls: [Arguments] { ledger.calls }

  /// How many calls there have been.
  public var callCount: Int { ledger.callCount }

  /// Forgets the calls and the answers.
  public func reset() {
    ledger.reset()
  }

  /// Waits until the member has been called `number` times, and returns the arguments of that call.
  ///
  /// Returns at once if that call has been made. The call's handler may still be running.
  /// - Throws: ``MockError`` when `limit` passes first, or `CancellationError`.
  @discardableResult
  nonisolated(nonsending) public func waitForCall(
    _ number: Int = 1, within limit: Duration = .seconds(10)
  ) async throws -> Arguments {
    guard number > 0 else {
      throw MockError("cannot wait for call \(number) of \(ledger.name): calls are counted from 1")
    }
    let (changes, signal) = AsyncStream.makeStream(of: Void.self, bufferingPolicy: .bufferingNewest(1))
    let watcher: UInt64 = ledger.addWatcher(signal)
    let timer: Task<Void, Never> = Task.detached {
      try? await Task.sleep(for: limit)
      signal.finish()
    }
    defer {
      timer.cancel()
      ledger.removeWatcher(watcher)
    }
    var iterator: AsyncStream<Void>.Iterator = changes.makeAsyncIterator()
    repeat {
      if let arguments = ledger.call(at: number - 1) { return arguments }
    } while await iterator.next(isolation: #isolation) != nil
    try Task.checkCancellation()
    throw MockError("waited \(limit) for call \(number) of \(ledger.name), and saw \(callCount)")
  }
}

enum Reply<Output, Failure: Error, Handler> {
  case value(Output)
  case error(Failure)
  case handler(Handler)
}
