import TenonGraph

/// Makes the errors that come from the state of a scope, and not from its graph. They are worded when they are read.
struct ScopeErrors {
  let scope: ScopeInstance
  let site: CallSite

  /// For a problem that a rule has found.
  func error(_ draft: (Diagnostic.Location) -> Draft) -> WiringError {
    scope.plan.object.names.error(draft(site.location))
  }

  /// `isForProperty` says that an owner which has outlived the scope is asking.
  @inline(never) func closed(isForProperty: Bool = false) -> WiringError {
    let failure: HookFailure? = scope.chain.lazy.compactMap { $0.closing?.report.runFailure }.first
    let state: String =
      scope.hasEnded
      ? "is closed"
      : scope.isSealed ? "is closing, and builds nothing new" : "is draining, and opens no new scope"
    let cause: String? = failure.map {
      "it was shut down because the .onRun at \($0.node.location) threw: \($0.error)"
    }
    let stopped: String? =
      scope.isSealed || !scope.family.object.hasStopHooks.isSet
      ? nil : "to keep a service running for a worker's scopes, give it .closing(after:) that worker"
    return closed(
      state, notes: [cause, stopped].compactMap { $0 },
      fix: isForProperty
        ? "mark a service with hooks or 'await' .eager(), so that it is built before the close"
        : "finish this work before close(), or open a new \(scope.parent == nil ? "container" : "scope")")
  }

  /// What the outcome hooks of a scope are told if its container was dropped unclosed.
  func droppedUnclosed() -> WiringError {
    closed(
      "was dropped without being closed, so its work is rolled back", isAtScope: true,
      fix: scope.parent == nil
        ? "keep the container, and close it"
        : "keep its container and call close(after:), or open it with withScope")
  }

  /// For values that a dropped root cannot close, since it cannot tell that nobody is using them.
  func leftOpen(_ services: [ServiceRef]) -> WiringError {
    closed(
      "was dropped without being closed, and some of its hooks have not run", isAtScope: true,
      notes: notes(services.map(\.value.node), "is still held, or is not a class instance"),
      fix: "keep the container, and close it")
  }

  /// What a scope that was opened by hand rolls back with, unless its owner says how the work has ended.
  func notCommitted() -> WiringError {
    closed(
      "was closed without being committed, so its work is rolled back",
      notes: [
        "a scope that is opened by hand commits only when its owner is the first to close it, with 'after: nil'"
      ],
      fix: "call close(after: nil) when the work has succeeded, and close(after: error) when it has not")
  }

  /// For a body, or an owner, whose work has not ended in time.
  func cutShort() -> WiringError {
    closed(
      "was closed before its work had ended, so that work is rolled back",
      notes: scope.outcome.hasCommittedInside ? ["what a scope inside it has committed stays committed"] : [],
      fix: "let the work finish before closing, or give close(draining:) a longer grace")
  }

  func graceRanOut(after grace: Duration, cutting notes: [String]) -> WiringError {
    timeout(
      "had work that did not end within the grace of \(grace)",
      notes: Self.few(notes) + ["it has been cancelled, and its outcome hooks rolled back"],
      fix: "raise the grace with draining:, or end that work before closing")
  }

  func startTimedOut(after limit: Duration) -> WiringError {
    timeout(
      "did not start within \(limit)", notes: Self.few(scope.chain.flatMap { $0.errors(at: site).builds }),
      fix: "raise the limit, or move the slow work out of start-up")
  }

  /// With no limit, something has ignored its cancellation.
  func closeTimedOut(after limit: Duration?) -> WiringError {
    let running: [String] = scope.subtree.flatMap { inner -> [String] in
      let errors: ScopeErrors = inner.errors(at: site)
      let others: [Work] = inner.jobs.filter {
        $0.role == .stopHook || ($0.role == .run && $0.activity.isCancelled)
      }
      let awaited: [Work] = [inner === scope ? inner.runningBody : inner.awaitedWork].compactMap { $0 }
      return errors.notes(
        inner.closing?.progress.current.map { [$0.value.node] } ?? [], "is still in its close hook")
        + errors.builds + (others + awaited).flatMap(errors.notes)
    }
    return timeout(
      limit.map { "did not close within \($0)" }
        ?? "has not closed, since some work has ignored its cancellation",
      notes: Self.few(running) + ["closing carries on"],
      fix: "raise the limit, or call close() again to wait for the rest")
  }

  /// Says that one of the scope's jobs has not ended.
  func notes(on job: Work) -> [String] {
    let nodes: [Node] = job.service.map { [$0.value.node] } ?? []
    switch job.role {
    case .build: return notes(nodes, "is still being built")
    case .run: return notes(nodes, "is still in its .onRun")
    case .stopHook: return notes(nodes, "is still in its .onStop")
    case .body: return ["the body of \(Subject(scope)) is still running"]
    case .owner: return ["\(Subject(scope)) was opened by hand, and its owner has not called close(after:)"]
    case .close, .sweep, .turn: return []
    }
  }

  func cannotReplace(having service: ServiceRef) -> WiringError {
    WiringError([
      Diagnostic(
        .needsAwait, "this slot's scope cannot be replaced without 'await'", at: site.location,
        notes: notes([service.value.node], "has a hook"), fix: "call 'try await open(seed)' instead")
    ])
  }

  /// For work that must wait for something that is waiting for it.
  func waitsForItself(_ what: String, fix: String) -> WiringError {
    WiringError([Diagnostic(.cycle, "\(what) would wait for itself", at: site.location, fix: fix)])
  }

  func runaway(innermost: Node?) -> WiringError {
    tooDeep("more than \(Limits.nesting) initialisers are running inside one another", innermost: innermost)
  }

  func outOfStack(innermost: Node?) -> WiringError {
    tooDeep(
      "initialisers that run inside one another have nearly used up this thread's stack", innermost: innermost
    )
  }

  private func tooDeep(_ message: String, innermost: Node?) -> WiringError {
    error { location in
      Draft { reporter in
        Diagnostic(
          .tooDeep, message, at: location,
          notes: innermost.map {
            ["the innermost is of \(reporter.quoted($0)), registered at \($0.location)"]
          } ?? [],
          fix: "end the recursion through the Provider, Lazy or Resolver, or move it out of the initialiser")
      }
    }
  }

  private var builds: [String] {
    let nodes: [Node] = scope.jobs.filter { $0.role == .build }.compactMap { $0.service?.value.node }
    return notes(nodes.sorted(byRank: \.index), "is still being built")
  }

  private func closed(_ state: String, isAtScope: Bool = false, notes: [String] = [], fix: String)
    -> WiringError
  {
    WiringError(isClosed: true) { [subject = Subject(scope), index = scope.scopePlan.object.index, site] in
      let location: Diagnostic.Location = isAtScope ? index.location : site.location
      return [Diagnostic(.closed, "\(subject) \(state)", at: location, notes: notes, fix: fix)]
    }
  }

  private func timeout(_ state: String, notes: [String], fix: String) -> WiringError {
    WiringError([
      Diagnostic(.timeout, "\(Subject(scope)) \(state)", at: site.location, notes: notes, fix: fix)
    ])
  }

  private func notes(_ nodes: [Node], _ state: String) -> [String] {
    guard !nodes.isEmpty else { return [] }
    return scope.plan.object.names.read { reporter in
      nodes.map { "\(reporter.quoted($0)), registered at \($0.location), \(state)" }
    }
  }

  private static func few(_ notes: [String]) -> [String] {
    notes.count > 5 ? notes.prefix(5) + ["and \(notes.count - 5) more"] : notes
  }

  /// Names a scope by its seed alone, without reading the rest of the graph.
  private struct Subject: Sendable, CustomStringConvertible {
    private let kind: Graph.ScopeKind

    init(_ scope: ScopeInstance) { kind = scope.scopePlan.object.index.kind }

    var description: String {
      switch kind {
      case .root: return "the container"
      case .child: return "the child container"
      case .declared(let seed):
        let name: String = RuntimeTypes().name(of: seed)
        return name.hasPrefix("any ") ? "Scope((\(name)).self)" : "Scope(\(name).self)"
      }
    }
  }
}
