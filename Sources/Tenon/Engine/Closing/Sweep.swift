import TenonGraph

/// Ends a scope whose container was dropped unclosed, as far as it can without closing a value that is in use.
///
/// Swift can tell only whether a reference is the last. So a value is looked at once those that hold it have gone, and
/// nothing tells a sweep when a stranger lets go: it looks again later, less and less often.
struct Sweep: Sendable {
  private let scope: ScopeInstance
  private let work: Work
  private let seat: Int
  private var values: DroppedValues

  private var errors: ScopeErrors { scope.errors(at: CallSite(#fileID, #line)) }
  /// Nobody can close it, or a scope around it, any more.
  private var isLastChance: Bool { scope.chain.allSatisfy(\.isDropped) }

  /// Nil if the scope is closing, or another sweep is running.
  private init?(_ scope: ScopeInstance) {
    guard scope.closing == nil, !scope.hasEnded else { return nil }
    Self.withholdCommit(of: scope)
    (self.scope, values, work) = (scope, DroppedValues(scope: scope), Work(.sweep, in: scope, inside: nil))
    guard let seat = scope.begin(work) else {
      work.activity.finish()
      return nil
    }
    self.seat = seat
  }

  /// It runs on the calling thread, unless there are hooks to run.
  static func begin(in scope: ScopeInstance) {
    guard var sweep = Sweep(scope) else { return }
    sweep.values.emptyCollections()
    let postponed: [Postponed] = scope.takePostponed()
    guard postponed.isEmpty, scope.withHooks({ $0.entries.isEmpty }) else {
      Task.detached { [sweep] in
        var sweep: Sweep = sweep
        await sweep.closeWhatIsFree(after: postponed)
        sweep.end()
      }
      return
    }
    while let layer = sweep.values.outermostWithHandles(), layer.allSatisfy({ sweep.values.take($0) != nil })
    {}
    sweep.end()
  }

  /// Nobody asked for a commit, so there is none. A body around the scope must not take the work for done.
  private static func withholdCommit(of scope: ScopeInstance) {
    let error: WiringError = scope.errors(at: CallSite(#fileID, #line)).droppedUnclosed()
    var isLost: Bool = false
    scope.withOutcome { outcome in
      isLost = outcome.isDue && outcome.told == nil
      outcome.withheld = outcome.withheld ?? error
    }
    if isLost && !scope.failBodyIfWorkIsLost(with: error) { scope.report(error) }
  }

  private mutating func closeWhatIsFree(after postponed: [Postponed]) async {
    let closing: Closing = Closing(of: scope, grace: nil, at: errors.site)
    let hooks: CloseHooks = CloseHooks(closer: Closer(scope: scope, closing: closing, start: .onPool))
    func close(_ service: ServiceRef, in values: inout DroppedValues) async -> Bool {
      guard let entries = values.take(service) else { return false }
      for entry in entries {
        for hook in service.value.code.extras.closeHooks where hook.kind != .afterCommit {
          await hooks.run(Postponed.Step(entry: entry, hook: hook))
        }
      }
      return true
    }
    work.activity.move(to: TaskHandle.calling)
    await work.run {
      for rest in postponed { await hooks.finish(rest) }
      layers: while let layer = values.outermostWithHandles() {
        for service in layer where await !close(service, in: &values) { break layers }
      }
      guard values.isBeyondReach, scope.children.isEmpty else { return }
      var needed: Set<ServiceRef> = []
      for service in values.aboveHooks() where !needed.contains(service) {
        if await !close(service, in: &values) { needed.formUnion(values.needs(of: service, beyond: needed)) }
      }
    }
    if !closing.report.failures.isEmpty {
      scope.report(CloseError(closing.report.failures), isObserved: true)
    }
  }

  /// Releases the scope if nothing is left, and otherwise sees to it that it is looked at again.
  private func end() {
    let isBeyondReach: Bool = values.isBeyondReach
    let isAlone: Bool = isBeyondReach && scope.children.isEmpty
    var owed: [ServiceRef] = scope.withHooks { $0.entries.map(\.service) }
    let isStuck: Bool = isAlone && values.sawStruct && !values.sawHeldObject
    if !owed.isEmpty, isLastChance, values.sawStruct || (isAlone && values.sawHeldObject) {
      if !scope.withHolders({ holders in
        defer { holders.hasReportedOpenHooks = true }
        return holders.hasReportedOpenHooks
      }) {
        scope.report(errors.leftOpen(owed))
      }
      if isStuck { owed = owed.filter { service in scope.withHooks { $0.take(service) }.isEmpty } }
    }
    scope.end(workIn: seat)
    work.activity.finish()
    if isBeyondReach { scope.letGoOfParent() }
    if isAlone && owed.isEmpty && scope.endIfIdle() { return }
    if isBeyondReach && isLastChance { for child in scope.children { child.sweepIfDropped() } }
    // What waits only for a struct waits until a scope around it is closed, or is dropped too.
    if !isStuck { lookAgainLater() }
  }

  private func lookAgainLater() {
    let pause: Duration? = scope.withHolders { holders in
      guard !holders.isTimerSet else { return nil }
      (holders.pause, holders.isTimerSet) = (min(holders.pause * 1.5, .seconds(60)), true)
      return holders.pause
    }
    guard let pause else { return }
    Task.detached { [scope] in
      try await Task.sleep(for: pause)
      scope.withHolders { $0.isTimerSet = false }
      Self.begin(in: scope)
    }
  }
}
