/// Runs the hooks of a closing scope's own values, dependants first, and decides what each is told.
struct CloseHooks {
  let closer: Closer

  private var scope: ScopeInstance { closer.scope }

  /// Runs every hook that need not wait for an `.afterCommit`, and returns the rest.
  @inline(__always) nonisolated(nonsending) func runUpToCommit() async -> Postponed {
    let (steps, rest): ([Postponed.Step], Postponed) = plan()
    for step in steps { await run(step) }
    if !rest.isEmpty { scope.withOutcome { $0.settle() } }
    return rest
  }

  @inline(never) private func plan() -> (now: [Postponed.Step], rest: Postponed) {
    let entries: [HookLedger.Entry] = scope.withHooks { $0 }.inClosingOrder(in: scope)
    var (now, rest): ([Postponed.Step], Postponed) = (
      [], Postponed(scope: scope, inner: scope.takePostponed())
    )
    now.reserveCapacity(entries.count)
    for inner in rest.inner { rest.needed.formUnion(inner.needed) }
    for entry in entries {
      let hooks: [Hook] = entry.service.value.code.extras.closeHooks
      // What may still write to a transaction has to close before that commits.
      let announces: Bool = hooks.contains { $0.kind == .afterCommit }
      let isLater: Bool =
        (announces || rest.needed.contains(entry.service)) && !writesToTransaction(entry.service)
      if announces { rest.needed.formUnion(uses(of: [entry.service])) }
      let lastCommit: Int = hooks.lastIndex(where: \.commits) ?? -1
      func add(_ hook: Hook?, isLater: Bool) {
        let step: Postponed.Step = Postponed.Step(entry: entry, hook: hook)
        if isLater { rest.steps.append(step) } else { now.append(step) }
      }
      if entry.service.value.hasRunHooks { add(nil, isLater: isLater && lastCommit < 0) }
      for (position, hook) in hooks.enumerated() {
        add(hook, isLater: hook.kind == .afterCommit || (isLater && position > lastCommit))
      }
    }
    return (now, rest)
  }

  /// Whether a body, or a scope that was opened by hand, could still undo what the `.afterCommit` hooks are to announce.
  @inline(never) func mustWaitForOuterScope(_ rest: Postponed) -> Bool {
    guard !rest.isEmpty, case let outcome = scope.outcome, outcome.told == nil else { return false }
    let isStored: Bool = outcome.hasCommitted || outcome.hasCommittedInside
    return scope.chain.dropFirst().prefix(while: \.hasOwner).contains { outer in
      (outer.isBody && !isStored) || Self.hasTransaction(outer)
    }
  }

  /// Runs the rest of the hooks, those of inner scopes first, and releases each scope.
  @inline(__always) nonisolated(nonsending) func finish(_ rest: Postponed) async {
    if rest.isEmpty {
      await closer.release(rest.scope)
    } else {
      await finish(rest, after: scope.outcome.told)
    }
  }

  /// Runs one hook, or cancels and awaits a service's `.onRun` work.
  @inline(never) nonisolated(nonsending) func run(_ step: Postponed.Step, in scope: ScopeInstance? = nil)
    async
  {
    let (scope, service): (ScopeInstance, ServiceRef) = (scope ?? self.scope, step.entry.service)
    guard let hook = step.hook else { return await closer.outlast(cancelRuns(of: service, in: scope)) }
    var told: (any Error)? = hook.commits ? scope.withOutcome { $0.settle() } : nil
    closer.closing.note { $0.current = service }
    defer { closer.closing.note { $0.current = nil } }
    while let error = await scope.run(hook, as: .closeHook, on: step.entry.value, of: service, told: told) {
      note(error, from: hook, of: service, in: scope)
      // A transaction whose commit has failed is called again, to roll back.
      guard hook.kind == .transaction, told == nil else { return }
      told = error
    }
    if hook.commits && told == nil { noteCommit() }
  }

  @inline(never) private func cancelRuns(of service: ServiceRef, in scope: ScopeInstance) -> [Activity] {
    let runs: [Activity] = scope.jobs.filter { $0.role == .run && $0.service == service }.map(\.activity)
    for run in runs { run.cancel() }
    return runs
  }

  /// `error` is what the outermost of the scopes has rolled back with.
  @inline(never) nonisolated(nonsending) private func finish(_ rest: Postponed, after error: (any Error)?)
    async
  {
    for inner in rest.inner { await finish(inner, after: error) }
    for step in rest.steps where error == nil || step.hook?.kind != .afterCommit {
      await run(step, in: rest.scope)
    }
    await closer.release(rest.scope)
  }

  @inline(never) private func noteCommit() {
    scope.withOutcome { $0.hasCommitted = true }
    var inner: ScopeInstance = scope
    while let outer = inner.parent, outer.isBody {
      outer.withOutcome { $0.hasCommittedInside = true }
      inner = outer
    }
  }

  /// A stored write is never reported as failed, so after a commit its owner is thrown only another commit's failure.
  ///
  /// Whoever closes a root or a slot owns no write, and has to hear if a logout has left data behind.
  @inline(never) private func note(
    _ error: any Error, from hook: Hook, of service: ServiceRef, in home: ScopeInstance
  ) {
    let failure: HookFailure = HookFailure(
      node: service.value.node, names: home.plan.object.names, error: error)
    let outcome: Outcome = scope.outcome
    let isStored: Bool =
      outcome.hasCommitted
      || (outcome.hasCommittedInside && !Self.hasTransaction(scope))
    let isLate: Bool = isStored && !hook.commits
    guard home === scope, !(isLate && scope.hasOwner) else {
      return home.report(CloseError([failure]), isObserved: true)
    }
    closer.closing.note { $0.report.failures.append(failure) }
    if hook.kind != .afterCommit && !isLate { scope.withOutcome { $0.fail(with: error) } }
  }

  private func uses(of services: [ServiceRef]) -> Set<ServiceRef> {
    let hidden: [ServiceRef: Set<ServiceRef>] = scope.withHooks { $0.hiddenNeeds }
    let direct: Set<ServiceRef> = ServiceWalk.uses(of: services, in: scope.plan.object.index)
    return direct.union(
      ServiceWalk.uses(of: direct.flatMap { hidden[$0] ?? [] }, in: scope.plan.object.index))
  }

  private func writesToTransaction(_ service: ServiceRef) -> Bool {
    uses(of: [service]).contains { $0 != service && Self.commits($0) }
  }

  private static func hasTransaction(_ scope: ScopeInstance) -> Bool {
    scope.withHooks { $0.entries }.contains { commits($0.service) }
  }

  private static func commits(_ service: ServiceRef) -> Bool {
    service.value.hasOutcomeHooks && service.value.code.extras.closeHooks.contains(where: \.commits)
  }
}
