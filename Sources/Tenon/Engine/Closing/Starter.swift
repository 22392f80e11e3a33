import TenonGraph

/// Builds a scope's eager services.
struct Starter {
  let scope: ScopeInstance
  let site: CallSite

  /// Whether starting would build, or report, anything.
  var hasWork: Bool { !scope.scopePlan.object.eager.isEmpty || scope.family.object.isWatched.isSet }

  /// What `start()` does. On failure it closes the scope, under a fresh limit, and throws the cause.
  nonisolated(nonsending) func startOrClose(within limit: Duration?) async throws {
    if scope.isSealed { throw scope.runFailure?.error ?? scope.errors(at: site).closed() }
    do {
      try await start(pace: .allSideBySide, within: limit)
    } catch {
      await CloseCall(scope: scope, site: site).closeAfterFailure(error, within: limit)
      throw error
    }
  }

  nonisolated(nonsending) func start(pace: AsyncBuilder.Pace, within limit: Duration? = nil) async throws {
    let span: ScopeSpan? = ScopeSpan(in: scope)
    let eager: [ServiceRef] = scope.scopePlan.object.eager
    do {
      if !eager.isEmpty {
        try await build(eager, pace: pace, within: limit)
        markStarted(eager)
      }
      span?.end(.start, in: scope)
    } catch {
      // An `.onRun` that fails cuts the start short, and is the real cause.
      let cause: any Error = error.isInterruption ? scope.runFailure?.error ?? error : error
      span?.end(.start, in: scope, error: cause)
      throw cause
    }
  }

  nonisolated(nonsending) private func build(
    _ eager: [ServiceRef], pace: AsyncBuilder.Pace, within limit: Duration?
  ) async throws {
    if pace != .oneAtATime {
      try Access.checkConfinement(
        of: eager.filter { $0.value.needs.contains(.taskConfined) }, in: scope, at: site)
    }
    try Task.checkCancellation()
    var builder: AsyncBuilder = await Requester(Ref(scope), at: site).makeBuilder()
    builder.pace = pace
    // A caller on an actor is spared the work of nonisolated initialisers.
    if case .onPool = builder.start, pace == .asNeeded { builder.pace = .allSideBySide }
    if builder.pace == .allSideBySide {
      builder.start = limit == nil ? .onPool : .onSpareThreads(SpareThreads())
    }
    try await AsyncOnceBuilder(builder).build(eager, within: limit)
  }

  /// Marks the eager services, and whatever they need, as available without `await`.
  private func markStarted(_ eager: [ServiceRef]) {
    var seen: Set<ServiceRef> = []
    var pending: [ServiceRef] = eager
    while let service = pending.popLast() {
      if let place = scope.place(of: service) {
        guard place.isFilled, !OnceFlag(place).isStarted else { continue }
        OnceFlag(place).markStarted()
      } else if !seen.insert(service).inserted {
        continue
      }
      pending += service.value.prerequisites
      pending += service.value.loop
    }
  }
}
