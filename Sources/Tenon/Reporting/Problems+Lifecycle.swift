extension Problems {
  func closed() -> WiringError {
    // A scope that is sealed but not closing may be waiting for its parent to close it.
    let wasClosed: Bool = scope.chain.contains { $0.ledger.withLock { $0.closing != nil } }
    guard wasClosed else {
      return error(
        .closed, "\(subject) has been dropped",
        notes: ["a handle made for a shared service does not keep it alive"],
        fix: "keep the container for as long as its services are in use")
    }
    return error(
      .closed, "\(subject) \(scope.hasEnded ? "is closed" : "is closing, and builds nothing new")",
      fix: "finish this work before close(), or open a new \(scope.parent == nil ? "container" : "scope")")
  }

  func rolledBack() -> WiringError {
    error(
      .closed, "\(subject) was closed by its parent before its body returned",
      notes: ["its close hooks were given a CancellationError"],
      fix: "let open scopes finish before closing their parent")
  }

  func startTimedOut(after limit: Duration) -> WiringError {
    let unbuilt: [Step] = Schedule(scope.plan.object.eager, in: scope).steps
    let running: [Step] = unbuilt.filter { $0.lifetime != .transient && scope.isReady(toClaim: Ref($0)) }
    return error(
      .timeout, "\(subject) did not start within \(limit)", notes: notes(running, "is still being built"),
      fix: "raise the limit, or move the slow work out of start-up")
  }

  func closeTimedOut(after limit: Duration) -> WiringError {
    var hooks: [String] = []
    var builds: [String] = []
    var pending: [ScopeState] = [scope]
    while hooks.count + builds.count < 5, let next = pending.popLast() {
      let (closing, flights, children): (Closing?, [Flight], [ScopeState]) = next.ledger.withLock {
        ($0.closing, Array($0.flights.values), $0.children)
      }
      let problems: Problems = next.problems(at: site)
      hooks += problems.notes(
        closing?.current.withLock { $0 }.map { [$0.object] } ?? [], "is still in its close hook")
      builds += problems.notes(
        flights.map(\.step.object).sorted { $0.node.index < $1.node.index }, "is still being built")
      pending += children
    }
    return error(
      .timeout, "\(subject) did not close within \(limit)", notes: hooks + builds + ["closing carries on"],
      fix: "raise the limit, or call close() again to wait for the rest")
  }

  private var subject: String {
    let index: ScopeIndex = scope.plan.object.index
    return index.kind == .root
      ? "the container" : index.kind == .child ? "the child container" : reporter.name(index)
  }

  private func notes(_ steps: [Step], _ state: String) -> [String] {
    guard !steps.isEmpty else { return [] }
    let reporter: Reporter = reporter
    let named: [String] = steps.prefix(5).map {
      "\(reporter.quoted($0.node)), registered at \($0.node.location), \(state)"
    }
    return steps.count > 5 ? named + ["so are \(steps.count - 5) more"] : named
  }
}
