/// Runs the one close of a scope, in a task that nobody cancels.
struct Closer: Sendable {
  let scope: ScopeInstance
  let closing: Closing
  let manner: CloseCall.Manner
  private let span: ScopeSpan?

  init(scope: ScopeInstance, closing: Closing, manner: CloseCall.Manner) {
    self.scope = scope
    self.closing = closing
    self.manner = manner
    span = ScopeSpan(in: scope)
  }

  /// Starts a task for the close, unless it has nothing to wait for.
  func launch(_ start: TaskStart) {
    if !finishAtOnce() { closing.activity.run(start) { await run() } }
  }

  /// Seals the scope, unless something must happen before that, and returns whether the close is over.
  func finishAtOnce() -> Bool {
    guard case .leavingBodies = manner, !StopHooks.areDue(in: scope) else { return false }
    seal()
    let transition: Transition? = scope.state.withLock { state in
      state.work.hooks.entries.isEmpty ? Transition(.hooksFinished, in: &state, users: scope.users) : nil
    }
    transition?.perform(on: scope)
    guard transition != nil, scope.state.withLock({ $0.lifecycle.phase == .released }) else { return false }
    finish()
    return true
  }

  @concurrent func run() async {
    await TaskContext(.closeHook, activity: closing.activity, in: scope).run {
      if scope.state.withLock({ !$0.lifecycle.isReadyForHooks }) { await prepareForHooks() }
      await CloseHooks(scope: scope, closing: closing).run()
      scope.send(.hooksFinished)
      if scope.state.withLock({ $0.lifecycle.phase != .released }) { await wait { $0.phase == .released } }
    }
    finish()
  }

  /// Drains and seals the scope, waits for whatever is using it, and closes its children.
  @inline(never) private func prepareForHooks() async {
    if !scope.isSealed { await Drain(scope: scope, activity: closing.activity).run(manner) }
    seal()
    for user in scope.state.withLock({ $0.work.builds.all.map(\.activity) + $0.work.stoppers }) {
      await Waiter.waitFirmly(for: user, as: closing.activity)
    }
    await wait { $0.phase != .sealed(hasUsers: true) }
    await closeChildren()
    await wait { $0.childCount == 0 }
  }

  private func finish() {
    span?.end(.close, in: scope, error: scope.state.withLock { $0.work.failures.first?.error })
    closing.activity.finish()
  }

  /// Refuses new builds here and in every scope below, and cancels the running ones.
  private func seal() {
    var pending: [ScopeInstance] = []
    scope.state.withLock { state -> Transition? in
      guard let transition = Transition(.sealed, in: &state, users: scope.users) else { return nil }
      pending = state.children.all
      return transition
    }?.perform(on: scope)
    while let next = pending.popLast() {
      if next.send(.sealed) { pending += next.state.withLock { $0.children.all } }
    }
  }

  /// Newest first, or side by side after draining. One child's failure is not another's.
  private func closeChildren() async {
    let children: [ScopeInstance] = scope.state.withLock { $0.children.newestFirst }
    guard !children.isEmpty else { return }
    let outcome: Closing.Outcome? = CloseHooks(scope: scope, closing: closing).outcome
    if children.count > 1 && scope.state.withLock({ $0.lifecycle.isDraining }) {
      await withDiscardingTaskGroup { group in
        for child in children { group.addTask { await close(child, told: outcome) } }
      }
    } else {
      for child in children { await close(child, told: outcome) }
    }
    let failures: [HookFailure] = children.flatMap { $0.state.withLock { $0.work.failures } }
    scope.state.withLock { state in
      // Only a scope's own `.onRun` shuts it down.
      state.work.failures += failures.map {
        HookFailure(node: $0.node, names: $0.names, error: $0.error, isOfRun: false)
      }
    }
  }

  private func close(_ child: ScopeInstance, told outcome: Closing.Outcome?) async {
    let (body, ownsScope, isDraining): (Activity?, Bool, Bool) = child.state.withLock {
      ($0.work.body?.activity, $0.work.body?.ownsScope == true, $0.lifecycle.isDraining)
    }
    if let body, ownsScope || isDraining {
      Bodies.interrupt(in: child, cuttingShort: !isDraining)
      await Waiter.waitFirmly(for: body, as: closing.activity)
    }
    var ending: Closing = Closing(
      .parent(outcome), by: closing.initiator, awaitedBy: Wait(kind: .firm, waiter: closing.activity))
    switch CloseClaim(of: child, for: ending) {
    case .won:
      let closer: Closer = Closer(scope: child, closing: ending, manner: .leavingBodies)
      if !closer.finishAtOnce() { await closer.run() }
    case .lost(let other):
      ending = other
      await Waiter.waitFirmly(for: other.activity, as: closing.activity)
    case .ownedByBody, .closedWithBody, .dropped: return
    }
    if ending.progress.withLock({ $0.didRollBack }) { closing.progress.withLock { $0.didRollBack = true } }
  }

  /// Waits for synchronous work, which cannot be waiting for the close in its turn.
  @inline(never) private func wait(until isDone: (ScopeLifecycle) -> Bool) async {
    while let progress = scope.state.withLock({ state -> Activity? in
      state.work.progress = isDone(state.lifecycle) ? nil : Activity()
      return state.work.progress
    }) {
      await Waiter.waitFirmly(for: progress, as: nil)
    }
  }
}
