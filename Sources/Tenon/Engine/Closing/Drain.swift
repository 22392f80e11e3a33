/// The part of a close that comes before sealing, while everything still works: stop hooks, and then running bodies.
struct Drain: Sendable {
  /// Set when the grace has passed.
  private final class Grace: Sendable {
    let isOver: Atomic = Atomic()
  }

  let scope: ScopeInstance
  /// That of the close.
  let activity: Activity

  func run(_ manner: CloseCall.Manner) async {
    let grace: Grace = Grace()
    switch manner {
    case .leavingBodies:
      if StopHooks.areDue(in: scope) { await StopHooks.run(in: scope, isSideBySide: false) }
    case .cancellingBodies:
      if StopHooks.areDue(in: scope) { await StopHooks.run(in: scope, isSideBySide: true) }
      grace.isOver.set()
      await waitForBodies(grace)
    case .draining(let length):
      // The hooks get a task of their own, since only that may be cancelled.
      let (stopping, stoppingLate): (Activity, Activity) = (Activity(), Activity())
      let alarm: Alarm = Alarm(after: length) {
        grace.isOver.set()
        for inner in Bodies.beginDraining(scope) { Bodies.interrupt(in: inner.scope, cuttingShort: false) }
        stopping.cancel()
        stoppingLate.cancel()
      }
      defer { alarm.cancel() }
      if StopHooks.areDue(in: scope) { await runStopHooks(as: stopping) }
      await waitForBodies(grace)
      // Those of services that the bodies have built meanwhile.
      if StopHooks.areDue(in: scope) { await runStopHooks(as: stoppingLate) }
    }
  }

  private func runStopHooks(as stopping: Activity) async {
    stopping.run(.onPool) {
      await TaskContext(.closeHook, activity: stopping, in: scope).run {
        await StopHooks.run(in: scope, isSideBySide: true)
      }
      stopping.finish()
    }
    await Waiter.waitFirmly(for: stopping, as: activity)
  }

  /// A body may open more scopes, so this looks again until it finds none.
  private func waitForBodies(_ grace: Grace) async {
    while true {
      let running: [(scope: ScopeInstance, body: Activity)] = Bodies.beginDraining(scope)
      if running.isEmpty { return }
      if grace.isOver.isSet {
        for inner in running { Bodies.interrupt(in: inner.scope, cuttingShort: false) }
      }
      for (inner, body) in running {
        await Waiter.waitFirmly(for: body, as: activity)
        // A request is over when its own hooks have run, and its failure is not the server's.
        guard inner !== scope, let closing = inner.state.withLock({ $0.work.closing }) else { continue }
        await Waiter.waitFirmly(for: closing.activity, as: activity)
      }
    }
  }
}

/// Finds and cancels the `withScope` bodies that are running.
enum Bodies {
  /// Has a scope, and those below it, refuse new scopes. Returns the bodies that are running there,
  /// and those below it whose hooks have yet to end.
  static func beginDraining(_ top: ScopeInstance) -> [(scope: ScopeInstance, body: Activity)] {
    var running: [(scope: ScopeInstance, body: Activity)] = []
    var pending: [ScopeInstance] = [top]
    while let scope = pending.popLast() {
      scope.send(.drainBegan)
      scope.state.withLock { state in
        pending += state.children.all
        guard let body = state.storedWork?.body, body.isRunning || scope !== top else { return }
        running.append((scope, body.activity))
      }
    }
    return running
  }

  /// Cancels the task of the scope's body, if that is still running.
  ///
  /// `cuttingShort` has the scope's hooks roll back even if the body goes on to return.
  static func interrupt(in scope: ScopeInstance, cuttingShort: Bool) {
    // As a late reader, it keeps the close from ending, and so keeps the body's task alive.
    guard scope.send(.lateReadBegan) else { return }
    cancelBody(in: scope, cuttingShort: cuttingShort)
    scope.send(.lateReadEnded)
  }

  @inline(never) private static func cancelBody(in scope: ScopeInstance, cuttingShort: Bool) {
    scope.state.withLock { state -> CallersTask? in
      if cuttingShort && state.work.body?.isRunning == true { state.work.body?.isCutShort = true }
      return state.work.body?.task
    }?.cancel()
  }
}
