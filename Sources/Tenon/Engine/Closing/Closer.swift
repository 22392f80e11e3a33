/// Runs the one close of a scope, in a task that nobody cancels.
struct Closer: Sendable {
  let scope: ScopeInstance
  let closing: Closing
  /// Where its tasks begin.
  let start: TaskStart

  @inline(never) func launch(by launcher: Wait? = nil) {
    closing.activity.launch(by: launcher) {
      start.run(isDetached: false) {
        closing.activity.begin()
        await run()
        closing.note { $0.isOver = true }
        scope.logUnlessHeard(closing)
        closing.activity.finish()
      }
    }
  }

  /// Runs the close in the calling task, which nobody may cancel. The caller sees to its errors, and then finishes it.
  @inline(__always) nonisolated(nonsending) func runInCallingTask(for caller: Caller?) async {
    closing.activity.move(to: TaskHandle.calling)
    if caller != nil { WaitGraph.add(Wait(kind: .firm, caller: caller), for: closing.activity) }
    await run()
  }

  @inline(never) nonisolated(nonsending) private func run() async {
    let span: ScopeSpan? = ScopeSpan(in: scope)
    await Work(.close, in: scope, as: closing.activity).runOffActor {
      if !scope.sealIfQuiet() { await drain() }
      let hooks: CloseHooks = CloseHooks(closer: self)
      let rest: Postponed = await hooks.runUpToCommit()
      guard hooks.mustWaitForOuterScope(rest) else { return await hooks.finish(rest) }
      scope.parent?.postpone(rest)
      // It now waits for its parent to end, so it must not keep that from being dropped.
      scope.letGoOfParent()
    }
    span?.end(.close, in: scope, error: closing.report.failures.first?.error ?? closing.report.timeout)
  }

  /// Waits for work that has had its time. `isStuck` says whether it includes more than hooks, which have no limit.
  @inline(never) nonisolated(nonsending) func outlast(
    _ activities: [Activity], isStuck: () -> Bool = { true }
  ) async {
    // The limit is counted in parts, so that a spell in which nothing could run, as in a suspended app, uses up only one.
    let parts: Int = 10
    var (partsUsed, hasLogged): (Int, Bool) = (0, false)
    while case let running = activities.filter({ !$0.isFinished }), !running.isEmpty {
      if case .deadlinePassed = await wait(for: running, within: Closing.defaultWait / parts) {
        partsUsed += 1
      }
      guard partsUsed == parts else { continue }
      partsUsed = 0
      guard running.contains(where: { !$0.isFinished }), isStuck() else { continue }
      // Whoever is told of the timeout must not find that the work was committed later.
      let timeout: WiringError = scope.errors(at: closing.site).closeTimedOut(after: nil)
      for outer in scope.chain {
        guard let other = outer.closing, outer === scope || outer.isSealed || other.progress.isPastGrace
        else {
          continue
        }
        // A stored write is never reported as failed, so its owner goes on waiting.
        if outer.outcome.isSettled && outer.hasOwner {
          if !hasLogged { outer.report(timeout) }
          hasLogged = true
          continue
        }
        outer.withOutcome { $0.fail(with: timeout) }
        other.note { $0.report.timeout = $0.report.timeout ?? timeout }
        other.passDefaultLimit()
      }
    }
  }

  @inline(never) nonisolated(nonsending) func wait(for activities: [Activity], within limit: Duration? = nil)
    async -> Inbox.News
  {
    await Wait(kind: .firm, caller: Caller(activity: closing.activity)).until(activities, within: limit)
  }

  /// Lets go of the values of a scope whose hooks have run, once the scopes inside it have done so.
  @inline(never) nonisolated(nonsending) func release(_ scope: ScopeInstance) async {
    while let change = scope.change(unless: { $0.children.isEmpty }) { _ = await wait(for: [change]) }
    scope.end()
    while let change = scope.change(unless: { $0.hasLeft }) { _ = await wait(for: [change]) }
  }

  /// Does something for each of some scopes. They go side by side if they share a grace that the caller has chosen.
  nonisolated(nonsending) func each(
    _ scopes: [ScopeInstance], _ work: @escaping @Sendable (ScopeInstance) async -> Void
  ) async {
    guard scopes.count > 1, closing.grace != nil else {
      for scope in scopes { await work(scope) }
      return
    }
    await withDiscardingTaskGroup { group in
      for scope in scopes { group.addTask { await work(scope) } }
    }
  }

  /// Waits for the scope's work, seals it, and ends what is still running or open in it.
  @inline(never) nonisolated(nonsending) private func drain() async {
    let drain: Drain = Drain(by: self)
    if scope.needsDrain { await drain.run() }
    if scope.seal() && !scope.needsDrain { return }
    let jobs: [Work] = cancelBuilds()
    await outlast(jobs.map(\.activity)) { jobs.contains { $0.role == .build && !$0.activity.isFinished } }
    while let change = scope.change(unless: { _ in scope.users.isEmpty }) { await outlast([change]) }
    // A build that was just ending may have opened a scope, or made a service that has to be stopped.
    if scope.needsDrain { await drain.run() }
    let verdict: CloseCall.Verdict = scope.outcome.error.map(CloseCall.Verdict.failure) ?? .none
    await each(scope.childrenNewestFirst) { await close($0, verdict) }
  }

  /// Seals every scope below, and cancels their builds and this one's. Returns the work to wait for.
  @inline(never) private func cancelBuilds() -> [Work] {
    var pending: [ScopeInstance] = scope.children
    var jobs: [Work] = scope.jobs.filter { $0.role != .run }
    while let next = pending.popLast() {
      _ = next.seal()
      pending += next.children
      jobs += next.jobs.filter { $0.role == .build }
    }
    for job in jobs where job.role == .build { job.activity.cancel() }
    return jobs
  }

  /// A child rolls back with this scope, but one's failure is not another's.
  @inline(never) nonisolated(nonsending) private func close(
    _ child: ScopeInstance, _ verdict: CloseCall.Verdict
  )
    async
  {
    let grace: Duration? = closing.progress.isPastGrace ? .zero : closing.grace
    guard let (inner, isNew) = CloseCall(scope: child, site: closing.site).claim(verdict, draining: grace)
    else {
      return
    }
    guard isNew else {
      _ = await wait(for: [inner.activity])
      return
    }
    await Closer(scope: child, closing: inner, start: start)
      .runInCallingTask(for: Caller(activity: closing.activity))
    if let report = inner.takeReport() { adopt(report) }
    inner.activity.finish()
  }

  /// Makes a child's failures this scope's own. Only a scope's own `.onRun` counts as having shut it down.
  private func adopt(_ report: Closing.Report) {
    guard let error = report.failures.first?.error ?? report.timeout else { return }
    scope.withOutcome { $0.fail(with: error) }
    closing.note { own in
      own.report.failures += report.failures.map {
        HookFailure(node: $0.node, names: $0.names, error: $0.error)
      }
      own.report.timeout = own.report.timeout ?? report.timeout
    }
  }
}
