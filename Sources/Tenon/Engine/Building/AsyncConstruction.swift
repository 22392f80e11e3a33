import TenonGraph

/// Runs the stages of one value that has to suspend, each on its own actor.
struct AsyncConstruction {
  private let service: ServiceRef
  private var builder: AsyncBuilder
  private let span: ScopeSpan?
  /// Time spent on the transients that it takes.
  private var nested: Duration = .zero

  init(of service: ServiceRef, by outer: AsyncBuilder) {
    (self.service, builder, span) = (service, outer, ScopeSpan(in: outer.scope.object))
    (builder.scope, builder.trail) = (outer.scope.owner(of: service), [service.value.node])
    builder.building = service
  }

  private var construction: Construction {
    Construction(of: service, for: builder.request.requester, batch: builder.request.batch)
  }

  nonisolated(nonsending) consuming func run() async throws -> Box {
    try construction.willBegin()
    var made: Box? = nil
    do {
      let value: Box = try await initialise(with: try await arguments(for: service.value.parameters))
      made = value
      value.lend(to: construction.didInitialise)
      for index in service.value.injections.indices { try await inject(index, into: value) }
      for hook in service.value.code.extras.startHooks { try await start(value, with: hook) }
      try checkOpen()
      try value.lend(to: construction.didComplete)
      construction.beginRuns(of: construction.oweHooks(to: value))
      span?.end(.build, of: service, in: builder.scope.object, excluding: nested)
      return value
    } catch {
      _ = made.map(construction.oweHooks)
      span?.end(.build, of: service, in: builder.scope.object, excluding: nested, error: error)
      throw error
    }
  }

  nonisolated(nonsending) private func initialise(with arguments: [Box]) async throws -> Box {
    let (service, isConfined): (ServiceRef, Bool) = (service, service.value.isConfined)
    guard service.value.isAsync else {
      return try await builder.piece(on: service.value.code.actor ?? service.value.actorForOwnCode) {
        builder in
        try Box(service.value.type, isConfined: isConfined) { slot in
          try builder.call(service, with: arguments) { try service.value.initialiser.call($0, into: slot) }
        }
      }
    }
    return try await Box(service.value.type, isConfined: isConfined) { slot in
      try await Arguments.lending(arguments) { arguments in
        try await beginWork().run { try await service.value.initialiser.callAsync(arguments, into: slot) }
      }
    }
  }

  @inline(never) nonisolated(nonsending) private mutating func inject(_ index: Int, into value: Box)
    async throws
  {
    let (service, injection): (ServiceRef, Injection) = (service, service.value.code.extras.injections[index])
    let arguments: [Box] = try await arguments(for: service.value.injections[index])
    try await builder.piece(on: injection.actor ?? service.value.actorForOwnCode) { builder in
      try builder.call(service, with: arguments) { arguments in
        try value.lend { try injection.call($0, arguments) }
      }
    }
  }

  @inline(never) nonisolated(nonsending) private func start(_ value: Box, with hook: Hook) async throws {
    try checkOpen()
    try await beginWork().run {
      try await ScopeSpan.observing(.startHook, of: service, in: builder.scope.object) {
        try await hook.call(value, nil)
      }
    }
  }

  nonisolated(nonsending) private mutating func arguments(for frame: ArgumentFrame<ArgumentSource>)
    async throws -> [Box]
  {
    let before: Duration = span?.elapsed ?? .zero
    defer { if let span { nested += span.elapsed - before } }
    let values: [Box] = try await builder.values(of: frame.parameters.map { ($0.source, $0.type) })
    try checkOpen()
    return values
  }

  /// The user's async code is about to run, and may wait for the `.onRun` work of anything that it has been given.
  private func beginWork() -> Work {
    if builder.scope.object.family.object.overlapCount.isSet {
      RunningWork(scope: builder.scope.object).release(neededFor: [service])
    }
    return Work(.build, in: builder.scope.object, as: builder.caller?.activity, build: builder)
  }

  private func checkOpen() throws {
    if builder.scope.object.isSealed || builder.host?.scope.object.isSealed == true {
      throw builder.errors.closed()
    }
  }
}
