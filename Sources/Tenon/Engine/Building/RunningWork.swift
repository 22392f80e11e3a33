/// Begins the `.onRun` work of one scope's values, or holds it back while the scope is starting.
struct RunningWork {
  let scope: ScopeInstance

  func beginOrHold(_ entry: HookLedger.Entry, isDetached: Bool) {
    if scope.withHooks({ $0.held?.append(entry) == nil }) { begin(entry, isDetached: isDetached) }
  }

  /// The start has succeeded.
  func releaseAll() {
    for entry in scope.withHooks({ $0.held.take() }) ?? [] { begin(entry, isDetached: false) }
  }

  /// Begins the held work, here or further out, of services that async code has got. It may wait for one to be running.
  func release(neededFor services: [ServiceRef]) {
    let holding: [ScopeInstance] = scope.chain.filter { $0.withHooks { $0.held?.isEmpty == false } }
    guard !holding.isEmpty else { return }
    let needed: Set<ServiceRef> = Set(
      ServiceWalk.order(from: services) { service -> [ServiceRef] in
        let hidden: Set<ServiceRef>? = scope.owner(of: service).object.withHooks { $0.hiddenNeeds[service] }
        return Array(service.value.prerequisites) + service.value.loop + (hidden ?? [])
      })
    for owner in holding {
      let due: [HookLedger.Entry] = owner.withHooks { hooks in
        defer { hooks.held?.removeAll { needed.contains($0.service) } }
        return hooks.held?.filter { needed.contains($0.service) } ?? []
      }
      for entry in due {
        RunningWork(scope: owner).begin(entry, isDetached: Ref(owner).outlivesCaller(Ref(scope)))
      }
    }
  }

  private func begin(_ entry: HookLedger.Entry, isDetached: Bool) {
    // The pass keeps the hooks' code in place, and has a close wait until the work is listed.
    guard let pass = Ref(scope).takePass() else { return }
    defer { Ref(scope).giveBack(pass) }
    for hook in entry.service.value.code.extras.runHooks {
      // It is no part of whatever happened to begin it.
      let work: Work = Work(.run, in: scope, of: entry.service, inside: nil)
      guard let seat = scope.begin(work) else { return work.activity.finish() }
      scope.withHooks { $0.noteRun(of: entry) }
      work.launch(
        from: seat, .onPool, isDetached: isDetached,
        Activity.Job {
          await run(hook, of: entry, as: work)
          return nil
        })
    }
  }

  private func run(_ hook: Hook, of entry: HookLedger.Entry, as work: Work) async {
    let span: ScopeSpan? = ScopeSpan(in: scope)
    var failure: (any Error)? = nil
    do {
      try await work.runOffActor { try await hook.call(entry.value, nil) }
    } catch {
      // Being cancelled, or refused a new scope, is how work ends during a shutdown. With an `.onStop`, it was to finish.
      let isEnded: Bool = Task.isCancelled || (scope.drain != nil && !entry.service.value.hasStopHooks)
      if !(error.isInterruption && isEnded) { failure = error }
    }
    span?.end(.run, of: entry.service, in: scope, error: failure)
    guard let failure else { return }
    // Many libraries answer a cancellation with an error of their own, such as `URLError.cancelled`.
    guard !Task.isCancelled else { return scope.report(failure, isObserved: true) }
    scope.family.object.endings.afterFailedRun(
      scope,
      HookFailure(
        node: entry.service.value.node, names: scope.plan.object.names, error: failure, isOfRun: true))
  }
}
