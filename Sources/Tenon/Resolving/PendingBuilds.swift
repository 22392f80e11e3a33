import TenonGraph

/// The build tasks that one caller has started or joined, and has yet to hear from.
struct PendingBuilds {
  private struct Pending {
    let task: BuildTask
    let service: ServiceRef
    let tag: Int
    /// Nobody else can be waiting for it, so it is cancelled with its caller.
    let isExclusive: Bool
    /// Times the wait for another caller's build.
    let span: ScopeSpan?
  }

  private let builder: AsyncBuilder
  private let limit: Duration?
  private var waiter: Waiter
  private var pending: [Pending?] = []
  private var pendingCount: Int = 0
  /// Positions in `pending` of builds that had ended before they could be waited for.
  private var ended: [Int] = []
  private var isCancellable: Bool = true

  /// Call `end()` afterwards, in every case.
  init(for builder: AsyncBuilder, within limit: Duration? = nil) {
    self.builder = builder
    self.limit = limit
    waiter = Waiter(for: builder.activity, within: limit)
  }

  /// Joins the build that is running for `home`, or starts one in `scope`. With no home, it is the caller's alone.
  ///
  /// A build for the same home may have ended just before, so `work` first looks whether it is still needed.
  nonisolated(nonsending) mutating func begin(
    _ service: ServiceRef, home: Home?, in scope: ScopeInstance, tag: Int, as inner: AsyncBuilder,
    _ work: @escaping @concurrent @Sendable (AsyncBuilder) async throws -> Box?
  ) async throws {
    try Task.checkCancellation()
    let node: Node = service.value.node
    guard inner.depth <= Limits.nesting else { throw builder.errors.runaway(innermost: node) }
    let wait: Wait = waiter.wait(.request, tag: pending.count, trail: builder.trail + [node])
    let candidate: BuildTask = BuildTask(of: node, awaitedBy: wait) { try await work(inner.working(for: $0)) }
    let key: UInt = home?.place.word.identity ?? Ref(candidate).bits
    let (task, pass): (BuildTask, UseCounter.Pass?) = try Self.list(
      candidate, key: key, in: scope, at: builder.site)
    let span: ScopeSpan? = pass == nil ? ScopeSpan(in: scope) : nil
    pending.append(Pending(task: task, service: service, tag: tag, isExclusive: home == nil, span: span))
    pendingCount += 1
    guard let pass else {
      switch waiter.join(task.activity, wait) {
      case .waiting: return
      case .finished: return ended.append(wait.tag)
      case .loop(let services): throw builder.errors.error { CycleRule.running(services, at: $0) }
      }
    }
    let perform: @concurrent @Sendable () async -> Void = { [site = builder.site] in
      await task.perform { Self.unlist(key: key, from: scope, pass: pass, error: $0, at: site) }
    }
    waiter.started(task.activity)
    if inner.pace == .oneAtATime { await perform() } else { task.activity.run(builder.start, perform) }
  }

  /// The next build to end, with its value unless that is in its home; nil if none is left. A failure is thrown.
  nonisolated(nonsending) mutating func next() async throws -> (tag: Int, value: Box?)? {
    while pendingCount > 0 {
      let news: Inbox.News =
        if let position = ended.popLast() { .finished(tag: position, failure: nil) } else {
          await waiter.next(isCancellable: isCancellable)
        }
      switch news {
      case .finished(let position, _):
        guard let done = pending[position].take() else { continue }
        pendingCount -= 1
        done.span?.end(.wait, of: done.service, in: builder.scope.owner(of: done.service).object)
        return (done.tag, try done.task.leave()?.get())
      case .cancelled:
        guard pending.allSatisfy({ $0?.isExclusive ?? true }) else { throw CancellationError() }
        // The builds decide for themselves how they end.
        for build in pending { build?.task.activity.cancel() }
        isCancellable = false
      case .deadlinePassed, .excused:
        throw builder.errors.startTimedOut(
          after: limit ?? .zero, building: pending.compactMap { $0?.task.node })
      }
    }
    return nil
  }

  /// Leaves shared builds to their other callers, and cancels and awaits the exclusive ones.
  nonisolated(nonsending) func end() async {
    waiter.end()
    guard pendingCount > 0 else { return }
    for case let build? in pending where build.isExclusive { build.task.activity.cancel() }
    for case let build? in pending {
      if build.isExclusive { await Waiter.waitFirmly(for: build.task.activity, as: builder.activity) }
      build.task.leave()
    }
  }

  /// Returns the build to wait for, with a pass from the scope if it is the candidate.
  private static func list(_ candidate: BuildTask, key: UInt, in scope: ScopeInstance, at site: CallSite)
    throws
    -> (BuildTask, UseCounter.Pass?)
  {
    let listed: (BuildTask, UseCounter.Pass?)? = scope.state.withLock { state in
      guard state.lifecycle.phase == .open else { return nil }
      let task: BuildTask = state.work.builds.joinOrAdd(candidate, key: key)
      guard task === candidate else { return (task, nil) }
      state.work.hooks.beginOverlap()
      // The counter is shut under this lock, so it is open.
      return (task, scope.users.take(stripe: 0).pass)
    }
    guard let listed else { throw scope.errors(at: site).closed() }
    return listed
  }

  /// Returns `closed` in place of the cancellation that a closing scope has caused.
  private static func unlist(
    key: UInt, from scope: ScopeInstance, pass: UseCounter.Pass, error: (any Error)?, at site: CallSite
  )
    -> (any Error)?
  {
    scope.state.withLock { state in
      state.work.builds.remove(key: key)
      state.work.hooks.endOverlap()
    }
    defer { scope.giveBack(pass) }
    return error is CancellationError && scope.isSealed ? scope.errors(at: site).closed() : nil
  }
}
