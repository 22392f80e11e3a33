extension ScopeState {
  /// Returns the scope's one `Closing`, and whether this call made it; nil if the scope was dropped.
  func beginClosing(_ cause: Closing.Cause) -> (closing: Closing, isFirst: Bool)? {
    defer { seal() }
    return ledger.withLock { ledger in
      if let closing = ledger.closing { return (closing, false) }
      guard ledger.phase != .ended else { return nil }
      let closing: Closing = Closing(cause: cause, isInBody: ledger.isInBody)
      ledger.closing = closing
      return (closing, true)
    }
  }

  /// Sets the close going. Returns it, unless there is nothing to wait for.
  @discardableResult func launchClosing(after error: (any Error)?) -> Closing? {
    guard let (closing, isFirst) = beginClosing(.own(error)) else { return nil }
    guard isFirst else { return closing }
    if closing.finishAtOnce(self) { return nil }
    retainLease()
    Task {
      await closing.run(self)
      releaseLease()
    }
    return closing
  }

  /// Closes the scope, or awaits the close that has begun.
  ///
  /// A caller that has an error of its own to throw passes it, and leaves hooks' failures to a later `close()`.
  nonisolated(nonsending) func close(
    after error: (any Error)? = nil, within limit: Duration?, at site: CallSite
  ) async throws {
    guard let closing = launchClosing(after: error) else { return }
    if closing.isReported.load(ordering: .acquiring) || Trail.holdsUp(self) { return }
    guard let failures = await closing.failures.value(within: limit) else {
      throw problems(at: site).closeTimedOut(after: limit ?? .zero)
    }
    guard error == nil else { return }
    closing.isReported.store(true, ordering: .releasing)
    if !failures.isEmpty { throw CloseError(errors: failures) }
  }

  /// Starts the scope, runs the body, and closes the scope however the body ends.
  nonisolated(nonsending) func run<Result>(
    at site: CallSite, _ body: nonisolated(nonsending) () async throws -> Result
  ) async throws -> Result {
    ledger.withLock { $0.isInBody = true }
    let result: Result
    do {
      try await start(within: nil, at: site)
      result = try await body()
    } catch {
      try? await close(after: error, within: nil, at: site)
      throw error
    }
    ledger.withLock { $0.isInBody = false }
    try await close(within: nil, at: site)
    // The body's work was rolled back, so it must not look as if it had succeeded.
    if ledger.withLock({ $0.closing })?.didRollBack.load(ordering: .acquiring) == true {
      throw problems(at: site).rolledBack()
    }
    return result
  }
}
