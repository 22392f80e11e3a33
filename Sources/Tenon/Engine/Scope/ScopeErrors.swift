import TenonGraph

/// Makes the errors that come from the state of a scope, and not from its graph. They are worded when they are read.
struct ScopeErrors {
  let scope: ScopeInstance
  let site: CallSite

  /// For a problem that a rule has found.
  func error(_ draft: (Diagnostic.Location) -> Draft) -> WiringError {
    scope.plan.object.names.error(draft(site.location))
  }

  @inline(never) func closed() -> WiringError {
    // A scope that is sealed but not closing may be waiting for its parent to close it.
    guard scope.chain.contains(where: { $0.state.withLock { $0.isClosing } }) else {
      return closed(
        "has been dropped", notes: ["a handle made for a shared service does not keep it alive"],
        fix: "keep the container for as long as its services are in use")
    }
    let failure: HookFailure? = scope.chain.lazy.compactMap(\.runFailure).first
    let state: String =
      scope.hasEnded
      ? "is closed"
      : scope.isSealed ? "is closing, and builds nothing new" : "is draining, and opens no new scope"
    return closed(
      state,
      notes: failure.map { ["it was shut down because the .onRun at \($0.node.location) threw: \($0.error)"] }
        ?? [],
      fix: "finish this work before close(), or open a new \(scope.parent == nil ? "container" : "scope")")
  }

  /// What the hooks of a scope are told if its container was dropped unclosed.
  func droppedUnclosed() -> WiringError {
    closed(
      "was dropped without being closed", at: scope.scopePlan.object.index.location,
      fix: "keep its container and call close() or close(after:), or open it with withScope")
  }

  /// For a caller whose work was rolled back behind its back.
  func rolledBack(isCutShort: Bool) -> WiringError {
    guard isCutShort else {
      return closed(
        "has lost work: a close hook in it, or in a scope inside it, failed or was told to roll back",
        notes: ["someone else closed that scope, or its container was dropped without close()"],
        fix: "close each scope that you open, and shut down with close(draining:)")
    }
    return closed(
      "was closed by its parent before its body returned",
      notes: ["its close hooks were given a CancellationError"],
      fix: "let open scopes finish before closing their parent, as close(draining:) does")
  }

  func startTimedOut(after limit: Duration, building: [Node]) -> WiringError {
    let (names, subject): (Names, Subject) = (scope.plan.object.names, Subject(scope))
    return WiringError { [site] in
      [
        Diagnostic(
          .timeout, "\(subject) did not start within \(limit)", at: site.location,
          notes: Self.notes(building, "is still being built", names),
          fix: "raise the limit, or move the slow work out of start-up")
      ]
    }
  }

  func closeTimedOut(after limit: Duration) -> WiringError {
    var hooks: [String] = []
    var others: [String] = []
    var pending: [ScopeInstance] = [scope]
    while hooks.count + others.count < 5, let next = pending.popLast() {
      let (closing, builds, isAwaited): (Closing?, [BuildTask], Bool) = next.state.withLock { state in
        pending += state.children.all
        let isAwaited: Bool =
          state.work.body.map { $0.isRunning && ($0.ownsScope || state.lifecycle.isDraining) } ?? false
        return (state.work.closing, state.work.builds.all, isAwaited)
      }
      let names: Names = next.plan.object.names
      let current: [Node] = closing?.progress.withLock { $0.current }.map { [$0.value.node] } ?? []
      hooks += Self.notes(current, "is still in its close hook", names)
      others += Self.notes(
        builds.compactMap(\.node?.object).sorted { $0.index < $1.index }, "is still being built", names)
      if isAwaited { others.append("the body of \(Subject(next)) is still running") }
    }
    let problem: Diagnostic = Diagnostic(
      .timeout, "\(Subject(scope)) did not close within \(limit)", at: site.location,
      notes: hooks + others + ["closing carries on"],
      fix: "raise the limit, or call close() again to wait for the rest")
    return WiringError([problem])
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

  private func closed(
    _ state: String, at location: Diagnostic.Location? = nil, notes: [String] = [], fix: String
  ) -> WiringError {
    WiringError(isClosed: true) { [subject = Subject(scope), site] in
      [Diagnostic(.closed, "\(subject) \(state)", at: location ?? site.location, notes: notes, fix: fix)]
    }
  }

  private static func notes(_ nodes: [Node], _ state: String, _ names: Names) -> [String] {
    guard !nodes.isEmpty else { return [] }
    let named: [String] = names.read { reporter in
      nodes.prefix(5).map { "\(reporter.quoted($0)), registered at \($0.location), \(state)" }
    }
    return nodes.count > 5 ? named + ["so are \(nodes.count - 5) more"] : named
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

extension ScopeInstance {
  /// The first failure of its `.onRun` work.
  var runFailure: HookFailure? { state.withLock { $0.storedWork?.failures.first(where: \.isOfRun) } }
}
