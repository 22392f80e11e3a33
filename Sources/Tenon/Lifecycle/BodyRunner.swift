import TenonGraph

/// Opens and starts a scope, runs a body in the caller's task, and closes the scope however the body ends.
struct BodyRunner {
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

  nonisolated(nonsending) func run<Result>(_ body: nonisolated(nonsending) () async throws -> Result)
    async throws -> Result
  {
    let result: Result
    do {
      // An initialiser that opens a scope is still running in the body.
      result = try await TaskContext(.body, activity: activity, in: scope, build: outer?.build, outer: outer)
        .run {
          try await Starter(scope: scope, site: site).start(pace: ownsScope ? .oneAtATime : .asNeeded)
          return try await body()
        }
    } catch {
      _ = await close(after: error)
      throw error.isInterruption ? scope.runFailure?.error ?? error : error
    }
    guard await close(after: nil) else {
      throw scope.errors(at: site).waitsForItself(
        "the close of this scope",
        fix: "open the scope outside the initialiser or hook that its own hooks wait for")
    }
    try checkNothingWasLost()
    return result
  }

  /// Resolves the root of the scope, inside `run`.
  nonisolated(nonsending) func root<Root>(from source: ArgumentSource) async throws -> Root {
    let requester: Requester = Requester(Ref(scope), at: site)
    guard ownsScope else { return try await requester.value(awaiting: source) }
    if source.needs.contains(.confined) {
      try Access.checkConfinement(of: source.services.filter(\.value.isConfined), in: scope, at: site)
    }
    var builder: AsyncBuilder = await requester.makeBuilder()
    builder.pace = .oneAtATime
    return try await requester.value(from: source, by: builder)
  }

  /// Returns false if it could not wait for the close, because that is waiting for the caller.
  nonisolated(nonsending) private func close(after error: (any Error)?) async -> Bool {
    var waiter: Waiter = Waiter(for: outer?.activity)
    defer { waiter.end() }
    let mine: Closing = Closing(
      .call(nil), by: Closing.Initiator(level: scope.level, isOpener: true),
      awaitedBy: waiter.wait(.closeCall))
    // The body ends in the same step, so that a parent's close sees either a running body or a closing scope.
    let claim: CloseClaim = CloseClaim(of: scope, for: mine) { work in
      work.body?.task = nil
      work.body?.error = error
    }
    activity.finish()
    switch claim {
    case .won:
      let closer: Closer = Closer(scope: scope, closing: mine, manner: .leavingBodies)
      if closer.finishAtOnce() { return true }
      // A cancelled task would cut its own hooks short, so another runs them while it waits.
      if ownsScope && !Task.isCancelled {
        await closer.run()
        return true
      }
      waiter.started(mine.activity)
      mine.activity.run(await TaskStart.cheapest()) { await closer.run() }
    case .lost(let other):
      switch waiter.join(other.activity, waiter.wait(.closeCall)) {
      case .finished: return true
      case .loop: return false
      case .waiting: break
      }
    case .ownedByBody, .dropped: preconditionFailure("a body that has ended still holds its scope")
    }
    if case .finished = await waiter.next(isCancellable: false) { return true }
    return false
  }

  /// The body has returned, but its work must not look done unless every hook was told, and was able, to commit.
  private func checkNothingWasLost() throws {
    let (hasFailures, isLost, isCutShort): (Bool, Bool, Bool) = scope.state.withLock { state in
      (
        !state.work.failures.isEmpty, state.work.body?.hasLostWrite == true,
        state.work.body?.isCutShort == true
      )
    }
    if hasFailures {
      if let failure = scope.runFailure { throw failure.error }
      try CloseCall(scope: scope, site: site).throwFailures()
    }
    if isLost { throw scope.errors(at: site).rolledBack(isCutShort: isCutShort) }
  }

  /// A scope that takes the values of a confined scope around it must be opened by that scope's own task.
  private static func checkTask(for plan: ScopePlan, in parent: ScopeInstance, at site: CallSite) throws {
    let analysis: Analysis = parent.plan.object.analysis
    let task: CallersTask = CallersTask()
    for node in plan.index.nodes.lazy.flatMap({ analysis.node($0).dependencies }).map(analysis.node)
    where node.scope != plan.index.index && node.needs.contains(.taskConfined) {
      let owner: ScopeInstance = parent.owner(of: parent.plan.object.index.service(node.index)).object
      guard owner.state.withLock({ $0.work.body?.ownsScope == true && $0.work.body?.task == task }) else {
        throw parent.errors(at: site).error { AccessRule.wrongTask(node, at: $0) }
      }
    }
  }
}
