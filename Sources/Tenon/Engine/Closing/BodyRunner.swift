import TenonGraph

/// Opens and starts a scope, runs a body in the caller's task, and closes the scope however the body ends.
struct BodyRunner: Sendable {
  let scope: ScopeInstance
  private let site: CallSite
  private let activity: Activity
  private let outer: Work? = Work.current
  /// The scope's values belong to the caller's task.
  private let isConfined: Bool
  /// A failed `.onRun` cancels the body, and the caller's task, such as a worker's, has to outlive that.
  private let needsChildTask: Bool

  /// The scope ends with the body, so its handles need keep only its object.
  var handle: Handle { Handle(scope: Ref(scope), keeper: scope) }

  init<Seed>(opening plan: Ref<ScopePlan>, in parent: Handle, seed: Seed, isConfined: Bool, at site: CallSite)
    throws
  {
    self.site = site
    self.isConfined = isConfined && plan.object.index.isConfinedToTask
    if self.isConfined {
      let taken: [ServiceRef] = plan.object.outerTaskValues.map(parent.scope.object.plan.object.index.service)
      try Self.checkTask(owns: taken, from: parent.scope.object, at: site)
    }
    if !parent.scope.object.family.object.hasHadBodies.isSet {
      parent.scope.object.family.object.hasHadBodies.set()
    }
    needsChildTask =
      plan.object.hasRunHooks && !self.isConfined
      && parent.scope.object.chain.allSatisfy { $0.confinedBody == nil }
    activity = Activity(in: needsChildTask ? nil : TaskHandle(), for: outer?.caller)
    let opener: ServiceRef? = outer?.first { $0.role == .run || $0.role == .stopHook }?.service
    scope = try ScopeOpener(parent: parent, site: site).open(
      plan, seed: seed, body: Job(kind: .body, activity: activity, service: opener))
    if self.isConfined { scope.confineToBody() }
    // Cancelling the body would cancel the hook.
    if outer?.first(where: { $0.role == .closeHook || $0.role == .stopHook })?.role == .closeHook {
      scope.spareBody()
    }
  }

  nonisolated(nonsending) func run<Result>(_ body: nonisolated(nonsending) () async throws -> Result)
    async throws -> Result
  {
    let result: Result
    do {
      result = try await performWhole {
        try await start()
        return try await body()
      }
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
    guard activity.move(to: TaskHandle()) else { throw scope.errors(at: site).cutShort() }
    defer {
      activity.move(to: nil)
      if Task.isCancelled { scope.withOutcome { $0.fail(with: CancellationError()) } }
    }
    return try await perform(part)
  }

  nonisolated(nonsending) func start() async throws {
    guard !scope.scopePlan.object.eager.isEmpty || scope.family.object.isWatched.isSet else { return }
    try await Starter(handle: handle, site: site).start(isConfined ? .oneAtATime : .ordinary)
  }

  nonisolated(nonsending) private func performWhole<Result>(
    _ body: nonisolated(nonsending) () async throws -> Result
  ) async throws -> Result {
    guard needsChildTask else { return try await perform(body) }
    return try await inChildTask { try await runPart(body) }
  }

  nonisolated(nonsending) private func perform<Result>(
    _ body: nonisolated(nonsending) () async throws -> Result
  )
    async throws -> Result
  {
    try await Work(.body, in: scope, as: activity, build: outer?.build).run(body)
  }

  /// Resolves the root of the scope, inside `run`.
  nonisolated(nonsending) func root<Root>(from source: ArgumentSource) async throws -> Root {
    let requester: Requester = Requester(handle, at: site)
    guard isConfined else { return try await requester.value(awaiting: source) }
    try Access.checkConfinement(of: source.services.filter(\.value.isConfined), in: scope, at: site)
    let outerValues: [ServiceRef] = source.services.filter {
      $0.value.level < scope.level && $0.value.needs.contains(.taskConfined)
    }
    try Self.checkTask(owns: outerValues, from: scope, at: site)
    return try await requester.build(source, manner: .oneAtATime)
  }

  /// Ends the body and closes the scope. Returns what the caller is to throw, which is nil only if nothing was lost.
  nonisolated(nonsending) func close(after failure: (any Error)?) async -> (any Error)? {
    var outcome: Outcome = Outcome()
    let isCancelled: Bool = Task.isCancelled
    let mayEndAtOnce: Bool = !scope.scopePlan.object.hasConfinedValues && !scope.family.object.isWatched.isSet
    let claim: (closing: Closing, isNew: Bool)? = scope.beginClose(endsBody: true, mayEndAtOnce: mayEndAtOnce)
    {
      Closing(of: scope, grace: nil, at: site)
    } decide: { settled, _ in
      if let failure {
        settled.failInBody(with: failure)
      } else if isCancelled {
        settled.fail(with: CancellationError())
      }
      outcome = settled
    }
    activity.finish()
    var report: Closing.Report = Closing.Report()
    if let claim {
      let call: CloseCall = CloseCall(scope: scope, site: site)
      // The owner has to hear how the hooks ended, so in a loop it is another wait that gives way.
      let wait: Wait = Wait(kind: .firm, caller: outer?.caller)
      if case .deadlinePassed = await call.await(claim, by: wait, within: nil, takingErrors: failure == nil) {
        return failure ?? scope.errors(at: site).closeTimedOut(after: nil)
      }
      (outcome, report) = (scope.outcome, claim.closing.report)
    }
    if let failure, !failure.isInterruption { return failure }
    if let error = report.runFailure?.error { return error }
    if failure == nil, !outcome.isCutShort || !report.failures.isEmpty, let error = scope.error(in: report) {
      return error
    }
    if outcome.isCutShort { return scope.errors(at: site).cutShort() }
    guard failure == nil, outcome.isDue, let error = outcome.error else { return failure }
    return error.isInterruption ? error : scope.errors(at: site).cutShort()
  }

  /// A scope that takes the values of a confined scope around it must be opened by that scope's own task.
  private static func checkTask(owns services: [ServiceRef], from scope: ScopeInstance, at site: CallSite)
    throws
  {
    for service in services
    where scope.owner(of: service).object.confinedBody?.activity.isInCallingTask != true {
      throw scope.errors(at: site).error { AccessRule.wrongTask(service.value.node, at: $0) }
    }
  }
}
