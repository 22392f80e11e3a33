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
      let home: Home = builder.home(of: service)
      return home.copy(try home.existing ?? obtain(service, in: home), to: slot)
    }
    if !place.isFilled {
      if !session.value.position.scope.hasPrerequisites(of: service) { try buildPrerequisites(of: service) }
      _ = try obtain(service, in: Home(place))
    }
    place.slot.loan.copy(to: slot)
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
      if let alive = home.existing {
        home.flag.release(failure: nil)
        return alive
      }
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
    let outer: (held: ServiceRef?, isForKeptValue: Bool) = (
      session.value.held, session.value.inputs.isForKeptValue
    )
    defer { (session.value.held, session.value.inputs.isForKeptValue) = outer }
    do {
      if let service {
        session.value.held = service
        if case .inRequest = service.value.caching {} else { session.value.inputs.isForKeptValue = true }
        if session.value.position.scope.owner(of: service).object.isSealed && !service.value.isView {
          throw builder.errors.closed()
        }
      }
      return .done(try build())
    } catch {
      home.flag.release(failure: Self.concernsEveryCaller(error) ? error : nil)
      throw error
    }
  }

  /// Tenon's own errors, and cancellation, are about one caller. Others may fare better.
  @inline(never) private static func concernsEveryCaller(_ error: any Error) -> Bool {
    !(error is WiringError || error is CancellationError)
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
    var pending: [(service: ServiceRef, next: Int)] = [(target, 0)]
    while let (service, next) = pending.popLast() {
      if next < service.value.prerequisites.count {
        pending.append((service, next + 1))
        let prerequisite: ServiceRef = service.value.prerequisites[next]
        if !scope.isBuilt(prerequisite) { pending.append((prerequisite, 0)) }
      } else if !pending.isEmpty, let place = scope.place(of: service) {
        _ = try obtain(service, in: Home(place))
      }
    }
  }

  @inline(never) private func wait(for home: Home, of service: ServiceRef?) throws {
    let building: [ServiceRef] = session.chain.reversed().flatMap { session in
      (session.value.request?.services.prefix(1) ?? [])
        + [session.value.held, session.value.position.running].compactMap { $0 }
    }
    let trail: Trail = Trail(building: building.map(\.value.node), awaited: service?.value.nodeRef)
    func block() throws {
      defer { withExtendedLifetime(home) {} }
      switch home.flag.block(session.value.thread.value.activity.object, trail: trail) {
      case .released(let failure): if let failure { throw failure }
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
