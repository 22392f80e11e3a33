import TenonGraph

/// Decides which task runs an async build, and lists it in its scope, for other callers to join and a close to cancel.
///
/// A scope that a body opened builds in that body's task, since it ends with the body. Any other shared build gets a
/// task of its own, so that one caller's cancellation does not end it for the rest.
struct BuildRunner {
  typealias Build = nonisolated(nonsending) @Sendable (AsyncBuilder) async throws -> Box?

  let builder: AsyncBuilder

  /// Builds a transient that has to suspend. Only its caller wants it, so it is cancelled with the caller.
  nonisolated(nonsending) func transient(_ service: ServiceRef) async throws -> Box {
    if builder.request.manner == .oneAtATime
      || builder.host?.scope.object.isInside(builder.scope.object) == true
    {
      return try await AsyncConstruction(of: service, by: builder).run()
    }
    let job: Job = Job(kind: .build, activity: Activity(), service: service)
    guard builder.scope.object.begin(job) != nil else { throw builder.errors.closed() }
    let value: Box? = try await launch(job, key: job.key, in: builder.scope, isShared: false) {
      try await AsyncConstruction(of: service, by: $0).run()
    }
    guard let value else { preconditionFailure("a build's starter gets its value") }
    return value
  }

  /// Runs the build of a home's value, or waits for the one that is running. The caller then looks at the home again.
  nonisolated(nonsending) func share(
    _ service: ServiceRef, in home: Home, of scope: Ref<ScopeInstance>, _ build: @escaping Build
  ) async throws -> Box? {
    try Task.checkCancellation()
    let isHere: Bool =
      !service.value.suspends || service.value.needs.contains(.taskConfined)
      || (builder.host?.isBody == true && builder.host?.scope == scope)
    let activity: Activity =
      isHere
      ? Activity(in: TaskHandle(), for: builder.caller, trail: builder.trail.adding(service))
      : Activity()
    let key: UInt = home.place.word.identity
    guard !builder.scope.object.isSealed,
      let job = scope.object.begin(
        Job(kind: .build, activity: activity, service: service, cell: home.cell), key: key)
    else { throw builder.errors.closed() }
    guard job.activity === activity else { return try await join(job, of: service, in: scope.object) }
    guard isHere else { return try await launch(job, key: key, in: scope, isShared: true, build) }
    var inner: AsyncBuilder = builder
    inner.caller = Caller(activity: activity)
    let ending: Activity.Ending
    do { ending = .success(try await build(inner)) } catch { ending = .failure(error) }
    scope.object.end(jobUnder: key)
    activity.finish(with: ending)
    return try ending.get()
  }

  @inline(never) nonisolated(nonsending) private func launch(
    _ job: Job, key: UInt, in scope: Ref<ScopeInstance>, isShared: Bool, _ build: @escaping Build
  ) async throws -> Box? {
    if isShared { builder.request.beginBatch(in: scope.object) }
    let isDetached: Bool = isShared && scope.outlivesCaller(builder.request.requester.scope)
    let news: Inbox.News = await wait(for: job, isShared: isShared).until([job.activity]) {
      var inner: AsyncBuilder = builder
      (inner.scope, inner.caller, inner.host) = (scope, Caller(activity: job.activity), (scope, false))
      inner.building = nil
      scope.object.launch(job, key: key, builder.request.start, isDetached: isDetached) { [inner] in
        do {
          return try await build(inner)
        } catch {
          // Every caller may have been cancelled meanwhile.
          let isHeard: Bool = job.activity.waits.contains(where: \.isCurrent)
          if !isHeard && !error.isInterruption { scope.object.report(error, isObserved: true) }
          throw error
        }
      }
    }
    do {
      return try ending(in: news).get()
    } catch is CancellationError where scope.object.isSealed {
      throw builder.errors.closed()
    }
  }

  @inline(never) nonisolated(nonsending) private func join(
    _ job: Job, of service: ServiceRef, in scope: ScopeInstance
  )
    async throws -> Box?
  {
    let span: ScopeSpan? = ScopeSpan(in: scope)
    defer { span?.end(.wait, of: service, in: scope) }
    switch try ending(in: await wait(for: job, isShared: true).until([job.activity])) {
    case .success(let pin): return pin
    case .failure(let error): if error.concernsEveryCaller { throw error } else { return nil }
    }
  }

  private func wait(for job: Job, isShared: Bool) -> Wait {
    Wait(
      kind: .request, caller: builder.caller,
      trail: job.service.map(builder.trail.adding) ?? builder.trail,
      cancellation: isShared ? .endsTheWait : .isPassedOn)
  }

  /// Throws if the wait has ended before the build.
  private func ending(in news: Inbox.News) throws -> Activity.Ending {
    switch news {
    case .finished(let ending): return ending
    case .loop(let services): throw builder.errors.error { CycleRule.running(services, at: $0) }
    case .cancelled, .deadlinePassed: throw CancellationError()
    }
  }
}

extension Trail {
  fileprivate func adding(_ service: ServiceRef) -> Trail {
    isEmpty ? [service.value.node] : self + [service.value.node]
  }
}
