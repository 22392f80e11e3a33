extension ScopeState {
  /// Builds the eager services side by side. On failure it closes the scope, under a fresh limit, and throws the cause.
  nonisolated(nonsending) func start(within limit: Duration?, at site: CallSite) async throws {
    if gate.isShut() { throw problems(at: site).closed() }
    let span: Monitor.Span? = monitor.begin()
    do {
      if !plan.object.eager.isEmpty {
        try await buildEagerServices(within: limit, at: site)
        markStarted()
      }
      span?.end(.start, step: nil, in: self)
    } catch {
      span?.end(.start, step: nil, in: self, error: error)
      try? await close(after: error, within: limit, at: site)
      throw error
    }
  }

  nonisolated(nonsending) private func buildEagerServices(within limit: Duration?, at site: CallSite)
    async throws
  {
    let trail: Trail? = Trail.own
    let builder: AsyncBuilder = AsyncBuilder(scope: self, site: site)
    guard let limit else { return try await Schedule(plan.object.eager, in: self).run(with: builder) }

    // A task of its own, so that the limit returns control even if an initialiser blocks.
    let outcome: Promise<Result<Void, any Error>> = Promise()
    let work: Task<Void, Never> = Task {
      do {
        try await Trail.continuing(trail) {
          try await Schedule(plan.object.eager, in: self).run(with: builder)
        }
        outcome.fulfil(.success(()))
      } catch {
        outcome.fulfil(.failure(error))
      }
    }
    defer { work.cancel() }
    let result: Result<Void, any Error>? = await withTaskCancellationHandler {
      await outcome.value(within: limit)
    } onCancel: {
      outcome.fulfil(.failure(CancellationError()))
    }
    guard let result else { throw problems(at: site).startTimedOut(after: limit) }
    try result.get()
  }

  /// Marks the eager services, and whatever they need, as available without `await`.
  private func markStarted() {
    var seen: Set<Int> = []
    var pending: [Ref<Step>] = plan.object.eager
    while let step = pending.popLast()?.object {
      guard !isStarted(step), seen.insert(step.node.index).inserted else { continue }
      if step.lifetime == .shared { storage(for: step).claim(step).markStarted() }
      pending += Array(step.prerequisites) + (step.group?.members ?? [])
    }
  }
}
