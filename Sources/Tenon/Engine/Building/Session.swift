import TenonGraph

/// What the engine knows about one thread.
struct ThreadBuilds: Blank {
  static let all: ThreadLocal<ThreadBuilds> = ThreadLocal()

  /// Stands for the thread in a `OnceFlag`, and in the wait graph.
  let activity: Ref<Activity>
  /// The innermost synchronous request that is running.
  var session: Local<Session>? = nil
  /// The `.perResolve()` values of the outermost one.
  var values: RequestValues? = nil
  /// If set, it comes before the current container of the task, and may say that there is none.
  var binding: Handle?? = nil
  /// While a collection of handles is being made, the one handle that serves them all.
  var sharedHandle: Handle? = nil
  /// Time spent in builds and waits inside the initialiser that is running.
  var nestedTime: Duration = .zero
  private var stackFloor: UInt? = nil
  private let ownedActivity: Activity = Activity(thread: SystemThread())

  init() { activity = Ref(ownedActivity) }

  /// Whether the stack has little more left than `reserve`, and what an ordinary initialiser takes.
  @inline(never) mutating func isLowOnStack(reserve: UInt) -> Bool {
    let floor: UInt = stackFloor ?? SystemThread.stackFloor
    stackFloor = floor
    return SystemThread.stackPosition &- floor < 64 * 1024 &+ reserve
  }
}

/// One synchronous request, or one synchronous piece of an asynchronous one. It lives on the stack.
struct Session {
  /// What comes from outside the session.
  struct Inputs {
    /// The request's run-time arguments.
    var arguments: Arguments = Arguments()
    /// The asynchronous request that this is a piece of.
    var request: Ref<AsyncRequest>? = nil
    /// The innermost kept service that is being built, which may come to hold whatever else is.
    var keptFor: ServiceRef? = nil
    /// The service whose arguments this piece is making.
    var madeFor: ServiceRef? = nil
  }

  /// Whose code is running.
  struct Position {
    /// The scope that it is built against; between initialisers, that of the request.
    let scope: Ref<ScopeInstance>
    let running: ServiceRef?
    /// How many services' code is running on this thread, one inside the other.
    let depth: Int
  }

  var position: Position
  let thread: Local<ThreadBuilds>
  let requester: Requester
  var inputs: Inputs
  /// The session on this thread whose initialiser made this request.
  let outer: Local<Session>?
  /// What was asked for, and the innermost service whose flag is held.
  let source: ArgumentSource?
  var held: ServiceRef? = nil
  /// The `.afterInit` loop whose values exist but are not yet published.
  var loop: Ref<StagedLoop>? = nil
  /// The scope is closing or closed, so it gives only what exists, and what an unread property has claimed.
  let isLate: Bool
  /// Something wants to know of each build, or to refuse it.
  let isSupervised: Bool
  /// The caller's task-locals are hidden already.
  var isScreened: Bool = false

  /// Runs synchronous work with a pass from the scope, or as a late read. `scope` is the request's, or one around it.
  @inline(__always) static func run<Result>(
    in scope: Ref<ScopeInstance>, for requester: Requester, of source: ArgumentSource?,
    inputs: Inputs = Inputs(),
    _ body: (Builder) throws -> Result
  ) throws -> Result {
    let thread: Local<ThreadBuilds> = ThreadBuilds.all.current
    let outer: Local<Session>? = thread.value.session
    if let outer { try checkNesting(in: outer) }
    let pass: UseCounter.Pass? = scope.takePass()
    let lateRead: LateRead? = pass == nil ? try LateRead(of: source, in: scope.object, for: requester) : nil
    let isWatched: Bool = scope.object.family.object.isWatched.word.peek() != 0
    if isWatched { Monitor.holdEvents() }
    var session: Session = Session(
      position: Position(scope: scope, running: nil, depth: outer?.value.position.depth ?? 0), thread: thread,
      requester: requester, inputs: inputs, outer: outer, source: source, isLate: pass == nil,
      isSupervised: pass == nil || isWatched)
    defer {
      thread.value.session = outer
      if outer == nil && thread.value.values != nil { releaseValues(of: thread) }
      if isWatched { Monitor.releaseEvents() }
      if let pass { scope.giveBack(pass) } else { lateRead?.end() }
    }
    return try Local.sharing(&session) { session in
      thread.value.session = session
      return try body(Builder(session: session))
    }
  }

  /// The next level is likely to take as much stack as the last, which a large value can make a great deal.
  @inline(never) private static func checkNesting(in outer: Local<Session>) throws {
    let errors: ScopeErrors = outer.value.position.scope.object.errors(at: outer.value.requester.site)
    let innermost: Node? = outer.value.position.running?.value.node
    if outer.value.position.depth >= Limits.nesting { throw errors.runaway(innermost: innermost) }
    // A sanitizer may keep a variable off the stack, where its address says nothing.
    let used: UInt = outer.stackPosition &- SystemThread.stackPosition
    if used < 4 << 20, outer.value.thread.value.isLowOnStack(reserve: used) {
      throw errors.outOfStack(innermost: innermost)
    }
  }

  /// Their `deinit`s may make requests of their own.
  @inline(never) private static func releaseValues(of thread: Local<ThreadBuilds>) {
    let values: RequestValues? = thread.value.values.take()
    withExtendedLifetime(values) {}
  }
}

extension Local<Session> {
  /// This session, then each one further out on its thread.
  var chain: some Sequence<Local<Session>> { sequence(first: self) { $0.value.outer } }
}
