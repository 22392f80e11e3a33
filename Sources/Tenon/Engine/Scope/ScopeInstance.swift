import TenonGraph

/// One open scope: its values, its place among the others, and the state that its lock guards.
final class ScopeInstance: Sendable {
  /// Why a new scope could not be listed in its parent.
  enum Refusal {
    case sealed
    /// It may be tried again if this close admits the scope.
    case draining(Closing)
  }

  /// Each has the bits of the one before it, so a scope never goes back.
  enum StartPhase: UInt {
    case unstarted = 0
    case starting = 1
    case started = 3
  }

  let plan: Ref<Plan>
  let scopePlan: Ref<ScopePlan>
  let family: Ref<Family>
  let level: Int
  let parentRef: Ref<ScopeInstance>?
  /// A `withScope` or `withConfinedScope` opened it.
  let isBody: Bool
  /// Keeps the parent alive. With its real type, the compiler would unlink it as a list's next node, which is slower.
  private let ownedParent: Keeper?
  /// The plan, if this is its top scope. The scopes below reach it through their parents, and the family likewise.
  let ownedPlan: Plan?
  private let ownedFamily: Family?
  private let state: Locked<ScopeState>
  let storage: ScopeStorage

  init(root plan: Plan, family: Family) {
    (self.plan, scopePlan, self.family) = (Ref(plan), Ref(plan.top), Ref(family))
    (level, parentRef, isBody, ownedParent, ownedPlan, ownedFamily) = (0, nil, false, nil, plan, family)
    state = Locked(ScopeState(needsOwner: false, parentKeeper: nil), room: plan.top.layout.size)
    storage = ScopeStorage(plan.top.layout, behind: state)
  }

  /// `plan` is given for a `child`, which has one of its own.
  @inline(__always) init(
    _ scopePlan: Ref<ScopePlan>, in parent: Ref<ScopeInstance>, keptBy keeper: consuming Keeper,
    owning plan: Plan?, isBody: Bool
  ) {
    (self.plan, self.scopePlan) = (plan.map(Ref.init) ?? parent.object.plan, scopePlan)
    (family, level, parentRef) = (parent.object.family, scopePlan.object.level, parent)
    (self.isBody, ownedParent, ownedPlan, ownedFamily) = (isBody, parent.object, plan, nil)
    state = Locked(
      ScopeState(needsOwner: !isBody, parentKeeper: keeper), room: scopePlan.object.layout.size)
    storage = ScopeStorage(scopePlan.object.layout, behind: state)
  }

  // MARK: What needs no lock

  var parent: ScopeInstance? { parentRef?.object }

  /// This scope, then each one around it.
  var chain: some Sequence<ScopeInstance> { sequence(first: self, next: \.parent) }

  func isInside(_ other: ScopeInstance) -> Bool {
    var scope: Ref<ScopeInstance> = Ref(self)
    while scope.object.level > other.level, let parent = scope.object.parentRef { scope = parent }
    return scope == Ref(other)
  }

  @inline(__always) var users: UseCounter { UseCounter(storage: storage) }

  /// It builds nothing new.
  @inline(__always) var isSealed: Bool { users.isShut }

  /// A caller that awaits its close may simply release it if it is idle. Otherwise an observer is to hear of the close,
  /// or the release has to move to the main actor.
  var mayEndAtOnce: Bool { !scopePlan.object.hasConfinedValues && !family.object.isWatched.isSet }

  @inline(__always) var startPhase: StartPhase {
    StartPhase(rawValue: storage.startWord.peek()) ?? .unstarted
  }

  func reach(_ phase: StartPhase) { storage.startWord.set(bits: phase.rawValue) }

  func owner(of service: ServiceRef) -> Ref<ScopeInstance> { Ref(self).owner(of: service) }

  func place(of service: ServiceRef) -> FlaggedSlot? { Ref(self).place(of: service) }

  func isBuilt(_ service: ServiceRef) -> Bool { Ref(self).isBuilt(service) }

  func errors(at site: CallSite) -> ScopeErrors { ScopeErrors(scope: self, site: site) }

  // MARK: Looking

  var hasEnded: Bool { state.withLock { $0.stage >= .ended } }
  var isDropped: Bool { state.withLock { $0.isDropped } }
  var parentKeeper: Keeper? { state.withLock { $0.parentKeeper } }
  /// In no particular order.
  var children: [ScopeInstance] { state.withLock { $0.children.all } }
  var childrenNewestFirst: [ScopeInstance] {
    children.sorted(byRank: { -Int(truncatingIfNeeded: $0.storage.serial.peek()) })
  }
  var closing: Closing? { state.withLock { $0.life.read { $0.closing } } }
  var drain: Closing? { state.withLock { $0.life.read { $0.drain } } }
  var outcome: Outcome { state.withLock { $0.life.read { $0.outcome } } ?? Outcome() }
  var needsOwner: Bool { state.withLock { $0.needsOwner } }
  /// Someone is told whether its work is stored, as nobody is for a root or a slot.
  var hasOwner: Bool { isBody || needsOwner }
  /// The builds, hooks and `.onRun` work that are running.
  var jobs: [Work] { state.withLock { $0.life.read { $0.jobs.all } } ?? [] }
  /// A close has to do more than run its own values' close hooks.
  var needsDrain: Bool { state.withLock { $0.needsDrain } }
  var runningBody: Work? { state.withLock { $0.life.read { $0.body } } }
  var confinedBody: Work? { state.withLock { $0.life.read { $0.isConfinedToBody ? $0.body : nil } } }
  /// What a close around it has to wait for.
  var awaitedWork: Work? { state.withLock { $0.awaitedWork(in: self) } }

  /// This scope and all below it, each before those inside it.
  var subtree: [ScopeInstance] {
    var all: [ScopeInstance] = [self]
    for position in 0... {
      guard position < all.count else { break }
      all += all[position].children
    }
    return all
  }

  /// Nil if the state passes the test, and otherwise something that finishes when the state next changes.
  func change(unless isDone: (borrowing ScopeState) -> Bool) -> Activity? {
    state.withLock { isDone($0) ? nil : $0.nextChange() }
  }

  // MARK: Keeping records

  func withHooks<Result>(_ body: (inout HookLedger) -> Result) -> Result {
    state.withLock { body(&$0.life.value.hooks) }
  }

  func withHolders<Result>(_ body: (inout Holders) -> Result) -> Result { update { body(&$0.holders.value) } }

  @discardableResult func withOutcome<Result>(_ body: (inout Outcome) -> Result) -> Result {
    update { body(&$0.life.value.outcome) }
  }

  /// The values of its weak services, and of those with `.per`. Reading them needs a pass.
  @inline(__always) var cells: Ref<CellTable> { Ref(bits: storage.cellsWord.load()) ?? makeCells() }

  @inline(never) private func makeCells() -> Ref<CellTable> {
    withHolders { holders in
      let table: CellTable = holders.cells ?? CellTable()
      holders.cells = table
      storage.cellsWord.store(Ref(table).bits)
      return Ref(table)
    }
  }

  /// From now on the value is closed with the scope.
  func oweHooks(to value: Box, of service: ServiceRef, batch: Int?) -> HookLedger.Entry {
    if service.value.hasStopHooks { family.object.hasStopHooks.set() }
    return state.withLock { state in
      if service.value.hasOutcomeHooks { state.life.value.outcome.isDue = true }
      return state.life.value.hooks.add(value, of: service, batch: batch)
    }
  }

  /// Has it commit whenever it closes and nothing has failed, as a root does.
  func commitWhenClosed() { state.withLock { $0.needsOwner = false } }

  /// The grace of a close that nobody calls, such as the one after a failed `.onRun`.
  var grace: Duration? {
    get { state.withLock { $0.life.read { $0.grace } } }
    set { state.withLock { $0.life.value.grace = newValue } }
  }

  /// Calls the closure once, when the scope begins to close; at once if that has happened.
  func whenClosing(_ watcher: @escaping @Sendable () -> Void) {
    let isWaiting: Bool = state.withLock { state in
      guard state.life.value.closing == nil, state.stage < .ended else { return false }
      state.life.value.watchers = (state.life.value.watchers ?? []) + [watcher]
      return true
    }
    if !isWaiting { watcher() }
  }

  // MARK: Work

  @inline(__always) func adopt(_ child: ScopeInstance, admittedBy admitting: Closing?) -> Refusal? {
    state.withLock { state in
      guard state.stage == .open else { return .sealed }
      if let drain = state.life.read({ $0.drain }), drain !== admitting { return .draining(drain) }
      child.storage.position.store(UInt(bitPattern: state.children.add(child) &+ 1))
      child.storage.serial.store(state.openedCount)
      state.openedCount &+= 1
      return nil
    }
  }

  /// Gives it its body, before a close can see it.
  func begin(body: Work, isConfined: Bool, isSpared: Bool) {
    state.withLock { state in
      state.life.value.body = body
      state.life.value.isConfinedToBody = isConfined
      state.life.value.isBodySpared = isSpared
    }
  }

  /// Lists the work, and returns its seat. Nil if the scope is sealed, and for a sweep while another is running.
  @inline(never) func begin(_ work: Work, evenIfSealed: Bool = false) -> Int? {
    state.withLock { state in
      guard state.stage == .open || evenIfSealed,
        work.role != .sweep || !state.life.value.jobs.all.contains(where: { $0.role == .sweep })
      else { return nil }
      return state.life.value.jobs.add(work)
    }
  }

  @inline(never) func end(workIn seat: Int) { _ = state.withLock { $0.life.value.jobs.remove(from: seat) } }

  /// Keeps the values in place for a reader that the shut counter has refused. Returns the stage, unless it is refused here too.
  func beginLateRead(isClaimed: Bool) -> ScopeState.Stage? {
    state.withLock { state in
      guard state.stage < (isClaimed ? .released : .ended) else { return nil }
      state.lateReadCount += 1
      return state.stage
    }
  }

  func endLateRead() { update { $0.lateReadCount -= 1 } }

  /// For a scope that its parent has refused.
  func endBody() { _ = state.withLock { $0.life.value.body.take() } }

  func spareBody() { state.withLock { $0.life.value.isBodySpared = true } }

  /// Dooms the running body, and returns it for the caller to cancel; nil if there is none, or it is spared.
  func cutBodyShort(with error: any Error) -> Work? {
    state.withLock { state in
      state.life.read { life in
        guard let body = life.body, !life.isBodySpared else { return nil }
        life.outcome.fail(with: error)
        life.outcome.isCutShort = true
        return body
      }
    }
  }

  // MARK: Ending

  /// Makes the candidate the scope's one close, unless it has one. Returns the one that it has; nil if it ended with none.
  ///
  /// `endsBody` ends the body in the same step, so that a close around it sees either the body or the close.
  /// `decide` settles the outcome, if the close is new or the body is ending, and is told whether that needs an owner.
  /// With `mayEndAtOnce`, a scope that is idle is released here and now.
  func beginClose(
    endsBody: Bool = false, mayEndAtOnce: Bool, _ candidate: () -> Closing,
    decide: (inout Outcome, _ needsOwner: Bool) -> Void
  ) -> Closing.Claim? {
    var watchers: [@Sendable () -> Void]? = nil
    defer { if let watchers { for tell in watchers { tell() } } }
    return update { state in
      let (hadBody, needsOwner): (Bool, Bool) = (state.life.value.body != nil, state.needsOwner)
      if endsBody { state.life.value.body = nil }
      if hadBody { decide(&state.life.value.outcome, needsOwner) }
      if let closing = state.life.value.closing { return (closing, false) }
      watchers = state.life.value.watchers.take()
      if state.stage >= .ended || (mayEndAtOnce && (endsBody || !hadBody) && endIfIdle(&state)) { return nil }
      if !hadBody { decide(&state.life.value.outcome, needsOwner) }
      let closing: Closing = candidate()
      state.life.value.closing = closing
      state.life.value.drain = closing
      return (closing, true)
    }
  }

  /// Has it refuse strangers' new scopes, unless a close further in is seeing to that. Returns the scopes inside it.
  func beginDrain(for closing: Closing) -> [ScopeInstance] {
    state.withLock { state in
      if state.life.value.drain.map({ $0.level < closing.level }) ?? true { state.life.value.drain = closing }
      return state.children.all
    }
  }

  /// Refuses new builds and scopes. Returns whether nothing is open or running in it, and nobody is reading it.
  func seal() -> Bool { state.withLock { seal(&$0) } }

  /// Seals it, unless it needs a drain first. Returns whether a close has only the scope's own close hooks left to run.
  func sealIfQuiet() -> Bool { state.withLock { !$0.needsDrain && seal(&$0) } }

  private func seal(_ state: inout ScopeState) -> Bool {
    state.stage = max(state.stage, .sealed)
    return users.shut() && state.children.isEmpty && state.life.read { $0.jobs.isEmpty } != false
  }

  func postpone(_ rest: Postponed) {
    state.withLock { state in
      var postponed: [Postponed] = state.life.value.postponed.take() ?? []
      postponed.append(rest)
      state.life.value.postponed = postponed
      state.life.value.outcome.isDue = true
    }
  }

  func takePostponed() -> [Postponed] { state.withLock { $0.life.read { $0.postponed.take() } } ?? [] }

  /// Its hooks have run, nobody has a pass, and no scope is left inside it.
  func end() { update { $0.stage = max($0.stage, .ended) } }

  /// Its container has gone.
  @inline(__always) func drop() {
    let isSettled: Bool = update { state in
      state.isDropped = true
      return state.stage >= .ended
        || (state.holders.read { $0.tethers.isEmpty } != false && endIfIdle(&state))
    }
    if !isSettled { family.object.endings.afterDrop(self) }
  }

  /// Releases the scope here and now, if closing it would do nothing else.
  func endIfIdle() -> Bool { update { endIfIdle(&$0) } }

  func sweepIfDropped() { if isDropped { family.object.endings.afterDrop(self) } }

  /// The scope has been closed, or dropped and is beyond reach, so it need not hold its parent open.
  func letGoOfParent() { _ = state.withLock { $0.parentKeeper.take() } }

  /// `isAwaited` is false only if nobody can be waiting for this scope itself.
  func leaveParent(isAwaited: Bool) {
    // A scope that its parent has refused has no seat.
    if let parent = parentRef, case let position = Int(bitPattern: storage.position.peek()), position != 0 {
      let isLastOfDropped: Bool = parent.object.update { state in
        // The caller has a reference of its own, so nothing is freed under the lock.
        _ = state.children.remove(from: position &- 1)
        return state.isDropped && state.children.isEmpty
      }
      if isLastOfDropped && !isBody { parent.object.sweepIfDropped() }
    }
    if isAwaited { update { $0.hasLeft = true } }
  }

  /// Only shutting the counter shows whether another thread is using the scope. If one is, it stays sealed.
  @inline(__always) private func endIfIdle(_ state: inout ScopeState) -> Bool {
    guard state.isIdle else { return false }
    state.stage = users.shut() ? .ended : .sealed
    return state.stage == .ended
  }

  /// Changes the state, and then, outside the lock, releases what is no longer needed and wakes those who wait.
  @inline(__always) @discardableResult private func update<Result>(_ change: (inout ScopeState) -> Result)
    -> Result
  {
    var (release, signal): (ScopeRelease?, Activity?) = (nil, nil)
    let result: Result = state.withLock { state in
      defer { (release, signal) = (ScopeRelease(&state, of: self), state.life.read { $0.change.take() }) }
      return change(&state)
    }
    release?.begin(in: self)
    signal?.finish()
    return result
  }

  @inline(never) fileprivate func lastUserLeftStripe() { update { _ in } }
}

// Every request takes a pass. Through a `Ref`, that counts no reference to the scope, on which threads would contend.
extension Ref<ScopeInstance> {
  /// The scope, this one or one around it, that a service is built against.
  @inline(__always) func owner(of service: ServiceRef) -> Ref<ScopeInstance> {
    var scope: Ref<ScopeInstance> = self
    while scope.object.level != service.value.level, let parent = scope.object.parentRef { scope = parent }
    return scope
  }

  /// A shared service's place in the storage of its scope; nil for any other. Reading a value there needs a pass.
  @inline(__always) func place(of service: ServiceRef) -> FlaggedSlot? {
    guard case .inScope(let offsets) = service.value.caching else { return nil }
    let storage: ScopeStorage = owner(of: service).object.storage
    return storage.slot(at: offsets, of: service.value.type)
  }

  @inline(__always) func isBuilt(_ service: ServiceRef) -> Bool { place(of: service)?.isFilled == true }

  /// A pass also keeps the scopes around this one from releasing their values, since a scope ends after its children.
  @inline(__always) func takePass() -> UseCounter.Pass? {
    guard let (pass, isAdmitted) = object.users.take() else { return nil }
    if isAdmitted { return pass }
    giveBack(pass)
    return nil
  }

  @inline(__always) func giveBack(_ pass: UseCounter.Pass) {
    if pass.giveBack() { object.lastUserLeftStripe() }
  }
}

extension ScopeInstance: CustomReflectable {
  /// Printing a handle must not read what other threads change, or what a close has released.
  var customMirror: Mirror { Mirror(self, children: [:]) }
}
