import TenonGraph

/// Decides which task runs an async build, and lists it in its scope, for a close to cancel and wait for.
///
/// A scope that a body opened builds in that body's task, since it ends with the body. Any other shared build gets a
/// task of its own, so that one caller's cancellation does not end it for the rest.
struct BuildRunner {
  typealias Build = nonisolated(nonsending) @Sendable (AsyncBuilder, Work) async throws -> Box?

  let builder: AsyncBuilder

  /// Builds a transient that has to suspend. Only its caller wants it, so it is cancelled with the caller.
  @inline(__always) nonisolated(nonsending) func transient(_ service: ServiceRef) async throws -> Box {
    let isHere: Bool =
      builder.request.manner == .oneAtATime
      || builder.host?.scope.object.isInside(builder.scope.object) == true
    let (work, inner): (Work, AsyncBuilder) = begin(
      service, in: builder.scope, isHere: isHere, isShared: false, keptFor: builder.keptFor)
    if isHere {
      defer { work.activity.finish() }
      return try await AsyncConstruction(of: service, as: work, by: inner).run()
    }
    let value: Box? = try await launch(
      work, from: try list(work, holding: nil), by: inner, holding: nil, isShared: false
    ) {
      try await AsyncConstruction(of: service, as: $1, by: $0).run()
    }
    guard let value else { preconditionFailure("a build's starter gets its value") }
    return value
  }

  /// Runs the build of a kept value, or waits for the one that is running. The caller then looks at its home again.
  ///
  /// `build` lets go of the home's flag, unless it throws. Without a home, it takes the flag too.
  @inline(never) nonisolated(nonsending) func share(
    _ service: ServiceRef, in home: Home?, of scope: Ref<ScopeInstance>, keptFor: ServiceRef?,
    _ build: @escaping Build
  ) async throws -> Box? {
    try Task.checkCancellation()
    if builder.scope.object.isSealed { throw builder.errors.closed() }
    let isHere: Bool =
      !service.value.suspends || service.value.needs.contains(.taskConfined)
      || (builder.host?.isBody == true && builder.host?.scope == scope)
    let (work, inner): (Work, AsyncBuilder) = begin(
      service, in: scope, isHere: isHere, isShared: true, keptFor: keptFor)
    if let home, home.flag.take(for: Ref(work.activity)) != .taken {
      work.activity.finish()
      return try await builder.waitForHolder(of: home, building: service)
    }
    let seat: Int = try list(work, holding: home)
    guard isHere else {
      return try await launch(work, from: seat, by: inner, holding: home, isShared: true, build)
    }
    let ending: Activity.Ending
    do { ending = .success(try await build(inner, work)) } catch {
      ending = .failure(Self.release(home, after: error))
    }
    scope.object.end(workIn: seat)
    work.activity.finish(with: ending)
    return try ending.get()
  }

  /// The work of one build, and the builder for its inside.
  @inline(never) private func begin(
    _ service: ServiceRef, in scope: Ref<ScopeInstance>, isHere: Bool, isShared: Bool, keptFor: ServiceRef?
  ) -> (Work, AsyncBuilder) {
    let task: TaskHandle? = isHere ? builder.task?.object ?? TaskHandle.calling : nil
    let activity: Activity = Activity(
      building: service.value.node, in: task, for: isHere ? builder.wait(.firm) : nil)
    let build: Work.Build = Work.Build(
      request: builder.request, service: service, keptFor: keptFor,
      host: isHere ? builder.host : Work.Host(scope: scope, isBody: false),
      isDetached: isShared && !isHere && scope.outlivesCaller(builder.request.requester.scope))
    let work: Work = Work(
      .build, in: scope.object, as: activity, of: service, build: build,
      inside: build.isDetached ? nil : builder.caller?.activity)
    return (work, builder.inside(work, task: task.map(Ref.init)))
  }

  /// Returns its seat. If the scope is sealed, it ends the work and throws.
  @inline(never) private func list(_ work: Work, holding home: Home?) throws -> Int {
    if let seat = work.scope.begin(work) { return seat }
    defer { work.activity.finish() }
    throw Self.release(home, after: builder.errors.closed())
  }

  /// Those who wait for the flag hear of the failure when the work finishes.
  @inline(never) private static func release(_ home: Home?, after error: any Error) -> any Error {
    home?.flag.release(failure: nil)
    return error
  }

  @inline(never) nonisolated(nonsending) private func launch(
    _ work: Work, from seat: Int, by inner: AsyncBuilder, holding home: Home?, isShared: Bool,
    _ build: @escaping Build
  ) async throws -> Box? {
    if isShared { builder.request.beginBatch(in: work.scope) }
    let start: TaskStart = await .cheapest(unless: builder.request.threads)
    let wait: Wait = builder.wait(.request, cancellation: isShared ? .endsTheWait : .isPassedOn)
    let news: Inbox.News = await wait.untilLaunched(work.activity) { wait in
      let job: Activity.Job = Activity.Job {
        do {
          return try await build(inner, work)
        } catch {
          // Every caller may have been cancelled meanwhile.
          if !error.isInterruption && work.activity.waits.isEmpty {
            work.scope.report(error, isObserved: true)
          }
          throw Self.release(home, after: error)
        }
      }
      work.launch(from: seat, start, isDetached: work.build?.isDetached == true, by: wait, consume job)
    }
    do {
      return try builder.ending(in: news).get()
    } catch is CancellationError where work.scope.isSealed {
      throw builder.errors.closed()
    }
  }
}
