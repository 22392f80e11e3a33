// Building one value piece by piece, inside a flight.
extension AsyncBuilder {
  /// Runs a step's initialiser, its `.afterInit` closures and its start hooks, each on its own actor.
  nonisolated(nonsending) func construct(_ step: Step) async throws -> Box {
    if step.isRefused { throw scope.problems(at: site).liveInTest(step) }
    let owner: ScopeState = scope.owner(of: step).object
    let span: Monitor.Span? = scope.monitor.begin()
    var nested: Duration = .zero
    func prepare(_ call: Call) async throws -> [Box] {
      let start: ContinuousClock.Instant? = span.map { _ in .now }
      defer { nested += start?.duration(to: .now) ?? .zero }
      let values: [Box] = try await makeUnshared(call.steps)
      try checkOpen()
      return values
    }

    do {
      let value: Box = try await initialise(step, in: owner, prepared: try await prepare(step.initialiser))
      for (index, injection) in step.blueprint.object.extras.injections.enumerated() {
        try await run(
          on: injection.actor ?? step.ownActor, prepared: try await prepare(step.injections[index])
        ) {
          builder in
          try value.withValue { try builder.inject(step, call: index, into: $0) }
        }
      }
      for hook in step.blueprint.object.extras.startHooks {
        try checkOpen()
        try await scope.monitor.observing(.startHook, step: step, in: owner) {
          try await hook.call(value, nil)
        }
      }
      try checkOpen()
      span?.end(.build, step: step, in: owner, excluding: nested)
      return value
    } catch {
      span?.end(.build, step: step, in: owner, excluding: nested, error: error)
      throw error
    }
  }

  nonisolated(nonsending) private func initialise(_ step: Step, in owner: ScopeState, prepared: [Box])
    async throws -> Box
  {
    let blueprint: Blueprint = step.blueprint.object
    guard let make = blueprint.extras.makeAsync else {
      return try await run(on: blueprint.actor ?? step.ownActor, prepared: prepared) { builder in
        try Box(step.type) { try builder.initialise(step, into: $0) }
      }
    }

    let values: [Box] = try await run(on: nil, prepared: prepared) { try $0.boxArguments(of: step) }
    nonisolated(unsafe) let memory: UnsafeMutableRawPointer = step.type.allocate()
    do {
      let trail: Trail? = Trail.own
      try await Trail.run(
        in: scope, building: owner, flight: trail?.flight, isForSharedService: isForSharedService,
        depth: trail?.depth ?? 0
      ) { try await make(memory, values) }
    } catch {
      memory.deallocate()
      throw error
    }
    owner.didInitialise(step, at: memory)
    return Box(step.type, adopting: memory)
  }

  private func checkOpen() throws {
    if scope.gate.isShut() { throw scope.problems(at: site).closed() }
  }
}

extension Step {
  /// Where its nonisolated synchronous code runs.
  fileprivate var ownActor: (any Actor)? { needs.contains(.ownMainActor) ? MainActor.shared : nil }
}
