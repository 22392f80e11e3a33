import TenonGraph

/// Builds values for a caller that can suspend, moving to each initialiser's actor. It never blocks a thread.
///
/// It first sees to every kept value that a request needs, and then to the transients. Whatever need not suspend is
/// handed to the synchronous `Builder`, in pieces.
struct AsyncBuilder: Sendable {
  enum Pace: Sendable {
    /// Builds that suspend run side by side, and the others where the caller is.
    case asNeeded
    /// Every kept value gets a task, so that slow synchronous initialisers run side by side too.
    case allSideBySide
    /// For the task that owns the scope at this builder's level: it builds that scope's values itself, one by one.
    case oneAtATime
  }

  var scope: ScopeInstance
  let site: CallSite
  var arguments: [Box]
  var isForKeptValue: Bool
  /// Nil if the graph has nothing for it to hold.
  let values: RequestValues?
  /// What this task's waits hold up.
  private(set) var activity: Activity?
  /// The services that this task is building, for the message about a loop.
  var trail: [Node]
  var depth: Int
  var pace: Pace = .asNeeded
  var start: TaskStart
  /// A build task has a pass from the scope for this work.
  private var isInBuildTask: Bool = false

  /// A builder for a new request, which takes over from any asynchronous build that is making it.
  init(in scope: ScopeInstance, arguments: [Box] = [], start: TaskStart, at site: CallSite) {
    let context: TaskContext? = TaskContext.own
    self.scope = scope
    self.site = site
    self.arguments = arguments
    self.start = start
    isForKeptValue = context?.build?.keeper == scope.family
    values = context?.build?.values ?? (scope.plan.object.usesCells ? RequestValues() : nil)
    activity = context?.activity
    trail = context?.build.map { [$0.node] } ?? []
    depth = context?.build?.depth ?? 0
  }

  var errors: ScopeErrors { scope.errors(at: site) }

  /// This builder, with the request on its trail, if there is a build that the request could lead back to.
  func asking(for services: [ServiceRef]) -> AsyncBuilder {
    guard !trail.isEmpty, let first = services.first else { return self }
    var builder: AsyncBuilder = self
    builder.trail.append(first.value.node)
    return builder
  }

  /// This builder, inside the build task that has this activity.
  func working(for activity: Activity) -> AsyncBuilder {
    var builder: AsyncBuilder = self
    builder.activity = activity
    builder.isInBuildTask = true
    return builder
  }

  /// The builder for a task that this one starts.
  func inner(in home: ScopeInstance, building service: ServiceRef) -> AsyncBuilder {
    var inner: AsyncBuilder = self
    inner.scope = home
    inner.trail = [service.value.node]
    inner.depth += 1
    let isOwn: Bool = pace == .oneAtATime && (home === scope || service.value.needs.contains(.taskConfined))
    inner.pace = isOwn ? .oneAtATime : .asNeeded
    return inner
  }

  /// Makes a value for each of the services that is built with its user, in order. The kept ones that they need exist.
  nonisolated(nonsending) func makeTransients(_ all: [ServiceRef]) async throws -> [Box] {
    let services: [ServiceRef] = all.filter(\.value.isBuiltWithItsUser)
    let suspendingCount: Int = services.count(where: \.value.suspends)
    var values: [Box?] = services.map { _ in nil }
    // A build that suspends needs a task around it, for a close to cancel.
    let needsTasks: Bool = pace != .oneAtATime && suspendingCount > (isInBuildTask ? 1 : 0)
    guard needsTasks else {
      for position in services.indices { values[position] = try await make(services[position]) }
      return values.compactMap { $0 }
    }
    try await sideBySide(suspendingCount > 1 ? services : []) { builds in
      for (position, service) in services.enumerated() {
        guard service.value.suspends else {
          values[position] = try await make(service)
          continue
        }
        try await builds.begin(
          service, home: nil, in: scope, tag: position, as: inner(in: scope, building: service)
        ) {
          try await $0.make(service)
        }
        // Alone, it keeps its place in the order of the parameters.
        if suspendingCount == 1 { values[position] = try await builds.next()?.value }
      }
      while let (position, value) = try await builds.next() { values[position] = value }
    }
    return values.compactMap { $0 }
  }

  /// Builds a new value of a service whose kept prerequisites exist.
  nonisolated(nonsending) func make(_ service: ServiceRef) async throws -> Box {
    if service.value.suspends { return try await AsyncConstruction(of: service, by: self).run() }
    return try await piece(on: service.value.actorForWhole) { builder in
      try Box(service.value.type, isConfined: service.value.isConfined) {
        try builder.fill($0, from: .service(service))
      }
    }
  }

  /// Runs work that starts or joins build tasks. The values of `overlapping` services count as equally old.
  nonisolated(nonsending) func sideBySide(
    _ overlapping: [ServiceRef], within limit: Duration? = nil,
    _ work: nonisolated(nonsending) (inout PendingBuilds) async throws -> Void
  ) async throws {
    var owners: [ScopeInstance] = []
    for service in overlapping
    where service.value.hasEndingHooks || (service.value.isTransient && scope.plan.object.hasEndingHooks) {
      let owner: ScopeInstance = scope.owner(of: service).object
      if !owners.contains(where: { $0 === owner }) { owners.append(owner) }
    }
    for owner in owners { owner.state.withLock { $0.work.hooks.beginOverlap() } }
    defer { for owner in owners { owner.state.withLock { $0.work.hooks.endOverlap() } } }
    var builds: PendingBuilds = PendingBuilds(for: self, within: limit)
    do {
      try await work(&builds)
    } catch {
      await builds.end()
      throw error
    }
    await builds.end()
  }

  /// Makes synchronous attempts until one is done, suspending between them. `service` is for the observer.
  nonisolated(nonsending) func suspending(
    for service: ServiceRef?, on actor: (any Actor)?, prepared: [Box] = [],
    _ attempt: @Sendable (OnceBuilder) throws -> OnceBuilder.Attempt
  ) async throws -> Kept {
    while true {
      switch try await piece(on: actor, prepared: prepared, { try attempt(OnceBuilder(builder: $0)) }) {
      case .done(let kept): return kept
      case .busy(let home):
        let span: ScopeSpan? = ScopeSpan(in: scope)
        defer { if let service { span?.end(.wait, of: service, in: scope.owner(of: service).object) } }
        try await home.flag.suspend()
        withExtendedLifetime(home) {}
      }
    }
  }

  /// Runs synchronous work on an actor, or where the caller is.
  nonisolated(nonsending) func piece<Result: Sendable>(
    on actor: (any Actor)?, prepared: [Box] = [], _ body: @Sendable (Builder) throws -> Result
  ) async throws -> Result {
    func work(on _: isolated any Actor) throws -> Result { try here(prepared: prepared, body) }
    guard let actor else { return try here(prepared: prepared, body) }
    return try await work(on: actor)
  }

  func here<Result>(prepared: [Box] = [], _ body: (Builder) throws -> Result) throws -> Result {
    defer { withExtendedLifetime(values) {} }
    return try Arguments.lending(arguments) { arguments in
      try Arguments.lending(prepared) { prepared in
        let inputs: Session.Inputs = Session.Inputs(
          arguments: arguments, prepared: prepared, values: values.map(Ref.init),
          isForKeptValue: isForKeptValue)
        return try Session.run(in: scope, for: nil, inputs: inputs, at: site, body)
      }
    }
  }
}
