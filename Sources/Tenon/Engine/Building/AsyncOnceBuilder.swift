/// Sees to it, without blocking a thread, that every kept value that some services need exists.
struct AsyncOnceBuilder {
  private let builder: AsyncBuilder
  private var scope: ScopeInstance { @_transparent _read { yield builder.scope } }

  init(_ builder: AsyncBuilder) { self.builder = builder }

  /// Builds the kept values that the targets are, or need. The first failure ends the other waits.
  nonisolated(nonsending) func build(_ targets: [ServiceRef], within limit: Duration? = nil) async throws {
    let schedule: Schedule = Schedule(targets, exists: exists)
    let taskCount: Int = schedule.services.count(where: needsTask)
    if builder.pace == .allSideBySide || (builder.pace == .asNeeded && taskCount > 1) {
      return try await buildSideBySide(schedule, within: limit)
    }
    try await buildInTurn(schedule.services)
  }

  /// A relay is told which scope asked for it. It may return after any service, and leaves the rest to its caller.
  nonisolated(nonsending) private func buildInTurn(
    _ services: [ServiceRef], relayingFor asker: ScopeInstance? = nil
  ) async throws {
    for service in services where !service.value.isBuiltWithItsUser {
      if !needsTask(service) {
        if try !buildAtOnce(service) { try await buildHere(service) }
      } else if let (build, home, inner) = try listAsOwn(service) {
        let result: Result<Box?, any Error>
        do { result = .success(try await AsyncOnceBuilder(inner).fill(home, with: service).pin) } catch {
          result = .failure(error)
        }
        build.finish(with: result, at: builder.site)
        pin(try build.task.leave()?.get())
      } else {
        try await buildInTask(service)
      }
      // A task stays cancelled, so what was meant for one initialiser would reach the next.
      if let asker, asker.isSealed || Task.isCancelled || builder.activity?.isAwaitedByStarter == false {
        return
      }
    }
  }

  @inline(never) nonisolated(nonsending) private func buildInTask(_ service: ServiceRef) async throws {
    try await builder.sideBySide([]) { builds in
      if try begin(service, tag: 0, among: &builds) { pin(try await builds.next()?.value) }
    }
  }

  /// Builds each service as soon as its own prerequisites exist.
  nonisolated(nonsending) private func buildSideBySide(_ schedule: Schedule, within limit: Duration?)
    async throws
  {
    var progress: Schedule.Progress = Schedule.Progress(of: schedule)
    try await builder.sideBySide(schedule.services, within: limit) { builds in
      // Tasks are started before any work is done here, which they can then overlap.
      var forHere: [Int] = []
      while true {
        var next: Int = 0
        while next < progress.ready.count {
          let position: Int = progress.ready[next]
          let service: ServiceRef = schedule.services[position]
          next += 1
          if service.value.isBuiltWithItsUser || scope.isBuilt(service) {
            progress.finish(position)
          } else if !needsTask(service) {
            forHere.append(position)
          } else if let services = relay(from: position, in: schedule, progress) {
            // When it ends, each later service becomes ready in turn, and is passed over if the relay got that far.
            try builds.beginRelay(in: scope.owner(of: service).object, tag: position) { [scope] in
              try await AsyncOnceBuilder($0).buildInTurn(services, relayingFor: scope)
              return nil
            }
          } else if try !begin(service, tag: position, among: &builds) {
            progress.finish(position)
          }
        }
        progress.ready.removeAll(keepingCapacity: true)
        if let position = forHere.popLast() {
          let here: AsyncOnceBuilder = AsyncOnceBuilder(builds.builder)
          if try !here.buildAtOnce(schedule.services[position]) {
            try await here.buildHere(schedule.services[position])
          }
          progress.finish(position)
          continue
        }
        guard let (position, value) = try await builds.next() else { return }
        pin(value)
        progress.finish(position)
      }
    }
  }

  /// The async services of one scope, from this position on, that could only run one after another. One task builds them all.
  ///
  /// Nil if there are fewer than two. A request from inside a build gets none, so that a `cycle` error shows every service.
  private func relay(from first: Int, in schedule: Schedule, _ progress: Schedule.Progress) -> [ServiceRef]? {
    func fits(_ position: Int) -> Bool {
      let service: ServiceRef = schedule.services[position]
      guard case .inScope = service.value.caching else { return false }
      return needsTask(service) && service.value.level == schedule.services[first].value.level
    }
    guard builder.pace == .asNeeded, !builder.isInsideBuild, !scope.isSealed, fits(first) else { return nil }
    guard var last = progress.soleFollower(of: first), fits(last) else { return nil }
    var services: [ServiceRef] = [schedule.services[first], schedule.services[last]]
    while let next = progress.soleFollower(of: last), fits(next) {
      services.append(schedule.services[next])
      last = next
    }
    return services
  }

  /// A value that belongs to the caller's task has no other caller to share its build with.
  private func needsTask(_ service: ServiceRef) -> Bool {
    !service.value.isBuiltWithItsUser && !service.value.needs.contains(.taskConfined)
      && (service.value.suspends || builder.pace == .allSideBySide)
  }

  /// Returns false if there is nothing to wait for.
  private func begin(_ service: ServiceRef, tag: Int, among builds: inout PendingBuilds) throws -> Bool {
    let home: Home = try home(of: service)
    if let found = home.existing {
      pin(found.pin)
      return false
    }
    if scope.isSealed && !service.value.isView { throw builder.errors.closed() }
    // The task is one of the scope that keeps the value, which outlasts an inner one that asked.
    try builds.begin(service, home: home, in: scope.owner(of: service).object, tag: tag) {
      try await AsyncOnceBuilder($0).fill(home, with: service).pin
    }
    return true
  }

  /// Lists a build that this task is to run itself. Nil if it is for another task to run.
  private func listAsOwn(_ service: ServiceRef) throws -> (ListedBuild, Home, AsyncBuilder)? {
    guard builder.pace == .oneAtATime || builder.pace == .relay, service.value.level == scope.level,
      !scope.isSealed
    else { return nil }
    let home: Home = try home(of: service)
    let inner: AsyncBuilder = try builder.inner(in: scope, building: service)
    let wait: Wait = Wait(kind: .request, waiter: builder.activity, trail: builder.trail(to: service))
    let candidate: BuildTask = BuildTask(of: service.value.nodeRef, awaitedBy: wait)
    switch try ListedBuild.list(
      candidate, key: home.place.word.identity, cell: home.cell, in: scope, at: builder.site)
    {
    case .new(let build): return (build, home, inner.working(for: candidate.activity))
    case .running(let other):
      other.leave()
      return nil
    }
  }

  /// Builds a shared value without suspending, if that can be done here and no other thread is at it.
  @inline(never) static func buildAtOnce(
    _ service: ServiceRef, in scope: Ref<ScopeInstance>, inputs: Session.Inputs, at site: CallSite
  ) throws -> Bool {
    guard let place = scope.object.place(of: service) else { return false }
    if place.isFilled { return true }
    guard service.value.needs.isDisjoint(with: [.inlineAwait, .inlineMainActor]) else { return false }
    return try Session.run(in: scope, for: nil, inputs: inputs, at: site) { builder in
      if case .done = try OnceBuilder(builder: builder).attempt(service, in: Home(place)) {
        true
      } else {
        false
      }
    }
  }

  /// A shared value takes no run-time argument.
  private func buildAtOnce(_ service: ServiceRef) throws -> Bool {
    try Self.buildAtOnce(
      service, in: Ref(scope),
      inputs: Session.Inputs(values: builder.values.map(Ref.init), batch: builder.batch), at: builder.site)
  }

  @inline(never) nonisolated(nonsending) private func buildHere(_ service: ServiceRef) async throws {
    if !scope.isBuilt(service) { pin(try await fill(try home(of: service), with: service).pin) }
  }

  @inline(__always) nonisolated(nonsending) private func fill(_ home: Home, with service: ServiceRef)
    async throws -> Existing
  {
    if let found = home.existing { return found }
    guard service.value.suspends else { return try await fillInOnePiece(home, with: service) }
    var inner: AsyncBuilder = builder
    if case .inRequest = service.value.caching {} else { inner.isForKeptValue = true }
    return try home.keep(
      try await AsyncConstruction(of: service, by: inner).run(), of: service, errors: builder.errors)
  }

  @inline(never) nonisolated(nonsending) private func fillInOnePiece(_ home: Home, with service: ServiceRef)
    async throws
    -> Existing
  {
    try await builder.suspending(for: service, on: service.value.actorForWhole) {
      try $0.attempt(service, in: home)
    }
  }

  private func exists(_ service: ServiceRef) -> Bool {
    switch service.value.caching {
    case .inScope: return scope.isBuilt(service)
    case .none, .inRequest(staysOnThread: true): return false
    case .inCell, .inRequest:
      // A closed scope is reported by the build that follows.
      guard let found = (try? home(of: service))?.existing else { return false }
      pin(found.pin)
      return true
    }
  }

  private func home(of service: ServiceRef) throws -> Home {
    try scope.place(of: service).map(Home.init) ?? builder.here { $0.home(of: service) }
  }

  private func pin(_ value: Box?) {
    if let value { builder.values?.pin(value) }
  }
}
