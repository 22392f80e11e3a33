import Synchronization

/// One open scope: its values, its children and how far it has come in closing.
///
/// Users hold a `Container` or a `Handle`, each of which is a lease on this. The scope is dropped when its last lease
/// goes, even though its own services, and its parent, still refer to this object.
final class ScopeState: Sendable {
  enum Phase {
    case open
    /// It refuses new builds, and still serves what exists.
    case sealed
    /// Its values are released, or are being released.
    case ended
  }

  /// A value that is owed its close hooks.
  struct Debt: Sendable {
    let step: Ref<Step>
    let value: Box
  }

  struct Ledger {
    var phase: Phase = .open
    var closing: Closing? = nil
    /// A `withScope` body is running.
    var isInBody: Bool = false
    /// The root has been dropped without `close()`.
    var isAbandoned: Bool = false
    /// Its children have been told so.
    var hasAbandonedChildren: Bool = false
    var children: [ScopeState] = []
    var childCount: Int = 0
    var flights: [ObjectIdentifier: Flight] = Dictionary()
    var flightsByClaim: [Claim: Flight] = Dictionary()
    /// Oldest first.
    var debts: [Debt] = []
    /// Reads that began after the gate was shut.
    var lateReads: Int = 0
    /// Cells whose value may refer back to a service of this scope.
    var cells: WeakList<LazyCell> = WeakList()
    /// Fulfilled when something that `close()` may be waiting for has happened.
    var progress: Promise<Void>? = nil
  }

  let plan: Ref<ScopePlan>
  let level: Int
  let storage: Storage
  let parent: ScopeState?
  let parentRef: Ref<ScopeState>?
  /// The root's plan owns it.
  private let monitorRef: Ref<Monitor>
  let threads: ThreadStorage = .shared
  /// The plan, if this is its top scope. The scopes below reach it through their parents.
  let ownedPlan: Plan?
  let leases: Atomic<Int> = Atomic(1)
  /// Its place among its parent's children, and its number in the order of opening. Written under the parent's lock.
  let position: Atomic<Int> = Atomic(0)
  let serial: Atomic<Int> = Atomic(0)
  /// Its block also holds the storage, which saves an allocation for each scope.
  let ledger: Locked<Ledger>

  /// It starts with one lease, for the container that the caller makes.
  init(_ plan: Ref<ScopePlan>, owning ownedPlan: Plan?, parent: Ref<ScopeState>?) {
    self.plan = plan
    self.ownedPlan = ownedPlan
    self.parent = parent?.object
    parentRef = parent
    monitorRef = parent?.object.monitorRef ?? Ref(plan.object.plan.object.settings.monitor)
    level = plan.object.level
    let ledger: Locked<Ledger> = Locked(Ledger(), spareBytes: plan.object.layout.size)
    storage = Storage(plan.object.layout, at: ledger.spare)
    self.ledger = ledger
  }

  @inline(__always) var monitor: Monitor { monitorRef.object }

  @inline(__always) var gate: Gate { storage.gate }

  var hasEnded: Bool { ledger.withLock { $0.phase == .ended } }

  /// This scope, then each one around it.
  var chain: some Sequence<ScopeState> { sequence(first: self, next: \.parent) }

  /// The scope, this one or one around it, that a step is built against.
  @inline(__always) func owner(of step: Step) -> Ref<ScopeState> {
    var scope: Ref<ScopeState> = Ref(self)
    while scope.object.level != step.level { scope = scope.object.parentRef.unsafelyUnwrapped }
    return scope
  }

  @inline(__always) func storage(for step: Step) -> Storage { owner(of: step).object.storage }

  @inline(__always) func isBuilt(_ step: Step) -> Bool {
    step.lifetime != .transient && storage(for: step).claim(step).isBuilt
  }

  /// Where a shared value that has been built is. Reading it needs a pass through the gate.
  @inline(__always) func builtValue(of link: Link) -> UnsafeRawPointer? {
    guard case .step(let step) = link, step.object.lifetime == .shared else { return nil }
    let storage: Storage = storage(for: step.object)
    return storage.claim(step.object).isBuilt ? UnsafeRawPointer(storage.value(step.object)) : nil
  }

  func isStarted(_ step: Step) -> Bool {
    step.lifetime == .shared && storage(for: step).claim(step).isStarted
  }

  /// Whether getting the step's value would build no shared service.
  @inline(__always) func isReady(_ step: Ref<Step>) -> Bool {
    step.object.lifetime == .transient ? isReady(toClaim: step) : isBuilt(step.object)
  }

  func isReady(toClaim step: Ref<Step>) -> Bool {
    for prerequisite in step.object.prerequisites where !isReady(prerequisite) { return false }
    return true
  }

  /// Called when a step's initialiser has returned: from then on its value is closed, whatever becomes of the build.
  func didInitialise(_ step: Step, at memory: UnsafeRawPointer) {
    if monitor.isActive { monitor.didInitialise(step, at: memory, in: self) }
    guard !step.node.declaration.modifiers.closeHooks.isEmpty else { return }
    let debt: Debt = Debt(step: Ref(step), value: Box(step.type, copying: memory))
    ledger.withLock { $0.debts.append(debt) }
  }

  func problems(at site: CallSite) -> Problems { Problems(scope: self, site: site) }
}
