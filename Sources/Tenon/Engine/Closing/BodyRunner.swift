import TenonGraph

/// Opens and starts a scope, runs a body in the caller's task, and closes the scope however the body ends.
struct BodyRunner: Sendable {
  private let work: Work
  private let site: CallSite
  /// The scope's values belong to the caller's task.
  private let isConfined: Bool
  /// A failed `.onRun` cancels the body, and the caller's task, such as a worker's, has to outlive that.
  private let needsChildTask: Bool

  private var scope: ScopeInstance { work.scope }

  /// The scope ends with the body, so its handles need keep only its object.
  var handle: Handle { Handle(scope: Ref(scope), keeper: scope) }

  init<Seed>(opening plan: Ref<ScopePlan>, by opener: ScopeOpener, seed: Seed, isConfined: Bool) throws {
    try self.init(plan, by: opener, isConfined: isConfined && plan.object.index.isConfinedToTask)
    do {
      try opener.open(scope, seed: seed)
    } catch {
      scope.endBody()
      work.activity.finish()
      throw error
    }
  }

  @inline(never) private init(_ plan: Ref<ScopePlan>, by opener: ScopeOpener, isConfined: Bool) throws {
    (site, self.isConfined) = (opener.requester.site, isConfined)
    let (parent, outer): (ScopeInstance, Work?) = (opener.requester.scope.object, Work.current)
    if isConfined && !plan.object.outerTaskValues.isEmpty {
      try Self.checkTask(
        owns: plan.object.outerTaskValues.map(parent.plan.object.index.service), from: parent, at: site)
    }
    if !parent.family.object.hasHadBodies.isSet { parent.family.object.hasHadBodies.set() }
    needsChildTask =
      plan.object.hasRunHooks && !isConfined && parent.chain.allSatisfy { $0.confinedBody == nil }
    let task: TaskHandle? = outer?.activity.callingTask
    let host: Wait? = outer.map {
      Wait(kind: .firm, caller: Caller(activity: $0.activity, isSure: task != nil))
    }
    let hook: Work? = outer?.first { $0.role != .body && $0.role != .build && $0.role != .turn }
    work = Work(
      .body, in: opener.make(plan, isBody: true),
      as: Activity(in: needsChildTask ? nil : task ?? TaskHandle.calling, for: host),
      of: hook?.first { $0.role == .run || $0.role == .stopHook }?.service, build: outer?.build,
      inside: outer?.activity)
    // Cancelling a body that a close hook has opened would cancel the hook.
    scope.begin(body: work, isConfined: isConfined, isSpared: hook?.role == .close || hook?.role == .sweep)
  }

  /// The body has to begin with `start`.
  @inline(__always) nonisolated(nonsending) func run<Result>(
    _ body: nonisolated(nonsending) () async throws -> Result
  ) async throws -> Result {
    let result: Result
    do {
      result = needsChildTask ? try await inChildTask { try await runPart(body) } : try await work.run(body)
    } catch {
      throw await close(after: error) ?? error
    }
    if let error = await close(after: nil) { throw error }
    return result
  }

  /// Runs one part of a body whose parts are run by several tasks in turn.
  @inline(never) nonisolated(nonsending) func runPart<Result>(
    _ part: nonisolated(nonsending) () async throws -> Result
  )
    async throws -> Result
  {
    defer { work.activity.move(to: nil) }
    guard work.activity.move(to: TaskHandle.calling) else { throw scope.errors(at: site).cutShort() }
    defer { if Task.isCancelled { scope.withOutcome { $0.fail(with: CancellationError()) } } }
    return try await work.run(part)
  }

  @inline(__always) nonisolated(nonsending) func start() async throws {
    guard !scope.scopePlan.object.eager.isEmpty || scope.family.object.isWatched.isSet else { return }
    try await Starter(handle: handle, site: site).start(isConfined ? .oneAtATime : .ordinary)
  }

  /// Starts the scope and resolves its root, inside `run`.
  @inline(__always) nonisolated(nonsending) func root<Root>(from source: ArgumentSource) async throws -> Root
  {
    try await start()
    try checkAccess(to: source)
    return try await Requester(handle, at: site).build(source, manner: isConfined ? .oneAtATime : .ordinary)
  }

  /// Ends the body and closes the scope. Returns what the caller is to throw, which is nil only if nothing was lost.
  ///
  /// `isShielded` says that the owner of the calling task will not cancel it meanwhile.
  @inline(never) nonisolated(nonsending) func close(
    after failure: (any Error)?, isShielded: Bool = false
  ) async -> (any Error)? {
    let claim: Closing.Claim? = endBody(after: failure)
    if isShielded, failure == nil, let claim, claim.isNew, sealForCallingTask() {
      await Closer(scope: scope, closing: claim.closing, start: .onPool)
        .runInCallingTask(for: work.outerWork?.caller)
      claim.closing.activity.finish()
    } else if let claim {
      // The owner has to hear how the hooks ended, so in a loop it is another wait that gives way.
      let wait: Wait = Wait(kind: .firm, caller: work.outerWork?.caller, takesErrors: failure == nil)
      if case .deadlinePassed = await CloseCall(scope: scope, site: site).await(claim, by: wait, within: nil)
      {
        scope.logUnlessHeard(claim.closing)
        return failure ?? scope.errors(at: site).closeTimedOut(after: nil)
      }
    }
    return verdict(after: failure, report: claim?.closing.report ?? Closing.Report())
  }

  /// Returns whether the close can run in the calling task. That must be no work's, which a close could cancel. And the
  /// caller could not give up at a deadline, so there must be only hooks to run.
  @inline(never) private func sealForCallingTask() -> Bool {
    !Task.isCancelled && Work.current?.first(where: \.isInCallingTask) == nil && scope.sealIfQuiet()
  }

  @inline(never) private func endBody(after failure: (any Error)?) -> Closing.Claim? {
    defer { work.activity.finish() }
    let isCancelled: Bool = Task.isCancelled
    return scope.beginClose(endsBody: true, mayEndAtOnce: scope.mayEndAtOnce) {
      Closing(of: scope, grace: nil, at: site)
    } decide: { outcome, _ in
      if let failure {
        outcome.failInBody(with: failure)
      } else if isCancelled {
        outcome.fail(with: CancellationError())
      }
    }
  }

  @inline(never) private func verdict(after failure: (any Error)?, report: Closing.Report) -> (any Error)? {
    if let failure, !failure.isInterruption { return failure }
    if let error = report.runFailure?.error {
      // After a body that failed, the close itself has reported them.
      guard failure == nil else { return error }
      scope.report(failuresBehindRunIn: report)
      if let timeout = report.timeout, !report.isLogged { scope.report(timeout) }
      return error
    }
    let outcome: Outcome = scope.outcome
    if failure == nil, !outcome.isCutShort || !report.failures.isEmpty, let error = scope.error(in: report) {
      return error
    }
    if outcome.isCutShort { return scope.errors(at: site).cutShort() }
    guard failure == nil, outcome.isDue, let error = outcome.error else { return failure }
    return error.isInterruption ? error : scope.errors(at: site).cutShort()
  }

  @inline(never) private func checkAccess(to source: ArgumentSource) throws {
    guard isConfined else { return try Access.checkConfinement(source, in: Ref(scope), at: site) }
    guard !source.needs.isDisjoint(with: [.confined, .taskConfined]) else { return }
    try Access.checkConfinement(of: source.services.filter(\.value.isConfined), in: scope, at: site)
    let outerValues: [ServiceRef] = source.services.filter {
      $0.value.level < scope.level && $0.value.needs.contains(.taskConfined)
    }
    try Self.checkTask(owns: outerValues, from: scope, at: site)
  }

  /// A scope that takes the values of a confined scope around it must be opened by that scope's own task.
  private static func checkTask(owns services: [ServiceRef], from scope: ScopeInstance, at site: CallSite)
    throws
  {
    for service in services
    where scope.owner(of: service).object.confinedBody?.isInCallingTask != true {
      throw scope.errors(at: site).error { AccessRule.wrongTask(service.value.node, at: $0) }
    }
  }
}
