import TenonGraph

/// The build tasks that one caller has started or joined, and has yet to hear from.
struct PendingBuilds {
  private struct Pending {
    let task: BuildTask
    let tag: Int
    /// Nobody else can be waiting for it, so it is cancelled with its caller.
    let isExclusive: Bool
    /// Times the wait for another caller's build.
    var timing: (span: ScopeSpan, service: ServiceRef)? = nil
  }

  let builder: AsyncBuilder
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
  mutating func begin(
    _ service: ServiceRef, home: Home?, in scope: ScopeInstance, tag: Int, _ work: @escaping BuildJob.Work
  ) throws {
    let inner: AsyncBuilder = try builder.inner(in: scope, building: service)
    let wait: Wait = waiter.wait(.request, tag: pending.count, trail: builder.trail(to: service))
    let candidate: BuildTask = BuildTask(of: service.value.nodeRef, awaitedBy: wait)
    let key: UInt = home?.place.word.identity ?? Ref(candidate).bits
    let listing: ListedBuild.Listing = try ListedBuild.list(
      candidate, key: key, cell: home?.cell, in: scope, at: builder.site)
    switch listing {
    case .new(let build): launch(build, work, by: inner, tag: tag, isExclusive: home == nil)
    case .running(let task):
      pendingCount += 1
      pending.append(
        Pending(task: task, tag: tag, isExclusive: false, timing: ScopeSpan(in: scope).map { ($0, service) }))
      switch waiter.join(task.activity, wait) {
      case .waiting: break
      case .finished: ended.append(wait.tag)
      case .loop(let services): throw builder.errors.error { CycleRule.running(services, at: $0) }
      }
    }
  }

  /// Starts a task in `scope` that lists each of its builds as it begins it. Others can join those, but not the task.
  mutating func beginRelay(in scope: ScopeInstance, tag: Int, _ work: @escaping BuildJob.Work) throws {
    let relay: AsyncBuilder = try builder.relay(in: scope)
    let task: BuildTask = BuildTask(of: nil, awaitedBy: waiter.wait(.request, tag: pending.count))
    guard
      case .new(let build) = try ListedBuild.list(
        task, key: Ref(task).bits, cell: nil, in: scope, at: builder.site)
    else { preconditionFailure("two tasks have one address") }
    launch(build, work, by: relay, tag: tag, isExclusive: false)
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
        if let (span, service) = done.timing {
          span.end(.wait, of: service, in: builder.scope.owner(of: service).object)
        }
        return (done.tag, try done.task.leave()?.get())
      case .cancelled:
        guard pending.allSatisfy({ $0?.isExclusive ?? true }) else { throw CancellationError() }
        // The builds decide for themselves how they end.
        for build in pending { build?.task.activity.cancel() }
        isCancellable = false
      case .deadlinePassed, .excused:
        throw builder.errors.startTimedOut(
          after: limit ?? .zero, building: pending.compactMap { $0?.task.node?.object })
      }
    }
    return nil
  }

  /// Leaves shared builds to their other callers, and cancels and awaits the exclusive ones.
  @inline(__always) nonisolated(nonsending) func end() async {
    waiter.end()
    if pendingCount > 0 { await leavePending() }
  }

  private mutating func launch(
    _ build: ListedBuild, _ work: @escaping BuildJob.Work, by builder: AsyncBuilder, tag: Int,
    isExclusive: Bool
  ) {
    pendingCount += 1
    pending.append(Pending(task: build.task, tag: tag, isExclusive: isExclusive))
    waiter.started(build.task.activity)
    BuildJob.launch(work, by: builder, as: build)
  }

  nonisolated(nonsending) private func leavePending() async {
    for case let build? in pending where build.isExclusive { build.task.activity.cancel() }
    for case let build? in pending {
      if build.isExclusive { await Waiter.waitFirmly(for: build.task.activity, as: builder.activity) }
      build.task.leave()
    }
  }
}
