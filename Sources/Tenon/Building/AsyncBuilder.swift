/// Builds values for a caller that can suspend, moving to each initialiser's actor.
struct AsyncBuilder: Sendable {
  let scope: ScopeState
  var arguments: [Box] = []
  let site: CallSite
  var isForSharedService: Bool = Trail.own?.isForSharedService ?? false
  /// A flight has passed the gate for this work.
  var isInFlight: Bool = false

  /// Builds every shared service that the steps are, or need.
  nonisolated(nonsending) func buildShared(_ steps: [Ref<Step>]) async throws {
    if steps.allSatisfy({ scope.isReady($0) }) { return }
    if steps.count == 1, steps[0].object.lifetime != .transient, scope.isReady(toClaim: steps[0]) {
      return try await buildOnce(steps[0].object)
    }
    let schedule: Schedule = Schedule(steps, in: scope)
    if schedule.steps.count(where: { $0.suspendsWhenStored }) > 1 {
      return try await schedule.run(with: self)
    }
    for step in schedule.steps where step.lifetime != .transient { try await buildOnce(step) }
  }

  /// Builds a shared step whose prerequisites are built.
  nonisolated(nonsending) func buildOnce(_ step: Step) async throws {
    let owner: ScopeState = scope.owner(of: step).object
    let claim: Claim = owner.storage.claim(step)
    if claim.isBuilt { return }
    if scope.gate.isShut() && !step.isView { throw scope.problems(at: site).closed() }
    if step.suspendsWhenStored {
      _ = try await fly(step, claim: claim, isStored: true) { builder in
        guard !claim.isBuilt else { return nil }
        try await builder.construct(step).copy(to: owner.storage.value(step))
        claim.finish(built: true)
        return nil
      }
      return
    }
    let actor: (any Actor)? = step.lifetime == .shared ? step.inlineActor : nil
    while let busy = try await run(on: actor, { try $0.tryToBuild(step) }) {
      let span: Monitor.Span? = scope.monitor.begin()
      defer { span?.end(.wait, step: step, in: owner) }
      try await WaitingRoom.suspend(on: busy)
    }
  }

  /// Makes a value for each step that is not shared, in order. The shared services that they need are built.
  nonisolated(nonsending) func makeUnshared(_ all: [Ref<Step>]) async throws -> [Box] {
    let steps: [Step] = all.map(\.object).filter { $0.lifetime != .shared }
    guard steps.count(where: { $0.needs.contains(.inlineAwait) }) > 1 else {
      var values: [Box] = []
      for step in steps { values.append(try await makeUnshared(step)) }
      return values
    }
    let trail: Trail? = Trail.own
    return try await withThrowingTaskGroup(of: (position: Int, value: Box).self) { group in
      for (position, step) in steps.enumerated() {
        group.addTask { try await Trail.continuing(trail) { (position, try await makeUnshared(step)) } }
      }
      var values: [(position: Int, value: Box)] = []
      for try await value in group { values.append(value) }
      return values.sorted { $0.position < $1.position }.map(\.value)
    }
  }

  nonisolated(nonsending) private func makeUnshared(_ step: Step) async throws -> Box {
    guard step.needs.contains(.inlineAwait) else {
      return try await run(on: step.inlineActor) { builder in
        try Box(step.type) { try builder.fill($0, from: .step(Ref(step))) }
      }
    }
    if step.lifetime == .transient && isInFlight { return try await construct(step) }
    let value: Box?
    if step.lifetime == .transient {
      value = try await fly(step, claim: nil, isStored: false) { try await $0.construct(step) }
    } else {
      let cell: WeakCell = try await run(on: nil) { _ in
        UnsafeRawPointer(scope.storage(for: step).value(step)).value()
      }
      if let known = cell.value(step.type) { return known }
      value = try await fly(step, claim: cell.claim, isStored: true) { builder in
        if let known = cell.value(step.type) { return known }
        let value: Box = try await builder.construct(step)
        guard cell.remember(value) else { throw scope.problems(at: site).notAnObject(step) }
        return value
      }
    }
    guard let value else { preconditionFailure("the flight of an unshared value returns it") }
    return value
  }

  /// Runs work in a flight: for a value that its scope stores, one of that scope, which outlasts an inner one that asked.
  nonisolated(nonsending) func fly(
    _ step: Step, claim: Claim?, isStored: Bool,
    _ work: @escaping @Sendable (AsyncBuilder) async throws -> Box?
  ) async throws -> Box? {
    let home: ScopeState = isStored ? scope.owner(of: step).object : scope
    let builder: AsyncBuilder = AsyncBuilder(
      scope: home, arguments: isStored ? [] : arguments, site: site,
      isForSharedService: isStored || isForSharedService, isInFlight: true)
    return try await Flight.run(
      Ref(step), claim: claim, in: home, isForSharedService: builder.isForSharedService, at: site
    ) {
      try await work(builder)
    }
  }

  /// Runs synchronous work on an actor, or where the caller is.
  nonisolated(nonsending) func run<Result: Sendable>(
    on actor: (any Actor)?, prepared: [Box] = [], _ body: @Sendable (Builder) throws -> Result
  ) async throws -> Result {
    @Sendable func work() throws -> Result {
      try Inputs.lending(arguments: arguments, prepared: prepared) {
        try scope.session(inputs: $0, isForSharedService: isForSharedService, at: site, body)
      }
    }
    func work(on _: isolated any Actor) throws -> Result { try work() }
    guard let actor else { return try work() }
    return try await work(on: actor)
  }
}

extension Step {
  /// Whether filling its place in the scope's storage has to suspend.
  var suspendsWhenStored: Bool { lifetime == .shared && needs.contains(.inlineAwait) }

  /// Where it can be built in one synchronous piece, with the unshared values that it takes.
  var inlineActor: (any Actor)? { needs.contains(.inlineMainActor) ? MainActor.shared : nil }
}
