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
  var host: Work.Host?
  /// The task that it runs in, if the work that it is a part of has a handle to that.
  var task: Ref<TaskHandle>?
  /// For the message about a loop: what an initialiser has asked for.
  private var asked: ServiceRef? = nil

  /// A builder for a new request.
  @inline(never) init(
    for requester: Requester, arguments: [Box] = [], manner: AsyncRequest.Manner = .ordinary,
    threads: SpareThreads? = nil
  ) throws {
    let work: Work? = Work.current
    request = AsyncRequest(
      requester, arguments: arguments, inside: work?.build?.asyncRequest, manner: manner, threads: threads)
    (scope, task) = (requester.scope, work?.activity.callingTask.map(Ref.init))
    if let work {
      caller = Caller(activity: work.activity, isSure: task != nil)
      if task != nil && work.role == .body { host = Work.Host(scope: Ref(work.scope), isBody: true) }
      if task != nil && work.role == .build { host = work.build?.host }
    }
    guard request.depth < Limits.nesting else {
      throw errors.runaway(innermost: work?.build?.service.value.node)
    }
  }

  var errors: ScopeErrors { request.requester.errors }

  /// The same builder, for a child task.
  var inOtherTask: AsyncBuilder {
    var builder: AsyncBuilder = self
    builder.task = nil
    return builder
  }

  /// The same builder, for the inside of a build that it has begun. `task` is nil if that has a task of its own.
  @inline(never) func inside(_ work: Work, task: Ref<TaskHandle>?) -> AsyncBuilder {
    var builder: AsyncBuilder = self
    (builder.scope, builder.caller, builder.asked) = (Ref(work.scope), Caller(activity: work.activity), nil)
    (builder.task, builder.host, builder.keptFor) = (task, work.build?.host, work.build?.keptFor)
    if task == nil { builder.building = nil }
    return builder
  }

  /// A wait for a service that it needs.
  func wait(_ kind: Wait.Kind, cancellation: Wait.Cancellation = .isIgnored) -> Wait {
    Wait(kind: kind, caller: caller, trail: asked.map { [$0.value.node] } ?? [], cancellation: cancellation)
  }

  /// Builds the kept values that these services are, or need.
  @inline(__always) nonisolated(nonsending) func prepare(_ services: [ServiceRef]) async throws {
    try await schedule(for: services)?.run()
  }

  @inline(never) private func schedule(for services: [ServiceRef]) throws -> Schedule? {
    guard !services.allSatisfy(scope.isReady) else { return nil }
    var builder: AsyncBuilder = self
    if request.depth > 0 { builder.asked = services.first }
    return try Schedule(of: services, by: builder)
  }

  /// The values of some sources whose kept services exist, in order. Those that suspend are built side by side.
  @inline(never) nonisolated(nonsending) func values(of sources: [(source: ArgumentSource, type: ValueType)])
    async throws
    -> [Box]
  {
    if request.manner != .oneAtATime && sources.count(where: \.source.suspends) > 1 {
      return try await valuesSideBySide(of: sources)
    }
    var boxes: [Box] = []
    for (source, type) in sources { boxes.append(try await value(of: source, as: type)) }
    return boxes
  }

  @inline(never) nonisolated(nonsending) private func valuesSideBySide(
    of sources: [(source: ArgumentSource, type: ValueType)]
  ) async throws -> [Box] {
    request.beginBatch(in: scope.object)
    return try await withThrowingTaskGroup(of: (position: Int, box: Box).self) { group in
      var made: [Box?] = sources.map { _ in nil }
      for (position, (source, type)) in sources.enumerated() where source.suspends {
        group.addTask { (position, try await inOtherTask.value(of: source, as: type)) }
      }
      for (position, (source, type)) in sources.enumerated() where !source.suspends {
        made[position] = try await value(of: source, as: type)
      }
      while let (position, box) = try await group.next() { made[position] = box }
      return made.compactMap { $0 }
    }
  }

  @inline(never) nonisolated(nonsending) func value(of source: ArgumentSource, as type: ValueType)
    async throws
    -> Box
  {
    let isConfined: Bool = source.needs.contains(.confined)
    switch source {
    case .service(let service) where source.suspends:
      return try await BuildRunner(builder: self).transient(service)
    case .form(let form) where source.suspends:
      let partType: ValueType = FormMaker.of(form.object).partType ?? type
      let parts: HeldArguments = HeldArguments(try await values(of: form.object.parts.map { ($0, partType) }))
      return try here(arguments: parts.all) { builder in
        try Box(type, isConfined: isConfined) {
          try FormMaker.of(form.object).fill(
            $0, form.object, form.object.parts.indices.map(ArgumentSource.argument), builder)
        }
      }
    case .service, .form, .argument, .value:
      return try await piece(on: source.needsMainActor ? MainActor.shared : nil) { builder in
        try Box(type, isConfined: isConfined) { try builder.fill($0, from: source) }
      }
    }
  }

  /// Builds a kept value that need not suspend, or waits for the thread that is at it. Returns its pin, if it has one.
  @inline(never) nonisolated(nonsending) func attempting(
    _ service: ServiceRef?, on actor: (any Actor)?,
    _ attempt: @Sendable (OnceBuilder) throws -> OnceBuilder.Attempt
  ) async throws -> Box? {
    while true {
      switch try await piece(on: actor, { try attempt(OnceBuilder(builder: $0)) }) {
      case .done(let found): return found.pin
      case .busy(let home): _ = try await waitForHolder(of: home, building: service)
      }
    }
  }

  /// Waits for whoever holds a home's flag, and shares their failure. Returns the pin of a weak value that they built.
  @inline(never) nonisolated(nonsending) func waitForHolder(of home: Home, building service: ServiceRef?)
    async throws -> Box?
  {
    let span: ScopeSpan? = ScopeSpan(in: scope.object)
    let news: Inbox.News = await home.flag.suspend(wait(.request, cancellation: .endsTheWait))
    withExtendedLifetime(home) {}
    if let service { span?.end(.wait, of: service, in: scope.owner(of: service).object) }
    switch try ending(in: news) {
    case .success(let pin): return pin
    case .failure(let error): if error.concernsEveryCaller { throw error } else { return nil }
    }
  }

  /// Throws if the wait has ended before the build.
  @inline(never) func ending(in news: Inbox.News) throws -> Activity.Ending {
    switch news {
    case .finished(let ending): return ending
    case .loop(let services): throw errors.error { CycleRule.running(services, at: $0) }
    case .cancelled, .deadlinePassed: throw CancellationError()
    }
  }

  /// Runs synchronous work on an actor, or where the caller is.
  @inline(__always) nonisolated(nonsending) func piece<Result: Sendable>(
    on actor: (any Actor)?, _ body: @Sendable (Builder) throws -> Result
  )
    async throws -> Result
  {
    func work(on _: isolated any Actor) throws -> Result { try here(body) }
    guard let actor else { return try here(body) }
    defer { stayOnActor() }
    return try await work(on: actor)
  }

  func here<Result>(arguments: Arguments? = nil, _ body: (Builder) throws -> Result) throws -> Result {
    var result: Result? = nil
    try run(arguments: arguments ?? request.arguments.all) { result = try body($0) }
    guard let result else { preconditionFailure("a session runs its body") }
    return result
  }

  /// It is not generic, so that there is one copy of a session's code.
  @inline(never) private func run(arguments: Arguments, _ body: (Builder) throws -> Void) throws {
    defer { withExtendedLifetime(request) {} }
    try Session.run(
      in: scope, for: request.requester, of: nil,
      inputs: Session.Inputs(
        arguments: arguments, request: Ref(request), keptFor: keptFor, madeFor: building),
      body)
  }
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
