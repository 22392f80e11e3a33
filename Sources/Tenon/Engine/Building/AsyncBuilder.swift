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
    /// For a task that builds several values in turn for one caller, for as long as that caller wants them.
    case relay
  }

  private final class Belongings: Sendable {
    let arguments: [Box]
    let values: RequestValues?

    init(arguments: [Box], values: RequestValues?) { (self.arguments, self.values) = (arguments, values) }
  }

  // Builders are copied often, so they count no reference to what their caller, or their build task, keeps alive.
  private var scopeRef: Ref<ScopeInstance>
  var scope: ScopeInstance { @_transparent _read { yield scopeRef.object } }
  let site: CallSite
  var isForKeptValue: Bool
  /// Nil for the many requests that have none of it.
  private let belongings: Belongings?
  /// Nil if the graph has nothing for it to hold.
  var values: RequestValues? { belongings?.values }
  /// What this task's waits hold up.
  var activity: Activity? { activityRef?.object }
  private var activityRef: Ref<Activity>?
  /// For the message about a loop: the service that this task is building, and the one that it has asked for.
  private var building: Ref<Node>?
  private var asked: Ref<Node>? = nil
  var depth: Int
  /// See `BuildDates`. Nil until it begins a build that suspends, or several side by side.
  private(set) var batch: Int? = nil
  var pace: Pace = .asNeeded
  var start: TaskStart
  /// A build task has a pass from the scope for this work.
  private var isInBuildTask: Bool = false

  /// A builder for a new request, which takes over from any asynchronous build that is making it.
  init(in scope: ScopeInstance, arguments: [Box] = [], start: TaskStart, at site: CallSite) {
    let context: TaskContext? = TaskContext.own
    scopeRef = Ref(scope)
    self.site = site
    self.start = start
    isForKeptValue = context?.build?.keeper == scope.family
    let values: RequestValues? =
      context?.build?.values ?? (scope.plan.object.usesCells ? RequestValues() : nil)
    belongings = values == nil && arguments.isEmpty ? nil : Belongings(arguments: arguments, values: values)
    activityRef = context?.activity.map(Ref.init)
    building = context?.build?.node
    depth = context?.build?.depth ?? 0
  }

  var errors: ScopeErrors { scope.errors(at: site) }

  /// Whether it works for a build, or for a request that an initialiser has made.
  var isInsideBuild: Bool { building != nil || depth > 0 }

  /// This builder, with the request on its trail, if there is a build that the request could lead back to.
  func asking(for services: [ServiceRef]) -> AsyncBuilder {
    var builder: AsyncBuilder = self
    if building != nil { builder.asked = services.first?.value.nodeRef }
    return builder
  }

  /// For this task's wait for a service.
  func trail(to service: ServiceRef) -> Trail {
    Trail(
      building: building.map { [$0.object] + (asked.map { [$0.object] } ?? []) } ?? [],
      awaited: service.value.nodeRef)
  }

  /// This builder, inside the build task that has this activity.
  func working(for activity: Activity) -> AsyncBuilder {
    var builder: AsyncBuilder = self
    builder.activityRef = Ref(activity)
    builder.isInBuildTask = true
    return builder
  }

  /// The builder for a relay that this one is about to start.
  func relay(in home: ScopeInstance) throws -> AsyncBuilder {
    try Task.checkCancellation()
    var relay: AsyncBuilder = self
    (relay.scopeRef, relay.pace) = (Ref(home), .relay)
    relay.beginBatch()
    return relay
  }

  /// The builder for a build that this one is about to start.
  func inner(in home: ScopeInstance, building service: ServiceRef) throws -> AsyncBuilder {
    try Task.checkCancellation()
    guard depth < Limits.nesting else { throw errors.runaway(innermost: service.value.node) }
    var inner: AsyncBuilder = self
    inner.scopeRef = Ref(home)
    (inner.building, inner.asked) = (service.value.nodeRef, nil)
    inner.depth += 1
    inner.beginBatch()
    if pace != .oneAtATime || home !== scope { inner.pace = .asNeeded }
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
          values[position] = try await builds.builder.make(service)
          continue
        }
        try builds.begin(service, home: nil, in: scope, tag: position) { try await $0.make(service) }
        // Alone, it keeps its place in the order of the parameters.
        if suspendingCount == 1 { values[position] = try await builds.next()?.value }
      }
      while let (position, value) = try await builds.next() { values[position] = value }
    }
    return values.compactMap { $0 }
  }

  /// Builds a new value of a service whose kept prerequisites exist.
  @inline(__always) nonisolated(nonsending) func make(_ service: ServiceRef) async throws -> Box {
    if service.value.suspends { return try await AsyncConstruction(of: service, by: self).run() }
    return try await piece(on: service.value.actorForWhole) { builder in
      try Box(service.value.type, isConfined: service.value.isConfined) {
        try builder.fill($0, from: .service(service))
      }
    }
  }

  /// Runs work that starts or joins build tasks. The values of `overlapping` services count as equally old.
  @inline(never) nonisolated(nonsending) func sideBySide(
    _ overlapping: [ServiceRef], within limit: Duration? = nil,
    _ work: nonisolated(nonsending) (inout PendingBuilds) async throws -> Void
  ) async throws {
    var owners: [Ref<ScopeInstance>] = []
    for service in overlapping
    where service.value.hasEndingHooks || (service.value.isTransient && scope.plan.object.hasEndingHooks) {
      let owner: Ref<ScopeInstance> = scope.owner(of: service)
      if !owners.contains(owner) { owners.append(owner) }
    }
    var builder: AsyncBuilder = self
    if !owners.isEmpty { builder.beginBatch() }
    for owner in owners {
      owner.object.state.withLock { $0.work.hooks.dates.beginOverlap(in: owner.object.storage) }
    }
    defer {
      for owner in owners {
        owner.object.state.withLock { $0.work.hooks.dates.endOverlap(in: owner.object.storage) }
      }
    }
    var builds: PendingBuilds = PendingBuilds(for: builder, within: limit)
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
  ) async throws -> Existing {
    while true {
      switch try await piece(on: actor, prepared: prepared, { try attempt(OnceBuilder(builder: $0)) }) {
      case .done(let found): return found
      case .busy(let home):
        let span: ScopeSpan? = ScopeSpan(in: scope)
        defer { if let service { span?.end(.wait, of: service, in: scope.owner(of: service).object) } }
        try await home.flag.suspend()
        withExtendedLifetime(home) {}
      }
    }
  }

  /// Runs synchronous work on an actor, or where the caller is.
  @inline(__always) nonisolated(nonsending) func piece<Result: Sendable>(
    on actor: (any Actor)?, prepared: [Box] = [], _ body: @Sendable (Builder) throws -> Result
  ) async throws -> Result {
    func work(on _: isolated any Actor) throws -> Result { try here(prepared: prepared, body) }
    guard let actor else { return try here(prepared: prepared, body) }
    defer { stayOnActor() }
    return try await work(on: actor)
  }

  func here<Result>(prepared: [Box] = [], _ body: (Builder) throws -> Result) throws -> Result {
    defer { withExtendedLifetime(belongings) {} }
    return try Arguments.lending(belongings?.arguments ?? [], and: prepared) { arguments, prepared in
      let inputs: Session.Inputs = Session.Inputs(
        arguments: arguments, prepared: prepared, values: values.map(Ref.init), batch: batch,
        isForKeptValue: isForKeptValue
      )
      return try Session.run(in: scopeRef, for: nil, inputs: inputs, at: site, body)
    }
  }

  private mutating func beginBatch() {
    if batch == nil && scope.plan.object.hasEndingHooks { batch = scope.family.object.clock.word.next() }
  }
}
