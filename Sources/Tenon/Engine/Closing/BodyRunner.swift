import TenonGraph

/// Opens and starts a scope, runs a body in the caller's task, and closes the scope however the body ends.
struct BodyRunner {
  /// What is left of the close when the body has ended.
  private enum Ending {
    case closed
    case toRunHere(Closer)
    case toRunInTask(Closer)
    case begunByOther(Closing)
  }

  let scope: ScopeInstance
  private let site: CallSite
  private let activity: Activity
  private let outer: TaskContext?
  /// The caller's task builds the scope's values, and runs their hooks, itself.
  private let ownsScope: Bool

  /// The scope has one hold, which the caller takes over.
  init<Seed>(
    opening plan: Ref<ScopePlan>, in parent: ScopeInstance, seed: Seed, isConfined: Bool, at site: CallSite
  ) throws {
    self.site = site
    outer = TaskContext.own
    ownsScope = isConfined && plan.object.index.isConfinedToTask
    if ownsScope && plan.object.needsOuterTask { try Self.checkTask(for: plan.object, in: parent, at: site) }
    activity = Activity(awaitedBy: outer?.activity.map { Wait(kind: .firm, waiter: $0) })
    scope = try ScopeOpener(parent: parent, site: site).open(
      plan, seed: seed, body: ScopeBody(activity: activity, ownsScope: ownsScope))
  }

  /// The result waits in a cell, so that `perform` is not generic and its frames can be merged.
  @inline(__always) nonisolated(nonsending) func run<Result>(
    _ body: nonisolated(nonsending) () async throws -> Result
  ) async throws -> Result {
    let result: ValueCell<Void> = ValueCell(ValueType(Result.self), header: ())
    defer { withExtendedLifetime(result) {} }
    try await perform { result.place.preset(try await body()) }
    return result.place.slot.loan.value()
  }

  nonisolated(nonsending) private func perform(_ body: nonisolated(nonsending) () async throws -> Void)
    async throws
  {
    var failure: (any Error)? = nil
    do {
      // An initialiser that opens a scope is still running in the body.
      try await TaskContext(.body, activity: activity, in: scope, build: outer?.build, outer: outer).run {
        let starter: Starter = Starter(scope: scope, site: site)
        if starter.hasWork { try await starter.start(pace: ownsScope ? .oneAtATime : .asNeeded) }
        try await body()
      }
    } catch {
      failure = error
    }
    let didClose: Bool = await close(after: failure)
    if let failure { throw failure.isInterruption ? scope.runFailure?.error ?? failure : failure }
    guard didClose else {
      throw scope.errors(at: site).waitsForItself(
        "the close of this scope",
        fix: "open the scope outside the initialiser or hook that its own hooks wait for")
    }
    try checkNothingWasLost()
  }

  /// Resolves the root of the scope, inside `run`.
  @inline(__always) nonisolated(nonsending) func root<Root>(from source: ArgumentSource) async throws -> Root
  {
    let requester: Requester = Requester(Ref(scope), at: site)
    guard ownsScope else { return try await requester.value(awaiting: source) }
    if source.needs.contains(.confined) {
      try Access.checkConfinement(of: source.services.filter(\.value.isConfined), in: scope, at: site)
    }
    if source.needs.contains(.taskConfined) { try checkTask(for: source) }
    // The task that owns a scope is on no actor.
    var builder: AsyncBuilder = AsyncBuilder(in: scope, start: .inPlace, at: site)
    builder.pace = .oneAtATime
    return try await requester.value(from: source, by: builder)
  }

  /// Returns false if it could not wait for the close, because that is waiting for the caller.
  @inline(__always) nonisolated(nonsending) private func close(after error: (any Error)?) async -> Bool {
    switch endBody(with: error) {
    case .closed: return true
    case .toRunHere(let closer):
      await closer.run()
      return true
    case .toRunInTask(let closer) where outer?.activity == nil:
      // Nothing of Tenon's can be waiting for the caller, so this wait is part of no loop.
      await closer.closing.activity.run(await TaskStart.cheapest()) { await closer.run() }.value
      stayOnActor()
      return true
    case .toRunInTask(let closer): return await wait(for: closer.closing, starting: closer)
    case .begunByOther(let closing): return await wait(for: closing, starting: nil)
    }
  }

  /// Ends the body, and takes the close as far as it can go without suspending.
  private func endBody(with error: (any Error)?) -> Ending {
    if closeIfIdle() { return .closed }
    // A cancelled task would cut its own hooks short, so another runs them while it waits.
    let runsHooks: Bool = ownsScope && !Task.isCancelled
    let mine: Closing = Closing(
      .call(nil), by: Closing.Initiator(level: scope.level, isOpener: true),
      awaitedBy: runsHooks ? Wait(kind: .firm, waiter: outer?.activity) : nil)
    // The body ends in the same step, so that a parent's close sees either a running body or a closing scope.
    let claim: CloseClaim = CloseClaim(of: scope, for: mine) { work in
      work.body?.task = nil
      work.body?.error = error
    }
    activity.finish()
    switch claim {
    case .won:
      let closer: Closer = Closer(scope: scope, closing: mine, manner: .leavingBodies)
      return closer.finishAtOnce() ? .closed : runsHooks ? .toRunHere(closer) : .toRunInTask(closer)
    case .lost(let other): return .begunByOther(other)
    case .ownedByBody, .closedWithBody, .dropped:
      preconditionFailure("a body that has ended still holds its scope")
    }
  }

  /// Ends the body and closes the scope in one step, with no `Closing`, if there is no hook to run and nobody to tell.
  ///
  /// Only sealing shows whether another thread is using the scope. If one is, the scope stays sealed for an ordinary close.
  private func closeIfIdle() -> Bool {
    guard !scope.scopePlan.object.hasConfinedValues, !scope.family.object.isWatched.isSet else {
      return false
    }
    var isClosed: Bool = false
    scope.state.withLock { state -> Transition? in
      guard state.lifecycle.isIdle, state.work.watchers.isEmpty, state.work.stoppers.isEmpty else {
        return nil
      }
      let sealing: Transition? = Transition(.sealed, in: &state, users: scope.users)
      guard state.lifecycle.isReadyForHooks else { return sealing }
      isClosed = true
      state.work.body?.task = nil
      _ = state.lifecycle.handle(.closeBegan)
      return Transition(.hooksFinished, in: &state, users: scope.users)
    }?.perform(on: scope)
    if isClosed { activity.finish() }
    return isClosed
  }

  @inline(never) nonisolated(nonsending) private func wait(for closing: Closing, starting closer: Closer?)
    async -> Bool
  {
    var waiter: Waiter = Waiter(for: outer?.activity)
    defer { waiter.end() }
    if let closer {
      waiter.start(closing.activity, waiter.wait(.closeCall))
      closing.activity.run(await TaskStart.cheapest()) { await closer.run() }
    } else {
      switch waiter.join(closing.activity, waiter.wait(.closeCall)) {
      case .finished: return true
      case .loop: return false
      case .waiting: break
      }
    }
    if case .finished = await waiter.next(isCancellable: false) { return true }
    return false
  }

  /// The body has returned, but its work must not look done unless every hook was told, and was able, to commit.
  private func checkNothingWasLost() throws {
    let (hasFailures, body): (Bool, ScopeBody?) = scope.state.withLock {
      (!$0.work.failures.isEmpty, $0.work.body)
    }
    if hasFailures {
      if let failure = scope.runFailure { throw failure.error }
      try CloseCall(scope: scope, site: site).throwFailures()
    }
    if let body, body.hasLostWrite { throw scope.errors(at: site).rolledBack(isCutShort: body.isCutShort) }
  }

  /// A scope that takes the values of a confined scope around it must be opened by that scope's own task.
  private static func checkTask(for plan: ScopePlan, in parent: ScopeInstance, at site: CallSite) throws {
    let analysis: Analysis = parent.plan.object.analysis
    for node in plan.index.nodes.lazy.flatMap({ analysis.node($0).dependencies }).map(analysis.node)
    where node.scope != plan.index.index && node.needs.contains(.taskConfined) {
      try checkTask(owns: parent.plan.object.index.service(node.index), from: parent, at: site)
    }
  }

  /// The root may itself belong to a confined scope further out.
  private func checkTask(for root: ArgumentSource) throws {
    for service in root.services
    where service.value.level < scope.level && service.value.needs.contains(.taskConfined) {
      try Self.checkTask(owns: service, from: scope, at: site)
    }
  }

  private static func checkTask(owns service: ServiceRef, from scope: ScopeInstance, at site: CallSite) throws
  {
    let isOwner: Bool = scope.owner(of: service).object.state.withLock {
      $0.work.body?.ownsScope == true && $0.work.body?.task?.isCurrent == true
    }
    if !isOwner { throw scope.errors(at: site).error { AccessRule.wrongTask(service.value.node, at: $0) } }
  }
}
