/// Looks after a running scope: what `run` does, and what happens when an `.onRun` fails.
struct Supervisor {
  let scope: ScopeInstance
  let site: CallSite

  /// With no `run` to give a grace, the bodies are cancelled, so that no hook runs under one.
  static func shutDown(_ scope: ScopeInstance) {
    let manner: CloseCall.Manner =
      scope.state.withLock { $0.work.grace }.map(CloseCall.Manner.draining) ?? .cancellingBodies
    CloseCall(scope: scope, site: CallSite(#fileID, #line)).launch(
      .failedRun, by: Closing.Initiator(level: scope.level), manner)
  }

  nonisolated(nonsending) func run(
    startingWithin start: Duration?, draining grace: Duration, closingWithin limit: Duration?
  ) async throws {
    scope.state.withLock { $0.work.grace = grace }
    do {
      try await Starter(scope: scope, site: site).startOrClose(within: start)
      await waitForCancellationOrClose()
    } catch is CancellationError where Task.isCancelled {
      // Being cancelled while starting is an ordinary shutdown too.
    }
    do {
      try await CloseCall(scope: scope, site: site).close(after: nil, .draining(grace: grace), within: limit)
    } catch {
      throw scope.runFailure?.error ?? error
    }
    if let failure = scope.runFailure { throw failure.error }
  }

  nonisolated(nonsending) private func waitForCancellationOrClose() async {
    var waiter: Waiter = Waiter(for: nil)
    defer { waiter.end() }
    let open: Activity = Activity(awaitedBy: waiter.wait(.firm))
    scope.whenEnding { open.finish() }
    _ = await waiter.next(isCancellable: true)
  }
}

extension ScopeInstance {
  /// Calls the closure once, when the scope begins to close or is dropped; at once if that has happened.
  func whenEnding(_ watcher: @escaping @Sendable () -> Void) {
    let isWaiting: Bool = state.withLock { state in
      guard state.lifecycle.fate != .closing, !state.lifecycle.hasEnded else { return false }
      state.work.watchers.append(watcher)
      return true
    }
    if !isWaiting { watcher() }
  }
}
