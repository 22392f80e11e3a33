import TenonGraph

/// Makes values for a caller that can suspend, moving to each initialiser's actor. It never blocks a thread.
///
/// `Schedule` first sees to every kept value that a request needs. What is left is built here, as a tree, and each value
/// is handed to the one that takes it. A branch that need not suspend goes to the synchronous `Builder` in one piece.
struct AsyncBuilder: Sendable {
  let request: AsyncRequest
  /// The scope that it builds against.
  var scope: Ref<ScopeInstance>
  /// The innermost kept service that is being built.
  var keptFor: ServiceRef? = nil
  /// The service whose arguments, or whose own value, it is making.
  var building: ServiceRef? = nil
  /// What its waits hold up.
  var caller: Caller?
  /// The scope of the body or build that its task belongs to. A close of that scope waits for the task.
  var host: (scope: Ref<ScopeInstance>, isBody: Bool)?
  /// For the message about a loop: what the task is building, and what that has asked for.
  var trail: Trail = []
  /// How many initialisers' requests it lies inside.
  private let depth: Int

  /// A builder for a new request. One that an async initialiser makes is part of that initialiser's own.
  init(
    for requester: Requester, arguments: [Box] = [], manner: AsyncRequest.Manner = .ordinary, start: TaskStart
  ) throws {
    let work: Work? = Work.current
    let outer: AsyncBuilder? = work?.build
    let values: RequestValues? =
      outer?.request.values ?? (requester.scope.object.plan.object.usesCells ? RequestValues() : nil)
    request = AsyncRequest(requester, arguments: arguments, values: values, manner: manner, start: start)
    (scope, caller, trail, depth) = (
      requester.scope, work?.caller, outer?.trail ?? [], outer.map { $0.depth + 1 } ?? 0
    )
    if let work, caller?.isSure == true {
      host = work.role == .body ? (Ref(work.scope), true) : work.role == .build ? outer?.host : nil
    }
    guard depth < Limits.nesting else { throw errors.runaway(innermost: trail.first) }
  }

  var errors: ScopeErrors { request.requester.errors }

  /// Builds the kept values that a source needs, and then its value.
  nonisolated(nonsending) func result<Value>(of source: ArgumentSource) async throws -> Value {
    try await prepare(source.services)
    guard source.isBuiltElsewhere else {
      return try Slot.value { slot in try here { try $0.fill(slot, from: source) } }
    }
    return try await value(of: source, as: ValueType(Value.self)).value()
  }

  /// Builds the kept values that these services are, or need.
  nonisolated(nonsending) func prepare(_ services: [ServiceRef]) async throws {
    guard !services.allSatisfy(scope.isReady) else { return }
    var builder: AsyncBuilder = self
    if !trail.isEmpty { builder.trail += services.prefix(1).map(\.value.node) }
    try await Schedule(of: services, by: builder).run()
  }

  /// The values of some sources whose kept services exist, in order. Those that suspend are built side by side.
  nonisolated(nonsending) func values(of sources: [(source: ArgumentSource, type: ValueType)]) async throws
    -> [Box]
  {
    var boxes: [Box] = []
    guard request.manner != .oneAtATime, sources.count(where: \.source.suspends) > 1 else {
      boxes.reserveCapacity(sources.count)
      for (source, type) in sources { boxes.append(try await value(of: source, as: type)) }
      return boxes
    }
    return try await valuesSideBySide(of: sources)
  }

  @inline(never) nonisolated(nonsending) private func valuesSideBySide(
    of sources: [(source: ArgumentSource, type: ValueType)]
  ) async throws -> [Box] {
    request.beginBatch(in: scope.object)
    return try await withThrowingTaskGroup(of: (position: Int, box: Box).self) { group in
      var made: [Box?] = sources.map { _ in nil }
      for (position, (source, type)) in sources.enumerated() where source.suspends {
        group.addTask { (position, try await value(of: source, as: type)) }
      }
      for (position, (source, type)) in sources.enumerated() where !source.suspends {
        made[position] = try await value(of: source, as: type)
      }
      while let (position, box) = try await group.next() { made[position] = box }
      return made.compactMap { $0 }
    }
  }

  nonisolated(nonsending) func value(of source: ArgumentSource, as type: ValueType) async throws -> Box {
    let isConfined: Bool = source.needs.contains(.confined)
    switch source {
    case .service(let service) where source.suspends:
      return try await BuildRunner(builder: self).transient(service)
    case .form(let form) where source.suspends:
      let partType: ValueType = FormMaker.of(form.object).partType ?? type
      let parts: [Box] = try await values(of: form.object.parts.map { ($0, partType) })
      return try here(arguments: parts) { builder in
        try Box(type, isConfined: isConfined) {
          try FormMaker.of(form.object).fill(
            $0, form.object, parts.indices.map(ArgumentSource.argument), builder)
        }
      }
    case .service(let service)
    where host?.scope.object.isInside(scope.object) == true && scope.isBuilt(service):
      // The scope cannot end before its host has, so no pass is needed.
      if let loan = scope.place(of: service)?.loan { return Box(copying: loan, isConfined: isConfined) }
    case .service, .form, .argument, .value: break
    }
    return try await piece(on: source.needsMainActor ? MainActor.shared : nil) { builder in
      try Box(type, isConfined: isConfined) { try builder.fill($0, from: source) }
    }
  }

  /// Makes synchronous attempts until one is done, and suspends between them. `service` is for the observer.
  nonisolated(nonsending) func attempting(
    _ service: ServiceRef?, on actor: (any Actor)?,
    _ attempt: @Sendable (OnceBuilder) throws -> OnceBuilder.Attempt
  ) async throws -> Existing {
    while true {
      switch try await piece(on: actor, { try attempt(OnceBuilder(builder: $0)) }) {
      case .done(let found): return found
      case .busy(let home):
        let span: ScopeSpan? = ScopeSpan(in: scope.object)
        defer { if let service { span?.end(.wait, of: service, in: scope.owner(of: service).object) } }
        try await home.flag.suspend()
        withExtendedLifetime(home) {}
      }
    }
  }

  /// Runs synchronous work on an actor, or where the caller is.
  nonisolated(nonsending) func piece<Result: Sendable>(
    on actor: (any Actor)?, _ body: @Sendable (Builder) throws -> Result
  )
    async throws -> Result
  {
    func work(on _: isolated any Actor) throws -> Result { try here(body) }
    guard let actor else { return try here(body) }
    defer { stayOnActor() }
    return try await work(on: actor)
  }

  func here<Result>(arguments: [Box]? = nil, _ body: (Builder) throws -> Result) throws -> Result {
    defer { withExtendedLifetime(request) {} }
    return try Arguments.lending(arguments ?? request.arguments) { arguments in
      try Session.run(
        in: scope, for: request.requester, of: nil,
        inputs: Session.Inputs(
          arguments: arguments, request: Ref(request), keptFor: keptFor, madeFor: building), body)
    }
  }

  /// A handle to a scope, if it would belong to the kept value that this builder is making.
  func tether(to scope: ScopeInstance) -> Handle? { request.requester.tether(to: scope, keptFor: keptFor) }

  /// A handle to the scope that it builds against.
  var handle: Handle { tether(to: scope.object) ?? request.requester.handle.toOuter(scope.object) }
}

extension ArgumentSource {
  /// Whether making its value has to suspend, once the kept services exist.
  var suspends: Bool { inlineNeeds.contains(.inlineAwait) }

  /// A weak value that is confined is cast to its protocol, which may hold only on the main actor.
  fileprivate var needsMainActor: Bool {
    inlineNeeds.contains(.inlineMainActor)
      || (needs.contains(.confined) && services.contains(where: \.value.isInCell))
  }

  /// Whether the caller cannot make its value where it is.
  var isBuiltElsewhere: Bool {
    let needs: Needs = inlineNeeds
    return needs.contains(.inlineAwait) || (needs.contains(.inlineMainActor) && !MainQueue.isCurrent)
  }
}
