import TenonGraph

/// An asynchronous build. It runs in a task of its own, so that callers can share it and `close()` can cancel it.
final class Flight: Sendable {
  typealias Work = @Sendable () async throws -> Box?

  private struct Control {
    var task: Task<Void, Never>? = nil
    var isCancelled: Bool = false
    var callers: Int = 0
    /// Kept only until the last caller has it, so that no value outlives its users.
    var result: Result<Box?, any Error>? = nil
  }

  /// Which flights each flight is waiting for, across all containers.
  private static let waits: Locked<[ObjectIdentifier: [Flight]]> = Locked([:])

  let step: Ref<Step>
  /// What its callers share it by; nil if it has one caller.
  let claim: Claim?
  private let scope: ScopeState
  private let landed: Promise<Void> = Promise()
  private let control: Locked<Control> = Locked(Control())

  private init(_ step: Ref<Step>, claim: Claim?, in scope: ScopeState) {
    self.step = step
    self.claim = claim
    self.scope = scope
  }

  /// Joins the build that is running for `claim`, or starts one. Cancelling the caller ends only its wait.
  ///
  /// A flight for the same claim may have ended just before, so `work` first looks whether it is still needed.
  /// Without a claim the build is the caller's alone, and is cancelled with it.
  nonisolated(nonsending) static func run(
    _ step: Ref<Step>, claim: Claim?, in scope: ScopeState, isForSharedService: Bool, at site: CallSite,
    _ work: @escaping Work
  ) async throws -> Box? {
    try Task.checkCancellation()
    let waiter: Trail? = Trail.own
    let depth: Int = (waiter?.depth ?? 0) + 1
    guard depth <= Limits.nesting else { throw scope.problems(at: site).runaway(step.object) }
    let candidate: Flight = Flight(step, claim: claim, in: scope)
    guard let (flight, ticket) = scope.admit(candidate) else { throw scope.problems(at: site).closed() }

    defer { flight.leave() }

    // The wait is noted before the build can run, so that the one to close a loop is the one that sees it.
    if let loop = waiter?.flight?.beginWaiting(for: flight) { throw scope.problems(at: site).cycle(loop) }
    defer { waiter?.flight?.endWaiting(for: flight) }
    if let ticket {
      flight.launch(ticket, isForSharedService: isForSharedService, depth: depth, site: site, work)
    }

    if claim == nil {
      await withTaskCancellationHandler {
        await flight.landed.value()
      } onCancel: {
        flight.cancel()
      }
    } else {
      let span: Monitor.Span? = ticket == nil ? scope.monitor.begin() : nil
      defer { span?.end(.wait, step: step.object, in: scope) }
      try await flight.landed.valueUnlessCancelled()
    }
    return try flight.control.withLock { $0.result }?.get()
  }

  /// Counts a caller. The scope does it as it admits one, so that none is counted after the build has ended.
  func join() { control.withLock { $0.callers += 1 } }

  func cancel() {
    control.withLock { control -> Task<Void, Never>? in
      control.isCancelled = true
      return control.task
    }?.cancel()
  }

  private func launch(
    _ ticket: Gate.Ticket, isForSharedService: Bool, depth: Int, site: CallSite, _ work: @escaping Work
  ) {
    scope.retainLease()
    let task: Task<Void, Never> = Task {
      await Trail.run(in: scope, flight: self, isForSharedService: isForSharedService, depth: depth) {
        await perform(work, at: site)
      }
      scope.giveBack(ticket)
      scope.releaseLease()
      landed.fulfil(())
    }
    let isCancelled: Bool = control.withLock { control in
      control.task = task
      return control.isCancelled
    }
    if isCancelled { task.cancel() }
  }

  private func perform(_ work: Work, at site: CallSite) async {
    let result: Result<Box?, any Error>
    do {
      result = .success(try await work())
    } catch {
      let isClosing: Bool = error is CancellationError && scope.gate.isShut()
      result = .failure(isClosing ? scope.problems(at: site).closed() : error)
    }
    scope.dismiss(self)
    control.withLock { if $0.callers > 0 { $0.result = result } }
  }

  private func leave() {
    _ = control.withLock { control -> Result<Box?, any Error>? in
      control.callers -= 1
      return control.callers == 0 ? control.result.take() : nil
    }
  }

  /// Notes a wait, unless it would close a loop; then it returns the loop's steps.
  private func beginWaiting(for target: Flight) -> [Step]? {
    Self.waits.withLock { waits in
      var seen: Set<ObjectIdentifier> = []
      var paths: [[Flight]] = [[target]]
      while let path = paths.popLast(), let last = path.last {
        if last === self { return (path + [target]).map(\.step.object) }
        guard seen.insert(ObjectIdentifier(last)).inserted else { continue }
        paths += waits[ObjectIdentifier(last), default: []].map { path + [$0] }
      }
      waits[ObjectIdentifier(self), default: []].append(target)
      return nil
    }
  }

  private func endWaiting(for target: Flight) {
    Self.waits.withLock { waits in
      var targets: [Flight] = waits.removeValue(forKey: ObjectIdentifier(self)) ?? []
      if let position = targets.firstIndex(where: { $0 === target }) { targets.remove(at: position) }
      if !targets.isEmpty { waits[ObjectIdentifier(self)] = targets }
    }
  }
}
