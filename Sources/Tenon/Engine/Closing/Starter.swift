/// Builds a scope's eager services, and looks after a scope that runs.
struct Starter: Sendable {
  let handle: Handle
  let site: CallSite

  private var scope: ScopeInstance { handle.scope.object }
  private var eager: [ServiceRef] { scope.scopePlan.object.eager }
  private var closeCall: CloseCall { CloseCall(scope: scope, site: site) }

  /// What `start()` does. On failure it closes the scope, under a fresh limit, and throws the cause.
  nonisolated(nonsending) func startOrClose(within limit: Duration?) async throws {
    if scope.isSealed { throw cause(of: scope.errors(at: site).closed()) }
    try await closeCall.closingOnFailure(within: limit) { try await start(.start, within: limit) }
  }

  /// What `run` does.
  nonisolated(nonsending) func run(
    startingWithin start: Duration?, draining grace: Duration, closingWithin limit: Duration?
  )
    async throws
  {
    scope.grace = grace
    var verdict: CloseCall.Verdict = .none
    do {
      try await self.start(.start, within: start)
      let open: Activity = Activity()
      scope.whenClosing { open.finish() }
      _ = await Wait(kind: .firm, caller: nil, cancellation: .endsTheWait).until([open])
    } catch is CancellationError where Task.isCancelled {
      // Being cancelled while starting is an ordinary shutdown too.
      verdict = .failure(CancellationError())
    } catch {
      await closeCall.close(afterFailure: error, within: limit ?? start)
      throw error
    }
    do {
      try await closeCall.close(verdict, draining: grace, within: limit)
    } catch {
      // A failed `.onRun` is thrown as it is, so whatever else the close has to tell goes to the observer.
      guard let report = scope.closing?.report, report.runFailure != nil else { throw error }
      if !(error is CloseError) { scope.report(error) }
      scope.report(failuresBehindRunIn: report)
    }
    if let failure = scope.closing?.report.runFailure { throw failure.error }
  }

  /// The caller closes the scope if this throws.
  nonisolated(nonsending) func start(_ manner: AsyncRequest.Manner, within limit: Duration? = nil)
    async throws
  {
    let span: ScopeSpan? = ScopeSpan(in: scope)
    do {
      if scope.isSealed { throw scope.errors(at: site).closed() }
      if !eager.isEmpty { try await buildHoldingRuns(manner, within: limit) }
      scope.reach(.started)
      span?.end(.start, in: scope)
    } catch {
      span?.end(.start, in: scope, error: cause(of: error))
      throw cause(of: error)
    }
  }

  /// Starts a scope that has no hooks, on the calling thread.
  func startWithoutAwait() throws {
    for service in eager {
      try Access.checkWithoutAwait(.service(service), in: handle.scope, at: site)
      _ = try Box(service.value.type) {
        try Requester(handle, at: site).fill($0, from: .service(service), arguments: Arguments())
      }
    }
    markStarted()
    scope.reach(.started)
  }

  /// An `.onRun` that fails cuts the start short, and is the real cause.
  private func cause(of error: any Error) -> any Error {
    error.isInterruption ? scope.closing?.report.runFailure?.error ?? error : error
  }

  /// No listener takes a request before the start has succeeded. If it fails, the work that is held never begins.
  @inline(__always) nonisolated(nonsending) private func buildHoldingRuns(
    _ manner: AsyncRequest.Manner, within limit: Duration?
  ) async throws {
    let hasRuns: Bool = scope.scopePlan.object.hasRunHooks
    if hasRuns {
      scope.withHooks { $0.held = $0.held ?? [] }
      _ = scope.family.object.overlapCount.word.add(1)
    }
    defer { if hasRuns { _ = scope.family.object.overlapCount.word.subtract(1) } }
    scope.reach(.starting)
    if try !buildAtOnce(manner) { try await build(manner, within: limit) }
    markStarted()
    if hasRuns { RunningWork(scope: scope).releaseAll() }
  }

  /// Returns false if something is left that takes waiting.
  @inline(never) private func buildAtOnce(_ manner: AsyncRequest.Manner) throws -> Bool {
    if manner != .oneAtATime {
      try Access.checkConfinement(
        of: eager.filter { $0.value.needs.contains(.taskConfined) }, in: scope, at: site)
    }
    try Task.checkCancellation()
    return try manner != .start
      && eager.allSatisfy { try Requester(handle, at: site).valueAtOnce(of: $0) != nil }
  }

  @inline(never) nonisolated(nonsending) private func build(
    _ manner: AsyncRequest.Manner, within limit: Duration?
  )
    async throws
  {
    var builder: AsyncBuilder = try AsyncBuilder(
      for: Requester(handle, at: site), manner: manner, threads: .under(limit))
    guard let limit, let threads = builder.request.threads else { return try await builder.prepare(eager) }
    let wait: Wait = builder.wait(.firm, cancellation: .endsTheWait)
    let activity: Activity = Work(.turn, in: scope).activity
    (builder.caller, builder.host, builder.task) = (Caller(activity: activity), nil, nil)
    let news: Inbox.News = await wait.untilLaunched(activity, within: limit) { wait in
      activity.launch(
        .onSpareThreads(threads), by: wait,
        Activity.Job { [builder] in
          try await builder.prepare(eager)
          return nil
        })
    }
    defer { activity.cancel() }
    switch news {
    case .finished(let ending): _ = try ending.get()
    case .deadlinePassed: throw scope.errors(at: site).startTimedOut(after: limit)
    case .cancelled, .loop: throw CancellationError()
    }
  }

  /// Marks the eager services, and whatever they need, as available without `await`.
  ///
  /// Dependencies go first, so that a start which finds a service marked can rely on those too.
  @inline(never) private func markStarted() {
    let scope: ScopeInstance = scope
    let needed: [ServiceRef] = ServiceWalk.order(
      from: eager, skipping: { Access.isStarted($0, in: scope) },
      next: {
        $0.value.loop.isEmpty ? Array($0.value.prerequisites) : Array($0.value.prerequisites) + $0.value.loop
      })
    for service in needed { scope.place(of: service).map(OnceFlag.init)?.markStarted() }
  }
}
