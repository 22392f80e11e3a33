/// The part of a close in which everything still works: it stops the services, and waits for the work that is running.
///
/// When the grace runs out, it cancels what remains, has that roll back, and goes on waiting.
final class Drain: Sendable {
  private struct State {
    /// The grace is counted from the first wait, so a close with nothing to wait for reads no clock.
    var deadline: ContinuousClock.Instant? = nil
    var notes: [String] = []
    var stops: [StopOrder.Stop] = []
  }

  private let closer: Closer
  private let state: Locked<State> = Locked(State())

  private var top: ScopeInstance { closer.scope }
  private var closing: Closing { closer.closing }
  private var grace: Duration { min(closing.grace ?? Closing.defaultWait, .seconds(Int32.max)) }

  init(by closer: Closer) { self.closer = closer }

  @inline(never) func run() async {
    var pending: [ScopeInstance] = [top]
    while let scope = pending.popLast() { pending += scope.beginDrain(for: closing) }
    // A body whose scope has failed can only roll back, so it gets no grace.
    if let error = top.outcome.error, let body = top.cutBodyShort(with: error) {
      body.activity.cancel()
      await closer.outlast([body.activity])
    }
    // Work may build further services that have to be stopped, and stopping one may begin further work.
    repeat {
      if top.family.object.hasStopHooks.isSet { await stopServices(in: top) }
      closing.admission = nil
    } while await wait(for: { work { _ in true } })
  }

  /// Those of the scopes inside go first, after whatever feeds them. A scope that is in use, or is closing by itself,
  /// sees to its own.
  private func stopServices(in scope: ScopeInstance) async {
    if !scope.children.isEmpty { await run(StopOrder.stops(in: scope, onlyFeeders: true), in: scope) }
    let inner: [ScopeInstance] = scope.childrenNewestFirst.filter { !$0.isSealed && $0.awaitedWork == nil }
    await closer.each(inner) { await self.stopServices(in: $0) }
    await run(StopOrder.stops(in: scope, onlyFeeders: false), in: scope)
  }

  @inline(never) private func run(_ stops: [StopOrder.Stop], in scope: ScopeInstance) async {
    for stop in stops {
      state.withLock { $0.stops.append(stop) }
      closing.admission = { new, opener in
        !self.state.withLock { $0.stops }.contains { $0.waits(for: new, openedBy: opener) }
      }
      // Work that has been cut short rolls back anyway, and may be waiting for the stop.
      _ = await wait {
        closing.progress.isPastGrace ? [] : work { stop.waits(for: $0.scope, openedBy: $0.service) }
      }
      await self.stop(stop.service, in: scope)
    }
  }

  /// Runs the stop hooks in a task of their own, since only that may be cancelled, and waits for the `.onRun` work.
  private func stop(_ service: ServiceRef, in scope: ScopeInstance) async {
    let work: Work = Work(.stopHook, in: scope, of: service)
    guard let seat = scope.begin(work, evenIfSealed: scope === top) else { return work.activity.finish() }
    work.launch(
      from: seat, closer.start.elsewhere,
      Activity.Job {
        await work.runOffActor {
          for value in scope.withHooks({ $0.takeStoppable(of: service) }) {
            await self.stop(value, of: service, in: scope)
          }
        }
        return nil
      })
    _ = await wait { scope.jobs.filter { $0.service == service && $0.role != .build } }
  }

  private func stop(_ value: Box, of service: ServiceRef, in scope: ScopeInstance) async {
    for hook in service.value.code.extras.stopHooks {
      // The timeout tells of a hook that ends because the grace has.
      guard let error = await scope.run(hook, as: .stopHook, on: value, of: service),
        !(Task.isCancelled && error.isInterruption)
      else { continue }
      let failure: HookFailure = HookFailure(
        node: service.value.node, names: scope.plan.object.names, error: error)
      closing.note { $0.report.failures.append(failure) }
      fail(from: scope, with: error)
    }
  }

  /// The work that the close has to wait for, as far as it passes the test.
  @inline(never) private func work(_ isWanted: (Work) -> Bool) -> [Work] {
    top.subtree.compactMap { $0 === top ? $0.runningBody : $0.awaitedWork }.filter(isWanted)
  }

  /// Waits until `find` finds nothing. Returns whether there was anything.
  private func wait(for find: () -> [Work]) async -> Bool {
    var didWait: Bool = false
    while case let found = find(), !found.isEmpty {
      didWait = true
      if case .finished = await closer.wait(for: found.map(\.activity), within: graceLeft()) { continue }
      cutShort(awaiting: found)
      let rest: [Work] = find()
      await closer.outlast(rest.map(\.activity)) {
        rest.contains { $0.role != .stopHook && $0.activity.isCancelled && !$0.activity.isFinished }
      }
    }
    return didWait
  }

  @inline(never) private func graceLeft() -> Duration {
    state.withLock { [grace] state in
      state.deadline = state.deadline ?? .now + grace
      return (state.deadline ?? .now) - .now
    }
  }

  /// Ends all the work at once, since a stop hook may be waiting for a body.
  @inline(never) private func cutShort(awaiting found: [Work]) {
    closing.note { $0.isPastGrace = true }
    var cut: [Work] = found.filter { $0.role == .run }
    for scope in top.subtree {
      cut += scope.jobs.filter { $0.role == .stopHook }
      if let body = scope.cutBodyShort(with: scope.errors(at: closing.site).cutShort()) { cut.append(body) }
      if scope !== top, let work = scope.awaitedWork, work.role == .owner { cut.append(work) }
    }
    cut.removeAll {
      $0.activity.isCancelled || ($0.role != .body && $0.role != .owner && $0.activity.isFinished)
    }
    guard !cut.isEmpty else { return }
    let notes: [String] = cut.flatMap { $0.scope.errors(at: closing.site).notes(on: $0) }
    let all: [String] = state.withLock { state in
      state.notes += notes
      return state.notes
    }
    let timeout: WiringError = top.errors(at: closing.site).graceRanOut(after: grace, cutting: all)
    closing.note { $0.report.timeout = timeout }
    // Everything is doomed before anything is cancelled, so that no work can end in between and commit.
    for work in cut { fail(from: work.scope, with: timeout) }
    for work in cut { work.activity.cancel() }
  }

  /// What went wrong in a scope may have written to those around it.
  ///
  /// Work may have ended since it was found. If its scope has begun to commit, its owner has to hear of success.
  private func fail(from scope: ScopeInstance, with error: any Error) {
    for outer in scope.chain where outer.level >= top.level {
      outer.withOutcome { $0.failUnlessSettled(with: error) }
    }
  }
}
