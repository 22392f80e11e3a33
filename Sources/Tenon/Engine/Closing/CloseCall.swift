/// The caller's side of a close: it begins the scope's one close, or finds it, and waits.
struct CloseCall {
  /// What happens to the `withScope` bodies that are running in and below the scope.
  enum Manner: Sendable {
    case leavingBodies
    /// They are cancelled, and awaited, once the stop hooks have run.
    case cancellingBodies
    case draining(grace: Duration)
  }

  /// How a wait for the close has ended.
  enum End {
    case closed(Closing)
    /// It had ended already, and another caller has been told how.
    case reported(Closing)
    /// There is no outcome to report: the scope was dropped or had no hooks, or the close is waiting for the caller.
    case notAwaited
  }

  let scope: ScopeInstance
  let site: CallSite

  /// What `close()`, `close(after:)` and `close(draining:)` do.
  nonisolated(nonsending) func close(after error: (any Error)?, _ manner: Manner, within limit: Duration?)
    async throws
  {
    let bodies: [Activity] =
      TaskContext.inherited?.chain.filter { $0.role == .body }.compactMap(\.activity) ?? []
    let initiator: Closing.Initiator = Closing.Initiator(level: scope.level, bodies: bodies)
    let closing: Closing
    switch try await wait(.call(error), by: initiator, manner, within: limit) {
    case .notAwaited: return
    case .reported(let earlier): closing = earlier
    case .closed(let awaited):
      closing = awaited
      closing.progress.withLock { $0.isReported = true }
      try throwFailures()
      if case .parent = closing.cause, error == nil { try checkNotRolledBack(closing) }
    }
    if case .call(.some) = closing.cause, !closing.initiator.isOpener, error == nil {
      try checkNotRolledBack(closing)
    }
  }

  /// For a caller that meant to commit, and has been overtaken by a parent's close or by a `close(after:)`.
  private func checkNotRolledBack(_ closing: Closing) throws {
    if closing.progress.withLock({ $0.didRollBack }) {
      throw scope.errors(at: site).rolledBack(isCutShort: false)
    }
  }

  /// For a caller that has an error of its own to throw. It leaves hooks' failures to a later `close()`.
  nonisolated(nonsending) func closeAfterFailure(_ error: any Error, within limit: Duration? = nil) async {
    let manner: Manner = scope.state.withLock { $0.storedWork?.grace }.map(Manner.draining) ?? .leavingBodies
    _ = try? await wait(
      .call(error), by: Closing.Initiator(level: scope.level, isOpener: true), manner, within: limit)
  }

  /// Sets the close going, and does not wait for it.
  func launch(_ cause: Closing.Cause, by initiator: Closing.Initiator, _ manner: Manner) {
    let closing: Closing = Closing(cause, by: initiator, awaitedBy: nil)
    switch CloseClaim(of: scope, for: closing) {
    case .won: Closer(scope: scope, closing: closing, manner: manner).launch(.onPool)
    case .ownedByBody: Bodies.interrupt(in: scope, cuttingShort: true)
    case .lost, .closedWithBody, .dropped: break
    }
  }

  func throwFailures() throws {
    let failures: [HookFailure] = scope.state.withLock { $0.storedWork?.failures ?? [] }
    if !failures.isEmpty { throw CloseError(failures) }
  }

  /// Waits even if the task is cancelled.
  nonisolated(nonsending) private func wait(
    _ cause: Closing.Cause, by initiator: Closing.Initiator, _ manner: Manner, within limit: Duration?
  )
    async throws -> End
  {
    var waiter: Waiter = Waiter(for: TaskContext.own?.activity, within: limit)
    defer { waiter.end() }
    while true {
      let mine: Closing = Closing(cause, by: initiator, awaitedBy: waiter.wait(.closeCall))
      switch CloseClaim(of: scope, for: mine) {
      case .dropped: return .notAwaited
      case .closedWithBody(let body):
        _ = try await join(body, with: &waiter, within: limit)
        return .notAwaited
      case .won:
        let start: TaskStart =
          await limit == nil ? TaskStart.cheapest() : .onSpareThreads(SpareThreads())
        waiter.started(mine.activity)
        Closer(scope: scope, closing: mine, manner: manner).launch(start)
        guard !isAwaitedByClose(manner), try await hear(from: &waiter, within: limit) else {
          return .notAwaited
        }
        return .closed(mine)
      case .lost(let other):
        if other.progress.withLock({ $0.isReported }) { return .reported(other) }
        guard !isAwaitedByClose(manner),
          try await join(other.activity, with: &waiter, within: limit)
        else { return .notAwaited }
        return .closed(other)
      case .ownedByBody(let body):
        Bodies.interrupt(in: scope, cuttingShort: true)
        guard !isAwaitedByClose(manner), try await join(body, with: &waiter, within: limit) else {
          return .notAwaited
        }
      }
    }
  }

  /// Returns false if the activity is waiting for the caller.
  nonisolated(nonsending) private func join(
    _ activity: Activity, with waiter: inout Waiter, within limit: Duration?
  ) async throws -> Bool {
    switch waiter.join(activity, waiter.wait(.closeCall)) {
    case .finished: true
    case .loop: false
    case .waiting: try await hear(from: &waiter, within: limit)
    }
  }

  nonisolated(nonsending) private func hear(from waiter: inout Waiter, within limit: Duration?) async throws
    -> Bool
  {
    switch await waiter.next(isCancellable: false) {
    case .finished: true
    case .excused, .cancelled: false
    case .deadlinePassed: throw scope.errors(at: site).closeTimedOut(after: limit ?? .zero)
    }
  }

  /// Whether the close is sure to wait for the caller. The wait graph would find that too, but only when it does.
  private func isAwaitedByClose(_ manner: Manner) -> Bool {
    // A hook often awaits a task that it starts, and the close is under way already.
    let context: TaskContext? =
      TaskContext.own ?? TaskContext.inherited.flatMap { $0.role == .closeHook ? $0 : nil }
    return context?.chain.contains { context in
      guard context.role != .slotTurn, context.scope.chain.contains(where: { $0 === scope }) else {
        return false
      }
      guard context.role == .body, case .leavingBodies = manner else { return true }
      return context.scope.state.withLock { $0.lifecycle.isDraining || $0.work.body?.ownsScope == true }
    } ?? false
  }
}

/// Decides who runs a scope's one close.
enum CloseClaim {
  /// The caller does.
  case won
  case lost(to: Closing)
  /// The running body's own task will, when this activity has finished.
  case ownedByBody(Activity)
  /// The scope had no hooks to run, and its body's task has released it by the time that this activity finishes.
  case closedWithBody(Activity)
  /// The scope has ended without being closed.
  case dropped

  /// `prepare` runs under the same lock, before the decision.
  init(of scope: ScopeInstance, for closing: Closing, prepare: (ScopeWork) -> Void = { _ in }) {
    let (claim, watchers): (CloseClaim, [@Sendable () -> Void]) = scope.state.withLock { state in
      let work: ScopeWork = state.work
      prepare(work)
      if let other = work.closing { return (.lost(to: other), []) }
      if let body = work.body, body.ownsScope, body.isRunning { return (.ownedByBody(body.activity), []) }
      if let body = work.body, state.lifecycle.fate == .closing {
        return (.closedWithBody(body.activity), [])
      }
      guard state.lifecycle.handle(.closeBegan) != nil else { return (.dropped, []) }
      work.closing = closing
      if case .parent = closing.cause, work.body?.isRunning == true { work.body?.isCutShort = true }
      defer { work.watchers = [] }
      return (.won, work.watchers)
    }
    for watcher in watchers { watcher() }
    self = claim
  }
}
