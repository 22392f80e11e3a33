import TenonGraph

/// Builds each kept value once, however many threads ask for it.
///
/// A thread builds the shared services that a value needs before it takes the value's flag. So it holds several
/// flags only if the user's code calls back in, and a long chain needs no recursion.
struct OnceBuilder {
  enum Attempt: Sendable {
    case done(Existing)
    /// Another thread holds this home's flag.
    case busy(Home)
  }

  let builder: Builder
  private var session: Local<Session> { builder.session }

  /// Copies a service's value into the slot, building it first if need be.
  func fill(_ slot: Slot, with service: ServiceRef) throws {
    if let staged = session.value.loop?.object.value(of: service) { return staged.copy(to: slot) }
    if service.value.isTransient { return try builder.make(service, into: slot) }
    guard let place = session.value.position.scope.place(of: service) else {
      let (home, existing): (Home, Existing?) = builder.find(service)
      if home.copy(try existing ?? obtain(service, in: home), to: slot) { return }
      throw builder.errors.error { AccessRule.isolatedConformance(of: service.value.node, at: $0) }
    }
    if !place.isFilled {
      if !session.value.position.scope.hasPrerequisites(of: service) { try buildPrerequisites(of: service) }
      _ = try obtain(service, in: Home(place))
    }
    place.slot.loan.copy(to: slot)
  }

  /// Returns false if another thread is building the value, or if it does not exist and is not to be built.
  func fillWithoutWaiting(_ slot: Slot, with service: ServiceRef, building mayBuild: Bool) throws -> Bool {
    guard !service.value.isTransient else {
      try builder.make(service, into: slot)
      return true
    }
    let (home, existing): (Home, Existing?) = builder.find(service)
    if let existing { return home.copy(existing, to: slot) }
    guard mayBuild, case .done(let found) = try attempt(service, in: home) else { return false }
    return home.copy(found, to: slot)
  }

  /// Builds a service, unless another thread is at it. It never waits for that thread.
  @inline(__always) func attempt(_ service: ServiceRef, in home: Home) throws -> Attempt {
    guard service.value.loop.isEmpty else { return try LoopBuilder(builder: builder).attempt(service) }
    return try holding(home, for: service) {
      guard home.weak != nil else {
        try builder.make(service, into: home.place.slot)
        home.flag.publish(isConfined: home.isConfinedCell)
        return .inHome
      }
      if let alive = home.releaseIfAlive() { return alive }
      let value: Box = try Box(service.value.type, isConfined: home.isConfinedCell) {
        try builder.make(service, into: $0)
      }
      return try home.keep(value, of: service, errors: builder.errors)
    }
  }

  /// Takes a home's flag, and runs `build`, which lets go of the flag unless it throws.
  ///
  /// `service` is the one that lives there; nil for the cell of a `Lazy`.
  @inline(__always) func holding(_ home: Home, for service: ServiceRef?, _ build: () throws -> Existing)
    throws
    -> Attempt
  {
    switch home.flag.take(for: session.value.thread.value.activity) {
    case .built: return .done(.inHome)
    case .busy: return .busy(home)
    case .taken: break
    }
    let outer: (ServiceRef?, ServiceRef?) = (session.value.held, session.value.inputs.keptFor)
    defer { (session.value.held, session.value.inputs.keptFor) = outer }
    do {
      guard let service else { return .done(try build()) }
      session.value.held = service
      if case .inRequest = service.value.caching { return .done(try build()) }
      session.value.inputs.keptFor = service
      let owner: Ref<ScopeInstance> = session.value.position.scope.owner(of: service)
      if !session.value.isLate && owner.object.isSealed && !service.value.isView {
        throw builder.errors.closed()
      }
      let isScreened: Bool = owner.outlivesCaller(session.value.requester.scope) && !service.value.isView
      return .done(try isScreened ? screening(build) : build())
    } catch {
      home.flag.release(failure: error.concernsEveryCaller ? error : nil)
      throw error
    }
  }

  /// Builds a value that will outlive its caller, out of sight of the caller's task-locals.
  @inline(never) private func screening(_ build: () throws -> Existing) throws -> Existing {
    guard !session.value.isScreened else { return try build() }
    session.value.isScreened = true
    defer { session.value.isScreened = false }
    var found: Existing = .inHome
    try TaskLocalScreen.run { found = try build() }
    return found
  }

  /// Makes attempts until one is done, blocking the thread between them. `service` is for messages and events.
  @inline(__always) func blocking(for service: ServiceRef?, _ attempt: () throws -> Attempt) throws
    -> Existing
  {
    while true {
      switch try attempt() {
      case .done(let found): return found
      case .busy(let home): try wait(for: home, of: service)
      }
    }
  }

  private func obtain(_ service: ServiceRef, in home: Home) throws -> Existing {
    try blocking(for: service) { try attempt(service, in: home) }
  }

  @inline(never) private func buildPrerequisites(of target: ServiceRef) throws {
    let scope: ScopeInstance = builder.scope
    // Shared services are passed over once they are built. The others are remembered, so that each is visited once.
    var seen: Set<ServiceRef> = []
    var pending: [(service: ServiceRef, next: Int)] = [(target, 0)]
    while let (service, next) = pending.popLast() {
      if next < service.value.prerequisites.count {
        pending.append((service, next + 1))
        let prerequisite: ServiceRef = service.value.prerequisites[next]
        let isNew: Bool =
          scope.place(of: prerequisite).map { !$0.isFilled } ?? seen.insert(prerequisite).inserted
        if isNew { pending.append((prerequisite, 0)) }
      } else if !pending.isEmpty, let place = scope.place(of: service) {
        _ = try obtain(service, in: Home(place))
      }
    }
  }

  @inline(never) private func wait(for home: Home, of service: ServiceRef?) throws {
    let building: [ServiceRef] = session.chain.reversed().flatMap { session in
      (session.value.source?.services.prefix(1) ?? [])
        + [session.value.held, session.value.position.running].compactMap { $0 }
    }
    let trail: Trail = (building + [service].compactMap { $0 }).map(\.value.node)
    func block() throws {
      defer { withExtendedLifetime(home) {} }
      // Only a late read can meet an async build, since any other was refused before it began.
      switch home.flag.block(session.value.thread.value.activity.object, trail: trail) {
      case .finished(let ending): _ = try ending.get()
      case nil: throw builder.errors.closed(isForProperty: session.value.requester.isClaimed)
      case .cancelled, .deadlinePassed: break
      case .loop(let services): throw builder.errors.error { CycleRule.running(services, at: $0) }
      }
    }
    guard let service else { return try block() }
    try StagedBuild(builder: builder, service: service).observing(as: .wait, block)
  }
}

extension Ref<ScopeInstance> {
  /// Whether getting the service's value would build, or look for, no value that is kept.
  @inline(__always) func isReady(_ service: ServiceRef) -> Bool {
    service.value.isTransient ? hasPrerequisites(of: service) : isBuilt(service)
  }

  @inline(never) func hasPrerequisites(of service: ServiceRef) -> Bool {
    let prerequisites: Buffer<ServiceRef> = service.value.prerequisites
    var position: Int = 0
    while position < prerequisites.count && isReady(prerequisites[position]) { position &+= 1 }
    return position == prerequisites.count
  }
}
