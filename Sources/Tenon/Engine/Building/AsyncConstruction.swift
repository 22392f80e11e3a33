import TenonGraph

/// Runs the stages of one value that has to suspend, each on its own actor.
struct AsyncConstruction {
  private let service: ServiceRef
  private let builder: AsyncBuilder
  private let construction: Construction
  private let span: ScopeSpan?
  /// Time spent on the transients that it takes.
  private var nested: Duration = .zero

  init(of service: ServiceRef, by builder: AsyncBuilder) {
    self.service = service
    self.builder = builder
    construction = Construction(of: service, from: builder.scope, batch: builder.batch, at: builder.site)
    span = ScopeSpan(in: builder.scope)
  }

  nonisolated(nonsending) consuming func run() async throws -> Box {
    try construction.willBegin()
    do {
      let prepared: [Box] = try await prepare(service.value.parameters)
      let (value, entry): (Box, Int?) =
        service.value.isAsync
        ? try await initialise(awaitingWith: prepared) : try await initialise(with: prepared)
      do {
        defer { construction.didRunStages(ofEntry: entry) }
        for stage in service.value.stages.dropFirst() { try await run(stage, on: value) }
      }
      try checkOpen()
      try value.lend(to: construction.didComplete)
      span?.end(.build, of: service, in: construction.owner, excluding: nested)
      return value
    } catch {
      span?.end(.build, of: service, in: construction.owner, excluding: nested, error: error)
      throw error
    }
  }

  @inline(never) nonisolated(nonsending) private mutating func run(_ stage: Stage, on value: Box) async throws
  {
    let service: ServiceRef = service
    switch stage {
    case .initialiser: break
    case .afterInit(let index):
      let prepared: [Box] = try await prepare(service.value.injections[index])
      let actor: (any Actor)? =
        service.value.code.extras.injections[index].actor ?? service.value.actorForOwnCode
      try await builder.piece(on: actor, prepared: prepared) { builder in
        try value.lend { try StagedBuild(builder: builder, service: service).inject(index, into: $0) }
      }
    case .startHook(let index):
      try checkOpen()
      let hook: Hook = service.value.code.extras.startHooks[index]
      try await context(isInitialiser: false).run { [owner = construction.owner] in
        try await ScopeSpan.observing(.startHook, of: service, in: owner) { try await hook.call(value, nil) }
      }
    }
  }

  @inline(never) nonisolated(nonsending) private func initialise(with prepared: [Box]) async throws -> (
    Box, Int?
  ) {
    let service: ServiceRef = service
    return try await builder.piece(
      on: service.value.code.actor ?? service.value.actorForOwnCode, prepared: prepared
    ) { builder in
      var entry: Int? = nil
      let value: Box = try Box(service.value.type, isConfined: service.value.isConfined) {
        entry = try StagedBuild(builder: builder, service: service).initialise(into: $0)
      }
      return (value, entry)
    }
  }

  @inline(__always) nonisolated(nonsending) private func initialise(awaitingWith prepared: [Box]) async throws
    -> (Box, Int?)
  {
    let service: ServiceRef = service
    let (loans, owners): ([Loan], [Box]) = try gatherArguments(prepared: prepared)
    let context: TaskContext = context(isInitialiser: true)
    let value: Box = try await Box(service.value.type, isConfined: service.value.isConfined) { slot in
      try await Arguments.lending(loans, keeping: owners) { arguments in
        try await context.run { try await service.value.initialiser.callAsync(arguments, into: slot) }
      }
    }
    return (value, construction.didInitialise(value))
  }

  /// Each argument is kept, prepared or a handle, so no user code runs. Shared values are lent where they are.
  @inline(never) private func gatherArguments(prepared: [Box]) throws -> ([Loan], [Box]) {
    var loans: [Loan] = []
    var owners: [Box] = []
    loans.reserveCapacity(service.value.parameters.parameters.count)
    for parameter in service.value.parameters.parameters {
      guard case .service(let other) = parameter.source, let loan = builder.scope.place(of: other)?.loan
      else { break }
      loans.append(loan)
    }
    if loans.count == service.value.parameters.parameters.count { return (loans, []) }
    try builder.here(prepared: prepared) { builder in
      _ = try builder.enter(service)
      for parameter in service.value.parameters.parameters.dropFirst(loans.count) {
        if case .service = parameter.source, let loan = builder.existing(parameter.source) {
          loans.append(loan)
          continue
        }
        let box: Box = try Box(parameter.type, isConfined: parameter.source.needs.contains(.confined)) {
          try builder.fill($0, from: parameter.source)
        }
        owners.append(box)
        loans.append(box.loan)
      }
    }
    return (loans, owners)
  }

  /// Makes the transients among a function's parameters.
  @inline(__always) nonisolated(nonsending) private mutating func prepare(
    _ frame: ArgumentFrame<ArgumentSource>
  ) async throws
    -> [Box]
  {
    var services: [ServiceRef] = []
    for parameter in frame.parameters {
      if case .service(let service) = parameter.source, !service.value.isBuiltWithItsUser { continue }
      services += parameter.source.services
    }
    var values: [Box] = []
    if !services.isEmpty {
      let before: Duration = span?.elapsed ?? .zero
      defer { if let span { nested += span.elapsed - before } }
      values = try await builder.makeTransients(services)
    }
    try checkOpen()
    return values
  }

  private func context(isInitialiser: Bool) -> TaskContext {
    let build: TaskContext.Build = TaskContext.Build(
      scope: isInitialiser ? construction.owner : nil,
      keeper: builder.isForKeptValue ? builder.scope.family : nil,
      values: builder.values, depth: builder.depth, node: service.value.nodeRef)
    return TaskContext(
      .build, activity: builder.activity, in: builder.scope, build: build, outer: TaskContext.own)
  }

  private func checkOpen() throws {
    if builder.scope.isSealed { throw builder.errors.closed() }
  }
}
