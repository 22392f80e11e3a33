/// Something that runs in a scope, and that a close has to wait for: a build, a hook or a `withScope` body.
///
/// The engine passes it along as an argument. Only the user's code cannot, so a task-local carries its activity across.
/// Tasks that the code starts inherit only the activity, which lets go of the work when it finishes.
final class Work: Sendable {
  enum Role: Sendable {
    case build, run, stopHook, body
    /// A close, and the background close of a scope that was dropped.
    case close, sweep
    /// It only waits for other work: a slot's call, or a start under a limit.
    case turn
    /// What whoever opened the scope by hand is doing, before they commit it.
    case owner
  }

  /// The body or build that a task belongs to. A close of its scope waits for that task.
  struct Host: Sendable {
    let scope: Ref<ScopeInstance>
    let isBody: Bool
  }

  /// What a request from inside an async initialiser has to know about that build.
  struct Build: Sendable {
    /// Its `AsyncRequest`, which keeps the scopes alive.
    let request: any AnyObject & Sendable
    let service: ServiceRef
    /// The innermost kept service that is being built.
    let keptFor: ServiceRef?
    let host: Host?
    /// Its value will outlive its caller, so its task has none of the caller's task-locals.
    let isDetached: Bool
  }

  @TaskLocal private static var token: Activity?
  /// Reading a task-local is a tenth of the cost of an `@Injected` property, which an app with no async service saves.
  private static let hasHadBuilds: Atomic = Atomic()

  let role: Role
  let scope: ScopeInstance
  let activity: Activity
  /// The service that it builds, or whose `.onRun` or `.onStop` it is. For a body, the one whose hook opened its scope.
  let service: ServiceRef?
  /// The build that this is, or whose initialiser has opened this body's scope.
  let build: Build?
  private let outer: Activity?

  /// Work that is beginning, as a part of `outer`.
  @inline(__always) init(
    _ role: Role, in scope: ScopeInstance, as activity: Activity = Activity(), of service: ServiceRef? = nil,
    build: Build? = nil, inside outer: Activity? = Work.token
  ) {
    (self.role, self.scope, self.activity) = (role, scope, activity)
    (self.service, self.build, self.outer) = (service, build, outer)
    activity.context = self
    if build != nil && !Self.hasHadBuilds.isSet { Self.hasHadBuilds.set() }
  }

  /// Only stands for something to wait for.
  init(_ role: Role, in scope: ScopeInstance, awaiting activity: Activity) {
    (self.role, self.scope, self.activity, service, build, outer) = (role, scope, activity, nil, nil, nil)
  }

  /// The work that this task runs, or that started it, if that has not ended.
  static var current: Work? { token?.context as? Work }

  @inline(__always) static var currentBuild: Build? { hasHadBuilds.isSet ? current?.build : nil }

  /// The current work, then each that it is a part of.
  static var chain: [Work] { current.map { Array(sequence(first: $0, next: \.outerWork)) } ?? [] }

  var outerWork: Work? { outer?.context as? Work }

  /// The innermost of this work, and those that it is a part of, that passes the test.
  @inline(__always) func first(where test: (Work) -> Bool) -> Work? {
    var next: Work? = self
    while let work = next, !test(work) { next = work.outerWork }
    return next
  }

  var isInCallingTask: Bool { activity.callingTask != nil }

  /// What a wait in the calling task holds up.
  var caller: Caller { Caller(activity: activity, isSure: isInCallingTask) }

  /// Runs the user's code as this work, on the caller's actor.
  @inline(__always) nonisolated(nonsending) func run<Result>(
    _ body: nonisolated(nonsending) () async throws -> Result
  ) async rethrows -> Result {
    try await Self.$token.bind(activity, awaiting: body)
  }

  /// The same, for code that moves to its own actor anyway. That is cheaper.
  @inline(__always) nonisolated(nonsending) func runOffActor(_ body: @Sendable () async throws -> Void)
    async rethrows
  {
    defer { stayOnActor() }
    try await Self.$token.withValue(activity, operation: body)
  }

  /// Runs it in a task of its own, and takes it off its scope's list before anyone hears that it has ended.
  func launch(
    from seat: Int, _ start: TaskStart, isDetached: Bool = false, by launcher: Wait? = nil,
    _ job: consuming Activity.Job
  ) {
    activity.launch(start, isDetached: isDetached, by: launcher, consume job) { [scope] in
      scope.end(workIn: seat)
    }
  }
}

extension Ref<ScopeInstance> {
  /// Whether a value that this scope keeps would outlive the work that asks for it, through the scope `asker`.
  ///
  /// It must then be built without that work's task-locals, or it would show one request's to all the others.
  @inline(__always) func outlivesCaller(_ asker: Ref<ScopeInstance>) -> Bool {
    (object.startPhase == .started && !object.isBody)
      || (object.family.object.hasHadBodies.isSet && isAskedByShorterBody(asker))
  }

  @inline(never) private func isAskedByShorterBody(_ asker: Ref<ScopeInstance>) -> Bool {
    var inner: Ref<ScopeInstance> = asker
    while inner.object.level > object.level, let parent = inner.object.parentRef {
      if inner.object.isBody { return true }
      inner = parent
    }
    // The work around this scope's own body lasts longer than the scope.
    let last: Work? = Work.current?.first { work in
      (work.role == .body && work.scope === object) || (work.scope.isBody && !object.isInside(work.scope))
    }
    return last != nil && last?.scope !== object
  }
}
