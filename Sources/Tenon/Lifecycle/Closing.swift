import Synchronization

/// The one close of a scope, which every caller of `close()` waits for.
final class Closing: Sendable {
  /// Why the scope is being closed.
  enum Cause {
    /// By its user, with the error of its body or its start, if there was one.
    case own((any Error)?)
    /// By its parent, whose hooks get this.
    case parent((any Error)?)
  }

  /// What the hooks threw, first failure first.
  let failures: Promise<[any Error]> = Promise()
  /// A caller has been given the failures.
  let isReported: Atomic<Bool> = Atomic(false)
  /// A hook was told that a `withScope` body had been cut short.
  let didRollBack: Atomic<Bool> = Atomic(false)
  /// The step whose hook is running.
  let current: Locked<Ref<Step>?> = Locked(nil)
  private let cause: Cause
  private let interruptsBody: Bool

  init(cause: Cause, isInBody: Bool) {
    self.cause = cause
    interruptsBody = if case .parent = cause { isInBody } else { false }
  }

  /// Closes a sealed scope that has nothing to wait for. Returns false if it has.
  func finishAtOnce(_ scope: ScopeState) -> Bool {
    guard !scope.plan.object.hasConfinedValues || MainQueue.isCurrent else { return false }
    let span: Monitor.Span? = scope.monitor.begin()
    let isIdle: Bool = scope.ledger.withLock { ledger in
      guard scope.gate.isEmpty, ledger.children.isEmpty, ledger.debts.isEmpty, ledger.lateReads == 0 else {
        return false
      }
      ledger.phase = .ended
      return true
    }
    guard isIdle else { return false }
    scope.end()
    span?.end(.close, step: nil, in: scope)
    failures.fulfil([])
    return true
  }

  /// Closes a sealed scope. It runs in a task that nobody cancels.
  @concurrent func run(_ scope: ScopeState) async {
    let span: Monitor.Span? = scope.monitor.begin()
    await wait(for: scope) { _ in scope.gate.isEmpty }
    var errors: [any Error] = await closeChildren(of: scope)
    await wait(for: scope) { $0.children.isEmpty }
    await runHooks(of: scope, errors: &errors)

    scope.ledger.withLock { $0.phase = .ended }
    await wait(for: scope) { $0.lateReads == 0 }
    let hasConfinedValue: Bool = scope.plan.object.stored.contains {
      $0.object.needs.contains(.confined) && scope.isBuilt($0.object)
    }
    if hasConfinedValue { await MainActor.run { scope.end() } } else { scope.end() }
    span?.end(.close, step: nil, in: scope, error: errors.first)
    failures.fulfil(errors)
  }

  private func outcome(firstFailure: (any Error)?) -> (any Error)? {
    switch cause {
    case .own(let error): error ?? firstFailure
    case .parent(let error): firstFailure ?? (interruptsBody ? CancellationError() : error)
    }
  }

  /// Newest first. One child's failure is not another's.
  private func closeChildren(of scope: ScopeState) async -> [any Error] {
    var errors: [any Error] = []
    let children: [ScopeState] = scope.ledger.withLock { $0.children }
      .sorted { $0.serial.load(ordering: .relaxed) > $1.serial.load(ordering: .relaxed) }
    for child in children {
      guard let (closing, isFirst) = child.beginClosing(.parent(outcome(firstFailure: nil))) else { continue }
      if isFirst && !closing.finishAtOnce(child) { await closing.run(child) }
      errors += await closing.failures.value()
    }
    return errors
  }

  private func runHooks(of scope: ScopeState, errors: inout [any Error]) async {
    let debts: [ScopeState.Debt] = scope.ledger.withLock { $0.debts }
    let order: [Int] =
      debts.count > 1
      ? scope.plan.object.closeOrder.sorted(
        debts.indices.map { CloseOrder.Value(node: debts[$0].step.object.node, batch: $0, position: $0) })
      : Array(debts.indices)
    for debt in order.map({ debts[$0] }) {
      current.withLock { $0 = debt.step }
      for hook in debt.step.object.blueprint.object.extras.closeHooks {
        let outcome: (any Error)? = outcome(firstFailure: errors.first)
        if interruptsBody && hook.takesOutcome { didRollBack.store(true, ordering: .releasing) }
        do {
          try await Trail.run(in: scope, flight: nil, isForSharedService: false, depth: 0) {
            try await scope.monitor.observing(.closeHook, step: debt.step.object, in: scope) {
              try await hook.call(debt.value, outcome)
            }
          }
        } catch {
          errors.append(error)
        }
      }
    }
    current.withLock { $0 = nil }
  }

  private func wait(for scope: ScopeState, until isDone: (ScopeState.Ledger) -> Bool) async {
    while let progress = scope.ledger.withLock({ ledger -> Promise<Void>? in
      ledger.progress = isDone(ledger) ? nil : Promise()
      return ledger.progress
    }) {
      await progress.value()
    }
  }
}
