// Building each shared value once. A thread builds what a service needs before it claims the service, so it holds
// more than one claim only if the user's code calls back in, and a long chain needs no recursion.
extension Builder {
  func buildShared(_ target: Ref<Step>) throws {
    if state.pointee.scope.object.isReady(toClaim: target) { return try target.use { try buildOnce($0) } }
    try buildChain(to: target, in: state.pointee.scope.object)
  }

  @inline(never) private func buildChain(to target: Ref<Step>, in scope: ScopeState) throws {
    var pending: [(step: Ref<Step>, next: Int)] = [(target, 0)]
    while let (step, next) = pending.popLast() {
      if next < step.object.prerequisites.count {
        pending.append((step, next + 1))
        let prerequisite: Ref<Step> = step.object.prerequisites[next]
        if !scope.isBuilt(prerequisite.object) { pending.append((prerequisite, 0)) }
      } else if step.object.lifetime != .transient {
        try buildOnce(step.object)
      }
    }
  }

  /// Builds a step whose prerequisites are built, unless another thread is at it; then it returns that thread's claim.
  func tryToBuild(_ step: Step) throws -> Claim? {
    let storage: Storage = state.pointee.scope.object.storage(for: step)
    // A loop is claimed by its first member.
    let claim: Claim = storage.claim(step.group?.members[0].object ?? step)
    switch claim.take(for: state.pointee.thread) {
    case .built: return nil
    case .busy: return claim
    case .taken: break
    }
    var isBuilt: Bool = false
    let wasForSharedService: Bool = state.pointee.isForSharedService
    state.pointee.isForSharedService = true
    defer {
      state.pointee.isForSharedService = wasForSharedService
      claim.finish(built: isBuilt)
    }
    if storage.gate.isShut() && !step.isView { throw problems.closed() }
    if let group = step.group {
      try build(group, in: storage)
    } else if step.lifetime == .weak {
      storage.value(step).store(WeakCell())
    } else {
      try make(Ref(step), into: storage.value(step))
    }
    isBuilt = true
    return nil
  }

  /// Runs `body` holding a claim that guards a value outside the scope's storage.
  func holding<Result>(_ claim: Claim, for step: Step?, _ body: () throws -> Result) throws -> Result {
    while claim.take(for: state.pointee.thread) != .taken { try wait(for: claim, of: step) }
    defer { claim.finish(built: false) }
    return try body()
  }

  func fill(_ memory: UnsafeMutableRawPointer, fromWeak step: Ref<Step>, cell: WeakCell) throws {
    if let known = cell.value(step.object.type) { return known.copy(to: memory) }
    let value: Box = try holding(cell.claim, for: step.object) {
      if let known = cell.value(step.object.type) { return known }
      let wasForSharedService: Bool = state.pointee.isForSharedService
      state.pointee.isForSharedService = true
      defer { state.pointee.isForSharedService = wasForSharedService }
      let value: Box = try Box(step.object.type) { try make(step, into: $0) }
      guard cell.remember(value) else { throw problems.notAnObject(step.object) }
      return value
    }
    value.copy(to: memory)
  }

  private func buildOnce(_ step: Step) throws {
    while let claim = try tryToBuild(step) { try wait(for: claim, of: step) }
  }

  private func wait(for claim: Claim, of step: Step?) throws {
    func block() throws {
      guard !WaitingRoom.block(state.pointee.thread, on: claim) else { return }
      let running: [Step] = runningSteps
      let start: Int = running.firstIndex { $0 === step } ?? 0
      throw problems.cycle(running[start...] + (step.map { [$0] } ?? []))
    }
    guard let step else { return try block() }
    try observing(step, as: .wait, block)
  }

  /// Runs every initialiser of a loop, then every `.afterInit`, and publishes all but the first member, or none.
  private func build(_ group: Step.Group, in storage: Storage) throws {
    let outer: Ref<Step.Group>? = state.pointee.group
    state.pointee.group = Ref(group)
    defer { state.pointee.group = outer }
    var initialised: [Step] = []
    do {
      for member in group.members.map(\.object) {
        try observing(member) { try initialise(member, into: storage.value(member)) }
        initialised.append(member)
      }
      for member in initialised { try inject(member, into: storage.value(member)) }
    } catch {
      for member in initialised.reversed() { member.type.destroy(storage.value(member)) }
      throw error
    }
    for member in initialised.dropFirst() { storage.claim(member).finish(built: true) }
  }
}
