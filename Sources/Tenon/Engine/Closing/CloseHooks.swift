/// Runs the hooks of a closing scope's own values, dependants first, and decides what each is told.
struct CloseHooks {
  let closer: Closer

  private var scope: ScopeInstance { closer.scope }

  /// Runs every hook that need not wait for an `.afterCommit`, and returns the rest.
  nonisolated(nonsending) func runUpToCommit() async -> Postponed {
    let entries: [HookLedger.Entry] = scope.withHooks { $0 }.inClosingOrder(in: scope)
    var rest: Postponed = Postponed(scope: scope, inner: scope.takePostponed())
    for inner in rest.inner { rest.needed.formUnion(inner.needed) }
    for entry in entries {
      let hooks: [Hook] = entry.service.value.code.extras.closeHooks
      // What may still write to a transaction has to close before that commits.
      let announces: Bool = hooks.contains { $0.kind == .afterCommit }
      let isLater: Bool =
        (announces || rest.needed.contains(entry.service)) && !writesToTransaction(entry.service)
      if announces { rest.needed.formUnion(uses(of: [entry.service])) }
      let lastCommit: Int = hooks.lastIndex(where: \.commits) ?? -1
      if entry.service.value.hasRunHooks {
        let step: Postponed.Step = Postponed.Step(entry: entry, hook: nil)
        if isLater && lastCommit < 0 { rest.steps.append(step) } else { await run(step) }
      }
      for (position, hook) in hooks.enumerated() {
        let step: Postponed.Step = Postponed.Step(entry: entry, hook: hook)
        if hook.kind == .afterCommit || (isLater && position > lastCommit) {
          rest.steps.append(step)
        } else {
          await run(step)
        }
      }
    }
    if !rest.isEmpty { scope.withOutcome { $0.settle() } }
    return rest
  }

  /// Whether a body, or a scope that was opened by hand, could still undo what the `.afterCommit` hooks are to announce.
  func mustWaitForOuterScope(_ rest: Postponed) -> Bool {
    guard !rest.isEmpty, case let outcome = scope.outcome, outcome.told == nil else { return false }
    let isStored: Bool = outcome.hasCommitted || outcome.hasCommittedInside
    return scope.chain.dropFirst().prefix { $0.isBody || $0.needsOwner }.contains { outer in
      (outer.isBody && !isStored) || Self.hasTransaction(outer)
    }
  }

  /// Runs the rest of the hooks, those of inner scopes first, and releases each scope.
  nonisolated(nonsending) func finish(_ rest: Postponed) async {
    await finish(rest, after: rest.isEmpty ? nil : scope.outcome.told)
  }

  /// Runs one hook, or cancels and awaits a service's `.onRun` work.
  nonisolated(nonsending) func run(_ step: Postponed.Step, in scope: ScopeInstance? = nil) async {
    let (scope, service): (ScopeInstance, ServiceRef) = (scope ?? self.scope, step.entry.service)
    guard let hook = step.hook else {
      let runs: [Activity] = scope.jobs.filter { $0.kind == .run && $0.service == service }.map(\.activity)
      for run in runs { run.cancel() }
      return await closer.outlast(runs)
    }
    let told: (any Error)? = hook.commits ? scope.withOutcome { $0.settle() } : nil
    guard let error = await call(hook, of: step.entry, in: scope, told: told) else {
      if hook.commits && told == nil { noteCommit() }
      return
    }
    note(error, from: hook, of: service, in: scope)
    guard hook.kind == .transaction, told == nil else { return }
    if let second = await call(hook, of: step.entry, in: scope, told: error) {
      note(second, from: hook, of: service, in: scope)
    }
  }

  /// `error` is what the outermost of the scopes has rolled back with.
  nonisolated(nonsending) private func finish(_ rest: Postponed, after error: (any Error)?) async {
    for inner in rest.inner { await finish(inner, after: error) }
    for step in rest.steps where error == nil || step.hook?.kind != .afterCommit {
      await run(step, in: rest.scope)
    }
    await closer.release(rest.scope)
  }

  nonisolated(nonsending) private func call(
    _ hook: Hook, of entry: HookLedger.Entry, in scope: ScopeInstance, told: (any Error)?
  )
    async -> (any Error)?
  {
    closer.closing.current = entry.service
    defer { closer.closing.current = nil }
    do {
      try await ScopeSpan.observing(.closeHook, of: entry.service, in: scope) {
        try await hook.call(entry.value, told)
      }
      return nil
    } catch {
      return error
    }
  }

  private func noteCommit() {
    scope.withOutcome { $0.hasCommitted = true }
    for outer in scope.chain.dropFirst().prefix(while: \.isBody) {
      outer.withOutcome { $0.hasCommittedInside = true }
    }
  }

  /// A stored write is never reported as failed, so after a commit its owner is thrown only another commit's failure.
  ///
  /// Whoever closes a root or a slot owns no write, and has to hear if a logout has left data behind.
  private func note(_ error: any Error, from hook: Hook, of service: ServiceRef, in home: ScopeInstance) {
    let failure: HookFailure = HookFailure(
      node: service.value.node, names: home.plan.object.names, error: error)
    let outcome: Outcome = scope.outcome
    let isStored: Bool =
      outcome.hasCommitted
      || (outcome.hasCommittedInside && !Self.hasTransaction(scope))
    let isLate: Bool = isStored && !hook.commits
    guard home === scope, !(isLate && (scope.isBody || scope.needsOwner)) else {
      return home.report(CloseError([failure]), isObserved: true)
    }
    closer.closing.note { $0.failures.append(failure) }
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
