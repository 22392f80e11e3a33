/// The caller's side of a close: it begins the scope's one close, or finds it, and waits.
struct CloseCall {
  /// What the caller says about the work in the scope.
  enum Verdict {
    case none
    /// Only the scope's owner may say this.
    case success
    case failure(any Error)

    var isSuccess: Bool { if case .success = self { true } else { false } }
    var isFailure: Bool { if case .failure = self { true } else { false } }
  }

  let scope: ScopeInstance
  let site: CallSite

  /// What every `close` does. It waits even if the task is cancelled.
  nonisolated(nonsending) func close(_ verdict: Verdict, draining grace: Duration?, within limit: Duration?)
    async throws
  {
    let wasClosed: Bool = scope.closing?.activity.isFinished == true
    let closing: Closing? = try await finish(verdict, draining: grace, within: limit, takingErrors: true)
    if let error = closing?.takeReport().flatMap(scope.error) { throw error }
    // Whoever has not given an error may take the work for done, so they have to hear that it is not.
    guard !verdict.isFailure, case let outcome = scope.outcome, outcome.isDue, let reason = outcome.told
    else {
      return
    }
    if scope.needsOwner || scope.closing?.isRollBack == true { throw scope.errors(at: site).notCommitted() }
    if closing != nil && (verdict.isSuccess || !wasClosed) { throw reason }
  }

  /// For a caller that has an error of its own to throw. What else goes wrong is for the observer.
  nonisolated(nonsending) func close(afterFailure error: any Error, within limit: Duration?) async {
    do {
      _ = try await finish(
        .failure(error), draining: scope.grace, within: limit, takingErrors: false)
    } catch {
      scope.report(error)
    }
  }

  /// Waits for a close that something else has begun, and leaves its errors to that.
  nonisolated(nonsending) func join() async throws {
    _ = try await finish(.none, draining: nil, within: nil, takingErrors: false)
  }

  nonisolated(nonsending) func closingOnFailure<Result>(
    within limit: Duration? = nil, _ work: nonisolated(nonsending) () async throws -> Result
  ) async throws -> Result {
    do {
      return try await work()
    } catch {
      await close(afterFailure: error, within: limit)
      throw error
    }
  }

  /// Sets the close going, and does not wait for it. A scope with nothing to do is released here and now.
  func closeInBackground(_ verdict: Verdict, noting failure: HookFailure? = nil) {
    guard let (closing, isNew) = claim(verdict, draining: scope.grace, mayEndAtOnce: true)
    else { return }
    if let failure { closing.note { $0.report.failures.append(failure) } }
    if isNew { Closer(scope: scope, closing: closing, start: .onPool).launch() }
  }

  /// Shuts the scope down because its `.onRun` has failed, unless that came too late to change a stored write.
  static func shutDown(_ scope: ScopeInstance, after failure: HookFailure) {
    guard scope.withOutcome({ $0.failUnlessSettled(with: failure.error) }) else {
      return scope.report(CloseError([failure]), isObserved: true)
    }
    CloseCall(scope: scope, site: CallSite(#fileID, #line)).closeInBackground(
      .failure(failure.error), noting: failure)
  }

  /// Waits for a close, and starts it if it is new. Under a limit it runs elsewhere, so that nothing in it holds up the caller.
  @inline(never) nonisolated(nonsending) func await(
    _ claim: Closing.Claim, by wait: Wait, within limit: Duration?
  )
    async -> Inbox.News
  {
    var wait: Wait = wait
    wait.hasDefaultLimit = limit == nil
    guard claim.isNew else { return await wait.until([claim.closing.activity], within: limit) }
    let start: TaskStart = await .cheapest(unless: .under(limit))
    return await wait.untilLaunched(claim.closing.activity, within: limit) {
      Closer(scope: scope, closing: claim.closing, start: start).launch(by: $0)
    }
  }

  /// Begins the scope's close, or finds it. Nil if the scope has ended without one.
  @inline(never) func claim(
    _ verdict: Verdict, isRollBack: Bool = false, draining grace: Duration?, mayEndAtOnce: Bool = false
  ) -> Closing.Claim? {
    scope.beginClose(mayEndAtOnce: mayEndAtOnce) {
      Closing(of: scope, grace: grace, isRollBack: isRollBack, at: site)
    } decide: { outcome, needsOwner in
      switch verdict {
      case .failure(let error): outcome.fail(with: error)
      case .none:
        if needsOwner { outcome.withheld = outcome.withheld ?? scope.errors(at: site).notCommitted() }
      case .success: break
      }
    }
  }

  /// Returns the close if it has been awaited; nil if the scope ended without one, or the close is waiting for the caller.
  @inline(never) nonisolated(nonsending) private func finish(
    _ verdict: Verdict, draining grace: Duration?, within limit: Duration?, takingErrors: Bool
  ) async throws -> Closing? {
    let (claim, wait): (Closing.Claim?, Wait?) = begin(
      verdict, draining: grace, isLimited: limit != nil, takingErrors: takingErrors)
    // A close that is waiting for its caller ends as a loop does.
    var news: Inbox.News = wait == nil ? .loop([]) : .finished(.success(nil))
    if let wait, let claim { news = await self.await(claim, by: wait, within: limit) }
    while let wait, claim == nil, case .finished = news, let change = scope.change(unless: { $0.hasLeft }) {
      news = await wait.until([change], within: limit)
    }
    if case .finished = news { return claim?.closing }
    // It may have ended while it still counted on this caller.
    if let claim { scope.logUnlessHeard(claim.closing) }
    defer {
      if wait == nil, let claim, claim.isNew {
        Closer(scope: scope, closing: claim.closing, start: .onPool).launch()
      }
    }
    try giveUp(after: news, isCommitting: verdict.isSuccess && claim?.isNew == true, within: limit)
    return nil
  }

  /// Returns the close, and how to wait for it; no wait if the close would be waiting for the calling task.
  @inline(never) private func begin(
    _ verdict: Verdict, draining grace: Duration?, isLimited: Bool, takingErrors: Bool
  )
    -> (Closing.Claim?, Wait?)
  {
    let chain: [Work] = Work.chain
    let inside: [Work] = chain.filter { $0.role != .turn && $0.scope.isInside(scope) }
    for work in inside where work.role == .body { work.scope.spareBody() }
    let claim: Closing.Claim? = claim(
      verdict, isRollBack: verdict.isFailure && takingErrors, draining: grace,
      mayEndAtOnce: !isLimited && scope.mayEndAtOnce)
    if claim?.isNew == true, !chain.contains(where: { $0.role == .body && scope.isInside($0.scope) }) {
      scope.failBodyIfWorkIsLost(with: scope.errors(at: site).notCommitted())
    }
    guard !inside.contains(where: \.isInCallingTask) else { return (claim, nil) }
    // The close cancels a build, and with it any task of the build's that the build is waiting for.
    let isInBuild: Bool = !inside.isEmpty && inside.allSatisfy { $0.role == .build }
    let wait: Wait = Wait(
      kind: .call, caller: isInBuild ? nil : chain.first?.caller,
      cancellation: isInBuild ? .endsTheWait : .isIgnored,
      takesErrors: takingErrors)
    return (claim, wait)
  }

  /// An owner who cannot be told how the commit has ended must not find that it was made later.
  @inline(never) private func giveUp(after news: Inbox.News, isCommitting: Bool, within limit: Duration?)
    throws
  {
    var error: WiringError? = nil
    if case .deadlinePassed = news { error = scope.errors(at: site).closeTimedOut(after: limit) }
    if isCommitting && scope.needsOwner && scope.outcome.isDue {
      let reason: WiringError =
        error
        ?? scope.errors(at: site).waitsForItself(
          "this commit", fix: "call close(after:) when the work inside the scope has ended")
      scope.withOutcome { $0.failUnlessSettled(with: reason) }
      throw reason
    }
    if let error { throw error }
  }
}

extension ScopeInstance {
  @inline(never) func logUnlessHeard(_ closing: Closing) {
    guard let report = closing.reportToLog() else { return }
    if !report.failures.isEmpty { self.report(CloseError(report.failures), isObserved: true) }
    if let timeout = report.timeout { self.report(timeout) }
  }

  /// What a close throws. Only one error can be thrown, so a timeout behind failed hooks goes to the observer.
  func error(in report: Closing.Report) -> (any Error)? {
    guard !report.failures.isEmpty else { return report.timeout }
    if let timeout = report.timeout, !report.isLogged { self.report(timeout) }
    return CloseError(report.failures)
  }

  /// The first error of an `.onRun` is thrown as it is, so those that follow it go to the observer.
  func report(failuresBehindRunIn report: Closing.Report) {
    guard !report.isLogged else { return }
    let thrown: Int? = report.failures.firstIndex(where: \.isOfRun)
    for (position, failure) in report.failures.enumerated() where position != thrown {
      self.report(CloseError([failure]), isObserved: true)
    }
  }

  /// A body must not take for done the work of a scope inside it that is rolled back behind its back.
  ///
  /// Returns whether there is such a body.
  @discardableResult func failBodyIfWorkIsLost(with error: @autoclosure () -> any Error) -> Bool {
    guard needsOwner, outcome.isDue, outcome.told != nil, let body = chain.first(where: \.isBody),
      !body.isSealed
    else { return false }
    body.withOutcome { [error = error()] outcome in
      outcome.fail(with: error)
      outcome.isDue = true
    }
    return true
  }
}
