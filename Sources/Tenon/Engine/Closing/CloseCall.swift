/// The caller's side of a close: it begins the scope's one close, or finds it, and waits.
struct CloseCall {
  /// What the caller says about the work in the scope.
  enum Verdict {
    case none
    /// Only the scope's owner may say this.
    case success
    case failure(any Error)

    var isSuccess: Bool { if case .success = self { true } else { false } }
  }

  let scope: ScopeInstance
  let site: CallSite

  /// What every `close` does. It waits even if the task is cancelled.
  nonisolated(nonsending) func close(_ verdict: Verdict, draining grace: Duration?, within limit: Duration?)
    async throws
  {
    var isRollBack: Bool = false
    if case .failure = verdict { isRollBack = true }
    let wasClosed: Bool = scope.closing?.activity.isFinished == true
    let closing: Closing? = try await finish(
      verdict, isRollBack: isRollBack, draining: grace, within: limit, takingErrors: true)
    if let error = closing?.takeReport().flatMap(scope.error) { throw error }
    // Whoever has not given an error may take the work for done, so they have to hear that it is not.
    guard !isRollBack, case let outcome = scope.outcome, outcome.isDue, let reason = outcome.told else {
      return
    }
    if scope.needsOwner || scope.closing?.isRollBack == true { throw scope.errors(at: site).notCommitted() }
    if closing != nil && (verdict.isSuccess || !wasClosed) { throw reason }
  }

  /// For a caller that has an error of its own to throw. What else goes wrong is for the observer.
  nonisolated(nonsending) func close(afterFailure error: any Error, within limit: Duration?) async {
    do {
      _ = try await finish(
        .failure(error), isRollBack: false, draining: scope.grace, within: limit, takingErrors: false)
    } catch {
      scope.report(error)
    }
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
    guard let (closing, isNew) = claim(verdict, isRollBack: false, draining: scope.grace, mayEndAtOnce: true)
    else { return }
    if let failure { closing.note { $0.failures.append(failure) } }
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
  nonisolated(nonsending) func await(
    _ claim: (closing: Closing, isNew: Bool), by wait: Wait, within limit: Duration?, takingErrors: Bool
  ) async -> Inbox.News {
    let (inbox, start): (Inbox, TaskStart) = (Inbox(), await .under(limit))
    var wait: Wait = wait
    wait.inbox = inbox
    claim.closing.add(
      Closing.Listener(inbox: inbox, hasDefaultLimit: limit == nil, takesErrors: takingErrors))
    return await wait.until([claim.closing.activity], within: limit) {
      if claim.isNew { Closer(scope: scope, closing: claim.closing, start: start).launch() }
    }
  }

  /// Returns the close if it has been awaited; nil if the scope ended without one, or the close is waiting for the caller.
  nonisolated(nonsending) private func finish(
    _ verdict: Verdict, isRollBack: Bool, draining grace: Duration?, within limit: Duration?,
    takingErrors: Bool
  ) async throws -> Closing? {
    let inside: [Work] = Work.chain.filter { $0.role != .slotTurn && $0.scope.isInside(scope) }
    for work in inside where work.role == .body { work.scope.spareBody() }
    let claim: (closing: Closing, isNew: Bool)? = claim(
      verdict, isRollBack: isRollBack, draining: grace, mayEndAtOnce: false)
    if claim?.isNew == true, !Work.chain.contains(where: { $0.role == .body && scope.isInside($0.scope) }) {
      scope.failBodyIfWorkIsLost(with: scope.errors(at: site).notCommitted())
    }
    // An owner who cannot be told how the commit has ended must not find that it was made later.
    func giveUp(with error: WiringError) -> WiringError? {
      guard verdict.isSuccess, claim?.isNew == true, scope.needsOwner, scope.outcome.isDue else { return nil }
      scope.withOutcome { $0.failUnlessSettled(with: error) }
      return error
    }
    func giveWay() throws {
      if let error = giveUp(
        with: scope.errors(at: site).waitsForItself(
          "this commit", fix: "call close(after:) when the work inside the scope has ended"))
      {
        throw error
      }
    }
    guard !inside.contains(where: \.task.isCurrent) else {
      defer {
        if let claim, claim.isNew { Closer(scope: scope, closing: claim.closing, start: .onPool).launch() }
      }
      try giveWay()
      return nil
    }
    // The close cancels a build, and with it any task of the build's that the build is waiting for.
    let isInBuild: Bool = !inside.isEmpty && inside.allSatisfy { $0.role == .build }
    let wait: Wait = Wait(
      kind: .call, caller: isInBuild ? nil : Work.current?.caller,
      cancellation: isInBuild ? .endsTheWait : .isIgnored)
    var news: Inbox.News = .finished(.success(nil))
    if let claim { news = await self.await(claim, by: wait, within: limit, takingErrors: takingErrors) }
    while claim == nil, case .finished = news, let change = scope.change(unless: \.hasLeft) {
      news = await wait.until([change], within: limit)
    }
    switch news {
    case .finished: return claim?.closing
    case .loop, .cancelled:
      try giveWay()
      return nil
    case .deadlinePassed:
      let timeout: WiringError = scope.errors(at: site).closeTimedOut(after: limit)
      throw giveUp(with: timeout) ?? timeout
    }
  }

  private func claim(_ verdict: Verdict, isRollBack: Bool, draining grace: Duration?, mayEndAtOnce: Bool)
    -> (closing: Closing, isNew: Bool)?
  {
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
}

extension ScopeInstance {
  /// What a close throws. Only one error can be thrown, so a timeout behind failed hooks goes to the observer.
  func error(in report: Closing.Report) -> (any Error)? {
    guard !report.failures.isEmpty else { return report.timeout }
    if let timeout = report.timeout { self.report(timeout) }
    return CloseError(report.failures)
  }

  /// A body must not take for done the work of a scope inside it that is rolled back behind its back.
  ///
  /// Returns whether there is such a body.
  @discardableResult func failBodyIfWorkIsLost(with error: any Error) -> Bool {
    guard needsOwner, outcome.isDue, outcome.told != nil, let body = chain.first(where: \.isBody),
      !body.isSealed
    else { return false }
    body.withOutcome { outcome in
      outcome.fail(with: error)
      outcome.isDue = true
    }
    return true
  }
}
