import TenonGraph

/// The way into the engine: every request, from a container or a handle, starts here.
///
/// It counts no reference, so its maker keeps the handle alive.
struct Requester: Sendable {
  /// Who is asking.
  struct Origin: Sendable {
    let scope: Ref<ScopeInstance>
    let keeper: Ref<Keeper>
    /// For a `Resolver` or a property, the service that it was made for. The graph does not show what that gets.
    var madeFor: ServiceRef? = nil
    /// It is an unread property, for which a closed scope has kept what it needs.
    var isClaimed: Bool = false

    @inline(__always) init(scope: Ref<ScopeInstance>, keeper: Ref<Keeper>, madeFor: ServiceRef?) {
      (self.scope, self.keeper, self.madeFor) = (scope, keeper, madeFor)
    }

    @inline(__always) init(_ handle: Handle, madeFor: ServiceRef? = nil, isClaimed: Bool = false) {
      (scope, keeper, self.madeFor, self.isClaimed) = (handle.scope, Ref(handle.keeper), madeFor, isClaimed)
    }
  }

  let origin: Origin
  let site: CallSite

  @inline(__always) init(_ origin: Origin, at site: CallSite) { (self.origin, self.site) = (origin, site) }

  @inline(__always) init(_ handle: Handle, at site: CallSite) { self.init(Origin(handle), at: site) }

  @inline(__always) var scope: Ref<ScopeInstance> { origin.scope }
  var isClaimed: Bool { origin.isClaimed }
  var handle: Handle { Handle(scope: scope, keeper: origin.keeper.object) }
  var errors: ScopeErrors { scope.object.errors(at: site) }

  /// A handle that belongs to the value which the request is building for a scope; nil unless `target` would keep that.
  func tether(to target: ScopeInstance, keptFor service: ServiceRef?) -> Handle? {
    guard let service, case let home = scope.owner(of: service).object, home.isInside(target) else {
      return nil
    }
    return Handle(scope: Ref(target), keeper: Tether(owner: service, in: home))
  }

  // MARK: Without await

  @inline(__always) func value<Value>(from source: ArgumentSource) throws -> Value {
    try Access.checkWithoutAwait(source, in: scope, at: site)
    return try origin.read(source, at: site)
  }

  @inline(__always) func value<Value, each Argument>(
    from source: ArgumentSource, with arguments: repeat each Argument
  )
    throws -> Value
  {
    try Access.checkWithoutAwait(source, in: scope, at: site)
    return try Slot.value { slot in
      try Arguments.lending(values: repeat each arguments) { try fill(slot, from: source, arguments: $0) }
    }
  }

  /// Builds, on this thread, a value that the caller is allowed to have.
  @inline(never) fileprivate func make<Value>(_ source: ArgumentSource) throws -> Value {
    try Slot.value { try fill($0, from: source, arguments: Arguments()) }
  }

  @inline(never) func fill(_ slot: Slot, from source: ArgumentSource, arguments: Arguments) throws {
    if case .service(let service) = source, case .inCell = service.value.caching,
      copyFromCell(service, arguments: arguments, to: slot)
    {
      return origin.didGet(source)
    }
    try run(slot, from: source, arguments: arguments)
  }

  /// Like any value that exists, one in a cell needs only a pass. Returns false if it does not exist.
  @inline(never) private func copyFromCell(_ service: ServiceRef, arguments: Arguments, to slot: Slot) -> Bool
  {
    guard let pass = scope.takePass() else { return false }
    defer { scope.giveBack(pass) }
    return scope.owner(of: service).object.cells.object.copy(
      CellTable.Key(service, arguments: arguments), to: slot)
  }

  @inline(__always) fileprivate func run(_ slot: Slot, from source: ArgumentSource, arguments: Arguments)
    throws
  {
    defer { origin.didGet(source) }
    try Session.run(in: scope, for: self, of: source, inputs: Session.Inputs(arguments: arguments)) {
      try $0.fill(slot, from: source)
    }
  }

  // MARK: With await

  @inline(__always) nonisolated(nonsending) func value<Value>(
    awaiting source: ArgumentSource, arguments: [Box] = []
  )
    async throws -> Value
  {
    try Access.checkConfinement(source, in: scope, at: site)
    if arguments.isEmpty && isReadyHere(source) { return try origin.read(source, at: site) }
    return try await build(source, arguments: arguments)
  }

  /// The caller is allowed to have the value.
  @inline(never) nonisolated(nonsending) func build<Value>(
    _ source: ArgumentSource, arguments: [Box] = [], manner: AsyncRequest.Manner = .ordinary
  ) async throws -> Value {
    defer { origin.didGet(source) }
    if case .service(let service) = source, let value = try valueAtOnce(of: service, arguments: arguments) {
      return value.value()
    }
    let builder: AsyncBuilder = try AsyncBuilder(for: self, arguments: arguments, manner: manner)
    try await builder.prepare(source.services)
    guard source.isBuiltElsewhere else { return try finish(source, by: builder) }
    return try await builder.value(of: source, as: ValueType(Value.self)).value()
  }

  /// Makes, where the caller is, a value whose kept services exist.
  @inline(never) private func finish<Value>(_ source: ArgumentSource, by builder: AsyncBuilder) throws
    -> Value
  {
    if origin.place(of: source) != nil { return try origin.read(source, at: site) }
    return try Slot.value { slot in try builder.here { try $0.fill(slot, from: source) } }
  }

  /// A service's value, if getting it takes no waiting of any kind.
  @inline(never) func valueAtOnce(of service: ServiceRef, arguments: [Box] = []) throws -> Box? {
    let canBuild: Bool =
      !service.value.suspends && (service.value.actorForWhole == nil || MainQueue.isCurrent)
      && scope.hasPrerequisites(of: service)
    guard canBuild || service.value.isInCell || scope.isBuilt(service) else { return nil }
    let held: HeldArguments = HeldArguments(arguments)
    let box: Box = Box(unfilled: service.value.type)
    let isFilled: Bool = try Session.run(
      in: scope, for: self, of: .service(service), inputs: Session.Inputs(arguments: held.all)
    ) { try OnceBuilder(builder: $0).fillWithoutWaiting(box.slot, with: service, building: canBuild) }
    guard isFilled else { return nil }
    box.markFilled(isConfined: service.value.isConfined)
    return box
  }

  /// Whether the caller can get the value where it is, without waiting for a kept one.
  @inline(__always) private func isReadyHere(_ source: ArgumentSource) -> Bool {
    if case .service(let service) = source {
      return scope.isReady(service) && !(service.value.isTransient && source.isBuiltElsewhere)
    }
    return origin.place(of: source)?.isFilled == true
      || (source.services.allSatisfy(scope.isReady) && !source.isBuiltElsewhere)
  }
}

// A whole `Requester` has to be put on the stack, which a request for a value that exists can do without.
extension Requester.Origin {
  /// A request for a type alone.
  @inline(__always) func get<Value>(allowsNil: Bool, at site: CallSite) throws -> Value {
    let lookup: Lookup = Lookup(scope: scope)
    guard
      let source = lookup.plainService(Value.self).map(ArgumentSource.service)
        ?? lookup.recentForm(Value.self, allowsNil: allowsNil)
    else { return try Requester(self, at: site).get(key: nil, allowsNil: allowsNil) }
    try Access.checkWithoutAwait(source, in: scope, at: site)
    guard source.transient != nil else { return try read(source, at: site) }
    let requester: Requester = Requester(self, at: site)
    return try Slot.value { try requester.run($0, from: source, arguments: Arguments()) }
  }

  /// Gets a value that the caller is allowed to have, building on this thread what is still to be built.
  @inline(__always) fileprivate func read<Value>(_ source: ArgumentSource, at site: CallSite) throws -> Value
  {
    if let place = place(of: source), place.isFilled,
      let pass = scope.takePass()
    {
      defer { scope.giveBack(pass) }
      // Only now can the value not be withdrawn by the sweep of a dropped scope.
      if place.isFilled {
        didGet(source)
        return place.slot.loan.value()
      }
    }
    return try Requester(self, at: site).make(source)
  }

  /// Where a shared service or a kept collection lies.
  @inline(__always) fileprivate func place(of source: ArgumentSource) -> FlaggedSlot? {
    if case .service(let service) = source { return scope.place(of: service) }
    guard case .form(let form) = source, let kept = form.object.kept,
      !kept.hasHandles || (scope.object.level == kept.level && isFromOutside)
    else { return nil }
    return kept.place
  }

  /// No service is asking, so what the request gives belongs to none. Otherwise `CollectionKeeper` has to decide.
  @inline(__always) private var isFromOutside: Bool {
    !keeper.isInstance(of: Tether.self) && ThreadBuilds.all.current.value.session == nil
      && Work.currentBuild == nil
  }

  /// Call it after each request. A service closes before what it has asked for, and may need that to be running.
  ///
  /// Age alone gives that order for what an initialiser gets, except among values that are built side by side.
  @inline(__always) func didGet(_ source: ArgumentSource) {
    if scope.object.plan.object.hasEndingHooks
      && (madeFor != nil || scope.object.family.object.overlapCount.word.peek() != 0)
    {
      note(source)
    }
  }

  @inline(never) private func note(_ source: ArgumentSource) {
    var users: [(service: ServiceRef, scope: ScopeInstance)] = madeFor.map { [($0, scope.object)] } ?? []
    let position: Session.Position? = ThreadBuilds.all.current.value.session?.value.position
    if let position, let running = position.running {
      users.append((running, position.scope.object))
    } else if scope.object.family.object.overlapCount.isSet {
      if let build = Work.currentBuild { users.append((build.service, build.scope)) }
      RunningWork(scope: scope.object).release(neededFor: source.services)
    }
    for (service, home) in users where home.family == scope.object.family {
      let needs: [ServiceRef] = source.targets.filter { $0 != service && $0.value.level <= home.level }
      if !needs.isEmpty && scope.object.isInside(home) {
        home.withHooks { $0.hiddenNeeds[service, default: []].formUnion(needs) }
      }
    }
  }
}
