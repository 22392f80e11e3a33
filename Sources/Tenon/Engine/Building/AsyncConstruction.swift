import TenonGraph

/// Runs the stages of one value that has to suspend, each on its own actor.
struct AsyncConstruction {
  private let service: ServiceRef
  private let work: Work
  private var builder: AsyncBuilder
  private let span: ScopeSpan?
  /// Time spent on the transients that it takes.
  private var nested: Duration = .zero

  init(of service: ServiceRef, as work: Work, by inner: AsyncBuilder) {
    (self.service, self.work, builder, span) = (service, work, inner, ScopeSpan(in: work.scope))
    (builder.scope, builder.building) = (inner.scope.owner(of: service), service)
  }

  private var construction: Construction { Construction(of: service, for: builder.request.requester) }

  @inline(never) nonisolated(nonsending) consuming func run() async throws -> Box {
    try construction.willBegin()
    let (service, value): (ServiceRef, Box) = (service, Box(unfilled: service.value.type))
    var isMade: Bool = false
    do {
      let held: HeldArguments = try await arguments(for: service.value.parameters)
      let (arguments, slot): (Arguments, Slot) = (held.all, value.slot)
      if service.value.isAsync {
        willRunUsersCode()
        try await work.runOffActor { try await service.value.initialiser.callAsync(arguments, into: slot) }
      } else {
        try await call(on: service.value.code.actor) {
          try service.value.initialiser.call(arguments, into: slot)
        }
      }
      _ = consume held
      value.markFilled(isConfined: service.value.isConfined)
      isMade = true
      value.lend(to: construction.didInitialise)
      if !service.value.injections.isEmpty || !service.value.code.extras.startHooks.isEmpty {
        try await runLaterStages(on: value)
      }
      try complete(value)
      return value
    } catch {
      if isMade { _ = construction.oweHooks(to: value, batch: builder.request.batch) }
      span?.end(.build, of: service, in: builder.scope.object, excluding: nested, error: error)
      throw error
    }
  }

  @inline(never) nonisolated(nonsending) private mutating func runLaterStages(on value: Box) async throws {
    for index in service.value.injections.indices {
      let injection: Injection = service.value.code.extras.injections[index]
      let held: HeldArguments = try await arguments(for: service.value.injections[index])
      try await call(on: injection.actor) { [arguments = held.all] in
        try value.lend { try injection.call($0, arguments) }
      }
      _ = consume held
    }
    for hook in service.value.code.extras.startHooks {
      try checkOpen()
      willRunUsersCode()
      try await work.runOffActor { [service, scope = builder.scope] in
        if let error = await scope.object.run(hook, as: .startHook, on: value, of: service) { throw error }
      }
    }
  }

  @inline(never) private func complete(_ value: Box) throws {
    try checkOpen()
    try value.lend(to: construction.didComplete)
    construction.beginRuns(of: construction.oweHooks(to: value, batch: builder.request.batch))
    span?.end(.build, of: service, in: builder.scope.object, excluding: nested)
  }

  /// Runs synchronous code of the service's.
  @inline(never) nonisolated(nonsending) private func call(
    on actor: (any Actor)?, _ code: @Sendable () throws -> Void
  ) async throws {
    try await builder.piece(on: actor ?? service.value.actorForOwnCode) { [service] in
      try $0.call(service, code)
    }
  }

  /// A value that exists is lent where it lies, since its scope cannot end before this work, or its host, has.
  @inline(__always) nonisolated(nonsending) private mutating func arguments(
    for frame: ArgumentFrame<ArgumentSource>
  ) async throws -> HeldArguments {
    var arguments: HeldArguments = HeldArguments(count: frame.parameters.count)
    let missing: [Int] = lend(to: arguments, for: frame)
    if !missing.isEmpty { try await make(missing, of: frame, in: &arguments) }
    try checkOpen()
    return arguments
  }

  /// Returns the positions of the arguments that do not exist.
  @inline(never) private func lend(
    to arguments: borrowing HeldArguments, for frame: ArgumentFrame<ArgumentSource>
  )
    -> [Int]
  {
    var missing: [Int] = []
    for position in frame.parameters.indices {
      if case .service(let other) = frame.parameters[position].source,
        let loan = builder.scope.place(of: other)?.loan
      {
        arguments.lend(loan, at: position)
      } else {
        missing.append(position)
      }
    }
    return missing
  }

  @inline(never) nonisolated(nonsending) private mutating func make(
    _ positions: [Int], of frame: ArgumentFrame<ArgumentSource>, in arguments: inout HeldArguments
  ) async throws {
    let before: Duration = span?.elapsed ?? .zero
    defer { if let span { nested += span.elapsed - before } }
    let values: [Box] = try await builder.values(
      of: positions.map { (frame.parameters[$0].source, frame.parameters[$0].type) })
    for (position, value) in zip(positions, values) { arguments.keep(value, at: position) }
  }

  /// The user's async code may wait for the `.onRun` work of anything that it has been given.
  private func willRunUsersCode() {
    if builder.scope.object.family.object.overlapCount.isSet {
      RunningWork(scope: builder.scope.object).release(neededFor: [service])
    }
  }

  @inline(never) private func checkOpen() throws {
    if builder.scope.object.isSealed || builder.host?.scope.object.isSealed == true {
      throw builder.errors.closed()
    }
  }
}
