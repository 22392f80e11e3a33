// Who keeps a scope alive. A scope with leases holds one on its parent. A parent lists its children so that it can
// close them, and keeps one without leases only while that one owes close hooks.
extension ScopeState {
  private enum Next {
    case nothing
    case signal(Promise<Void>)
    case abandon
    case end
  }

  func retainLease() {
    if leases.wrappingAdd(1, ordering: .relaxed).oldValue == 0 { parent?.retainLease() }
  }

  func releaseLease() {
    guard leases.wrappingSubtract(1, ordering: .acquiringAndReleasing).newValue == 0 else { return }
    settle()
    parent?.releaseLease()
  }

  /// Lists a new child, unless this scope is closing.
  func adopt(_ child: ScopeState) -> Bool {
    ledger.withLock { ledger in
      guard ledger.phase == .open else { return false }
      retainLease()
      child.position.store(ledger.children.count, ordering: .relaxed)
      child.serial.store(ledger.childCount, ordering: .relaxed)
      ledger.children.append(child)
      ledger.childCount += 1
      return true
    }
  }

  /// Takes the next step towards the end, after a lease, a pass or a child has gone.
  @inline(never) func settle() {
    switch ledger.withLock({ next(&$0) }) {
    case .nothing: break
    case .signal(let progress): progress.fulfil(())
    case .end: end()
    case .abandon:
      seal()
      for child in ledger.withLock({ $0.children }) { child.abandon() }
    }
  }

  /// Releases everything, and leaves the parent. Nobody is using the scope, and its phase says so.
  func end() {
    releaseValues()
    guard let parent else { return }
    let isAwaited: Bool = parent.ledger.withLock { ledger in
      let position: Int = position.load(ordering: .relaxed)
      let last: ScopeState = ledger.children.removeLast()
      if last !== self {
        ledger.children[position] = last
        last.position.store(position, ordering: .relaxed)
      }
      return ledger.phase != .open || parent.leases.load(ordering: .acquiring) == 0
    }
    if isAwaited { parent.settle() }
  }

  /// Dependants go first, so that each release frees one object and a long chain does not recurse.
  func releaseValues() {
    var debts: [Debt] = []
    var cells: WeakList<LazyCell> = WeakList()
    ledger.withLock { ledger in
      swap(&debts, &ledger.debts)
      swap(&cells, &ledger.cells)
    }
    debts = []
    for cell in cells.objects { cell.forget() }
    for step in plan.object.stored.reversed() where storage.claim(step.object).isBuilt {
      step.object.storedType.destroy(storage.value(step.object))
    }
    ownedPlan?.releaseCode()
  }

  /// The root has been dropped, so no hook below it will run.
  private func abandon() {
    ledger.withLock { $0.isAbandoned = true }
    settle()
  }

  private func next(_ ledger: inout Ledger) -> Next {
    if ledger.closing != nil { return ledger.progress.take().map(Next.signal) ?? .nothing }
    let isUnwanted: Bool = ledger.isAbandoned || leases.load(ordering: .acquiring) == 0
    guard isUnwanted, ledger.phase != .ended else { return .nothing }
    let isLast: Bool = parent == nil || ledger.isAbandoned
    if !ledger.children.isEmpty {
      guard isLast, !ledger.hasAbandonedChildren else { return .nothing }
      ledger.hasAbandonedChildren = true
      return .abandon
    }
    guard isLast || ledger.debts.isEmpty else { return .nothing }
    if ledger.phase == .open { gate.shut() }
    ledger.phase = .sealed
    guard gate.isEmpty, ledger.lateReads == 0 else { return .nothing }
    ledger.phase = .ended
    return .end
  }
}
