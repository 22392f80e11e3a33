/// Runs the hooks of a closing scope's own values, and decides what they are told.
struct CloseHooks {
  let scope: ScopeInstance
  let closing: Closing

  /// What the next hook is told: the first of these that there is.
  var outcome: Closing.Outcome? {
    let (bodyError, isCutShort, failure, isDropped): ((any Error)?, Bool, (any Error)?, Bool) = scope.state
      .withLock { state in
        let work: ScopeWork = state.work
        return (
          work.body?.error, work.body?.isCutShort == true, work.failures.first?.error,
          state.lifecycle.isContainerDropped
        )
      }
    let runFailure: (any Error)? = bodyError?.isInterruption == true ? scope.runFailure?.error : nil
    if let error = runFailure ?? bodyError { return Closing.Outcome(error: error) }
    if case .call(let error?) = closing.cause { return Closing.Outcome(error: error) }
    if let failure { return Closing.Outcome(error: failure) }
    if isCutShort { return Closing.Outcome(error: CancellationError()) }
    guard case .parent(let inherited) = closing.cause else { return nil }
    guard inherited == nil, isDropped else { return inherited }
    return Closing.Outcome(
      error: scope.errors(at: CallSite(#fileID, #line)).droppedUnclosed(), isUnannounced: true)
  }

  /// Dependants first. A value's `.onRun` work is cancelled and awaited just before its hooks.
  @inline(__always) func run() async {
    if scope.family.object.hasStopHooks.isSet { await StopHooks.runOwn(in: scope) }
    let (entries, runs): ([HookLedger.Entry], [(service: ServiceRef, activity: Activity)]) = scope.state
      .withLock {
        ($0.work.hooks.entries, $0.work.hooks.runs)
      }
    guard !entries.isEmpty else { return }
    var running: [ServiceRef: [Activity]] = [:]
    for run in runs { running[run.service, default: []].append(run.activity) }
    for position in HookLedger.order(of: entries, in: scope.scopePlan.object) {
      let entry: HookLedger.Entry = entries[position]
      closing.progress.withLock { $0.current = entry.service }
      if !running.isEmpty, let activities = running.removeValue(forKey: entry.service) {
        for activity in activities { activity.cancel() }
        for activity in activities { await Waiter.waitFirmly(for: activity, as: closing.activity) }
      }
      for hook in entry.service.value.code.extras.closeHooks { await run(hook, of: entry) }
    }
    closing.progress.withLock { $0.current = nil }
  }

  @inline(__always) private func run(_ hook: Hook, of entry: HookLedger.Entry) async {
    let outcome: Closing.Outcome? = hook.takesOutcome ? outcome : nil
    if let outcome {
      closing.progress.withLock { $0.didRollBack = true }
      noteLostWrite(isUnannounced: outcome.isUnannounced)
    }
    do {
      try await ScopeSpan.observing(.closeHook, of: entry.service, in: scope) {
        try await hook.call(entry.value, outcome?.error)
      }
    } catch {
      scope.noteFailure(error, of: entry.service)
      if hook.takesOutcome { noteLostWrite(isUnannounced: false) }
    }
  }

  /// Tells each `withScope` body, here or further out, that would otherwise take its work for done.
  private func noteLostWrite(isUnannounced: Bool) {
    let initiator: Closing.Initiator = closing.initiator
    for outer in scope.chain {
      // The opener throws to its own caller, which decides for the scopes further out.
      if initiator.isOpener && outer.level < initiator.level { return }
      outer.state.withLock { state in
        guard let work = state.storedWork, let body = work.body else { return }
        let isOwnDoing: Bool =
          outer.level <= initiator.level && initiator.bodies.contains { $0 === body.activity }
        if isUnannounced || !isOwnDoing { work.body?.hasLostWrite = true }
      }
    }
  }
}

extension ScopeInstance {
  func noteFailure(_ error: any Error, of service: ServiceRef) {
    let failure: HookFailure = HookFailure(
      node: service.value.node, names: plan.object.names, error: error, isOfRun: false)
    state.withLock { $0.work.failures.append(failure) }
  }
}
