/// What Tenon is doing while it runs the user's async code: an initialiser, a hook or a `withScope` body.
///
/// The engine passes all this along as arguments. Only the user's code cannot, so a token in a task-local carries it
/// across. Tasks that the code starts inherit the token, which is emptied when the work ends, so they keep nothing alive.
final class Work: Sendable {
  enum Role: Sendable { case build, run, stopHook, closeHook, body, slotTurn }

  private final class Token: Sendable {
    let work: Locked<Work?>

    init(_ work: consuming Work) { self.work = Locked(work) }
  }

  @TaskLocal private static var token: Token?

  let role: Role
  /// The scope whose close waits for this work.
  let scope: ScopeInstance
  let activity: Activity?
  /// The service whose `.onRun` or `.onStop` this is.
  let service: ServiceRef?
  /// The build that this is, or whose initialiser has opened this body's scope.
  let build: AsyncBuilder?
  let task: TaskID = TaskID()
  private let outer: Token?

  /// Work for the calling task. `.onRun` work is no part of whatever happened to begin it.
  init(
    _ role: Role, in scope: ScopeInstance, as activity: Activity?, of service: ServiceRef? = nil,
    build: AsyncBuilder? = nil
  ) {
    (self.service, self.build) = (service, build)
    (self.role, self.scope, self.activity) = (role, scope, activity)
    outer = role == .run ? nil : Self.token
  }

  /// The work that this task runs, or that started it, if that has not ended.
  static var current: Work? { token?.work.withLock { $0 } }

  /// The current work, then each that it is a part of.
  static var chain: [Work] { current.map { Array(sequence(first: $0, next: \.outerWork)) } ?? [] }

  private var outerWork: Work? { outer?.work.withLock { $0 } }

  /// The innermost of this work, and those that it is a part of, that passes the test.
  @inline(__always) func first(where test: (Work) -> Bool) -> Work? {
    var next: Work? = self
    while let work = next, !test(work) { next = work.outerWork }
    return next
  }

  /// What a wait in the calling task holds up.
  var caller: Caller? { activity.map { Caller(activity: $0, isSure: task.isCurrent) } }

  nonisolated(nonsending) func run<Result>(
    _ body: nonisolated(nonsending) () async throws -> Result
  )
    async rethrows -> Result
  {
    let token: Token = Token(self)
    defer { token.work.exchange(nil) }
    return try await Self.$token.bind(token, awaiting: body)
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
    return Work.current?.first { $0.scope.isBody && !object.isInside($0.scope) } != nil
  }
}
