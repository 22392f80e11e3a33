/// Runs `.onStop` hooks, each once, dependants first.
enum StopHooks {
  /// Whether a close of this scope may have any to run before it seals the scope.
  static func areDue(in scope: ScopeInstance) -> Bool {
    scope.family.object.hasStopHooks.isSet && !scope.isSealed
      && scope.state.withLock { !$0.children.isEmpty || $0.work.hooks.hasUnstopped }
  }

  /// Those of the scopes inside, and then the scope's own.
  static func run(in scope: ScopeInstance, isSideBySide: Bool) async {
    // A scope that belongs to a task runs its own, when it closes.
    let children: [ScopeInstance] = scope.state.withLock { $0.children.newestFirst }.filter { child in
      child.state.withLock { state in
        state.storedWork?.body?.ownsScope != true
          && (!state.children.isEmpty || state.storedWork?.hooks.hasUnstopped == true)
      }
    }
    if isSideBySide && children.count > 1 {
      await withDiscardingTaskGroup { group in
        for child in children { group.addTask { await runInside(child, isSideBySide: true) } }
      }
    } else {
      for child in children { await runInside(child, isSideBySide: isSideBySide) }
    }
    await runOwn(in: scope)
  }

  /// The scope cannot release its values during the call.
  static func runOwn(in scope: ScopeInstance) async {
    let (entries, due): ([HookLedger.Entry], Set<Int>) = scope.state.withLock { state in
      let due: Set<Int> = state.work.hooks.takeUnstopped()
      return (due.isEmpty ? [] : state.work.hooks.entries, due)
    }
    for position in HookLedger.order(of: entries, in: scope.scopePlan.object) where due.contains(position) {
      let entry: HookLedger.Entry = entries[position]
      for hook in entry.service.value.code.extras.stopHooks {
        do {
          try await ScopeSpan.observing(.stopHook, of: entry.service, in: scope) {
            try await hook.call(entry.value, nil)
          }
        } catch {
          // A hook that outlasts the grace is cancelled, and is then refused new scopes.
          if !(Task.isCancelled && error.isInterruption) { scope.noteFailure(error, of: entry.service) }
        }
      }
    }
  }

  /// An inner scope may begin to close meanwhile. Its close then waits for these hooks, as it does for a build.
  private static func runInside(_ scope: ScopeInstance, isSideBySide: Bool) async {
    let outer: TaskContext? = TaskContext.own
    let activity: Activity = Activity(awaitedBy: Wait(kind: .firm, waiter: outer?.activity))
    let pass: UseCounter.Pass? = scope.state.withLock { state in
      guard state.lifecycle.phase == .open, state.lifecycle.fate != .closing else { return nil }
      state.work.stoppers.append(activity)
      return scope.users.take(stripe: 0).pass
    }
    guard let pass else { return }
    await TaskContext(.closeHook, activity: activity, in: scope, outer: outer).run {
      await run(in: scope, isSideBySide: isSideBySide)
    }
    Ref(scope).giveBack(pass)
    activity.finish()
  }
}
