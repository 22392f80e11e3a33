import TenonGraph

/// One open scope: its values, its place among the others, and the state that its lock guards.
///
/// Users keep it open through a `Container` or a `Handle`. Its own services, and its parent, refer to it without that.
final class ScopeInstance: Sendable {
  struct State {
    var lifecycle: ScopeLifecycle
    var children: ChildScopes = ChildScopes()
    /// Nil for the many scopes that only hold synchronous values.
    fileprivate(set) var storedWork: ScopeWork? = nil

    /// A body seals its scope just before it claims the close.
    var isClosing: Bool {
      lifecycle.fate == .closing || (lifecycle.phase != .open && storedWork?.body?.isRunning == true)
    }

    var work: ScopeWork {
      mutating get {
        let work: ScopeWork = storedWork ?? ScopeWork()
        storedWork = work
        return work
      }
    }
  }

  let plan: Ref<Plan>
  let scopePlan: Ref<ScopePlan>
  let family: Ref<Family>
  let level: Int
  let parentRef: Ref<ScopeInstance>?
  /// Keeps the parent alive. With its real type, the compiler would unlink it as a list's next node, which is slower.
  private let ownedParent: (any AnyObject & Sendable)?
  /// The plan, if this is its top scope. The scopes below reach it through their parents, and the family likewise.
  let ownedPlan: Plan?
  private let ownedFamily: Family?
  let state: Locked<State>
  private let memory: ScopeStorage.Memory = ScopeStorage.Memory()

  /// It starts with one hold, for the container that the caller makes.
  convenience init(root plan: Plan, family: Family) {
    self.init(
      Ref(plan.top), plan: Ref(plan), family: Ref(family), parent: nil, owning: plan, ownedFamily: family,
      work: nil)
  }

  /// `plan` is given for a `child`, which has one of its own.
  @inline(__always) convenience init(
    _ scopePlan: Ref<ScopePlan>, in parent: ScopeInstance, owning plan: Plan?, work: ScopeWork?
  ) {
    self.init(
      scopePlan, plan: plan.map(Ref.init) ?? parent.plan, family: parent.family, parent: parent, owning: plan,
      ownedFamily: nil, work: work)
  }

  @inline(__always) private init(
    _ scopePlan: Ref<ScopePlan>, plan: Ref<Plan>, family: Ref<Family>, parent: ScopeInstance?,
    owning ownedPlan: Plan?,
    ownedFamily: Family?, work: ScopeWork?
  ) {
    self.scopePlan = scopePlan
    self.plan = plan
    self.family = family
    ownedParent = parent
    self.ownedPlan = ownedPlan
    self.ownedFamily = ownedFamily
    parentRef = parent.map(Ref.init)
    level = scopePlan.object.level
    state = Locked(State(lifecycle: ScopeLifecycle(isRoot: parent == nil), storedWork: work))
    memory.lay(out: scopePlan.object.layout)
  }

  var parent: ScopeInstance? { parentRef?.object }

  @inline(__always) var storage: ScopeStorage { memory.storage }

  @inline(__always) var users: UseCounter { UseCounter(storage: storage) }

  /// It builds nothing new.
  @inline(__always) var isSealed: Bool { users.isShut() }

  var hasEnded: Bool { state.withLock { $0.lifecycle.hasEnded } }

  /// This scope, then each one around it.
  var chain: some Sequence<ScopeInstance> { sequence(first: self, next: \.parent) }

  func owner(of service: ServiceRef) -> Ref<ScopeInstance> { Ref(self).owner(of: service) }

  func place(of service: ServiceRef) -> FlaggedSlot? { Ref(self).place(of: service) }

  func isBuilt(_ service: ServiceRef) -> Bool { Ref(self).isBuilt(service) }

  /// Tells the lifecycle what has happened, and does what it says. Returns false if it refuses the event.
  @inline(never) @discardableResult func send(_ event: ScopeLifecycle.Event) -> Bool {
    guard let transition = state.withLock({ Transition(event, in: &$0, users: users) }) else { return false }
    transition.perform(on: self)
    return true
  }

  func errors(at site: CallSite) -> ScopeErrors { ScopeErrors(scope: self, site: site) }

  @inline(never) fileprivate func lastUserLeftStripe() {
    // `send` takes the lock under which the counters are shut, so the last stripe to empty sees them all.
    if state.withLock({ _ in users.isEmpty }) { send(.usersLeft) }
  }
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
  @inline(__always) func takePass(stripe: Int) -> UseCounter.Pass? {
    let users: UseCounter = object.users
    // Looking first keeps a stream of refused callers from holding the count above zero.
    guard !users.isShut(stripe: stripe) else { return nil }
    let (pass, isAdmitted): (UseCounter.Pass, Bool) = users.take(stripe: stripe)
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
