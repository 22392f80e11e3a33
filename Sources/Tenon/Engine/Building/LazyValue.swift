import TenonGraph

/// The state of one `Lazy` or `@Injected`: where its value comes from, and the value once it has one.
struct LazyValue: Sendable {
  /// How an `@Injected` property gets from a service to one of its members.
  final class Projection: Sendable {
    let root: ValueType
    /// The key path was formed on the main actor, and may lead through state that belongs to it.
    let needsMainActor: Bool
    let read: @Sendable (Loan, Slot) -> Void

    init(root: ValueType, needsMainActor: Bool, read: @escaping @Sendable (Loan, Slot) -> Void) {
      self.root = root
      self.needsMainActor = needsMainActor
      self.read = read
    }
  }

  enum Origin: Sendable {
    case parameter(ArgumentSource)
    /// An `@Injected` property, which looks its service up at the first read, and keeps the value for good.
    case property(KeyName?, Projection?, isSendable: Bool)
  }

  struct Target: Sendable {
    let handle: Handle?
    let origin: Origin
    // Known beforehand, since looking into the origin counts references.
    let isProperty: Bool
    /// A property with no key and no key path.
    let isPlainProperty: Bool

    @inline(__always) init(handle: consuming Handle?, origin: consuming Origin) {
      switch origin {
      case .parameter: (isProperty, isPlainProperty) = (false, false)
      case .property(let key, let projection, _):
        (isProperty, isPlainProperty) = (true, key == nil && projection == nil)
      }
      self.handle = handle
      self.origin = origin
    }
  }

  /// One read that has to go to the scope.
  private struct Fetch: Sendable {
    let scope: Ref<ScopeInstance>
    let source: ArgumentSource
    let projection: Projection?
    /// The projection must be read on the main actor.
    let needsMainActor: Bool
    let home: Home
  }

  private let cell: ValueCell<Target>

  @inline(__always) init(of type: Any.Type, handle: consuming Handle?, origin: consuming Origin) {
    cell = ValueCell(ValueType(type), header: Target(handle: handle, origin: origin))
  }

  /// `isThroughOwner` says that the caller has the property's owner, and so is on the owner's actor. A `Lazy` is
  /// `Sendable`, so a value that is not may be had through one only on the main actor.
  @inline(__always) func get<Value>(isThroughOwner: Bool, at site: CallSite) throws -> Value {
    if cell.header.isProperty,
      try isKeptByProperty(isThroughOwner: isThroughOwner, at: site) || takeSharedValue()
    {
      return keptByProperty()
    }
    return try fetch(isThroughOwner: isThroughOwner, at: site)
  }

  nonisolated(nonsending) func get<Value>(awaitingAt site: CallSite) async throws -> Value {
    if cell.header.isProperty, try isKeptByProperty(isThroughOwner: false, at: site) {
      return keptByProperty()
    }
    let (scope, source): (Ref<ScopeInstance>, ArgumentSource) = try target(at: site)
    let requester: Requester = Requester(scope, at: site)
    defer { withExtendedLifetime(cell) {} }
    if isViewOfSharedValue(source) { return try await requester.value(awaiting: source) }
    let fetch: Fetch = try plan(source, in: scope, isThroughOwner: false, at: site)
    var builder: AsyncBuilder = await requester.makeBuilder()
    builder.isForKeptValue = builder.isForKeptValue || isForKeptValue
    if !cell.place.isFilled { try await fill(fetch, by: builder) }
    if cell.header.isProperty {
      scope.noteHiddenDependency()
      _ = try isKeptByProperty(isThroughOwner: false, at: site)
      return keptByProperty()
    }
    return try builder.here { _ in cell.place.slot.loan.value() }
  }

  func assign<Value>(_ value: Value) {
    guard case .property(_, _, let isSendable) = cell.header.origin else { return }
    cell.replacement = Box(value, isConfined: !isSendable && MainQueue.isCurrent)
  }

  @inline(__always) private var isForKeptValue: Bool { cell.header.handle?.isForKeptValue ?? false }

  /// An assignment wins over the value that was resolved.
  @inline(__always) private func keptByProperty<Value>() -> Value {
    if let assigned = cell.replacement { return assigned.value() }
    defer { withExtendedLifetime(cell) {} }
    return cell.place.slot.loan.value()
  }

  /// Throws if the property has a value that the caller may not have.
  @inline(__always) private func isKeptByProperty(isThroughOwner: Bool, at site: CallSite) throws -> Bool {
    let assigned: Box? = cell.replacement
    guard assigned != nil || cell.place.isFilled else { return false }
    if !isThroughOwner || (assigned == nil && cell.isConfined) { try checkKept(assigned, at: site) }
    return true
  }

  @inline(never) private func checkKept(_ assigned: Box?, at site: CallSite) throws {
    guard case .property(_, let projection, let isSendable) = cell.header.origin else { return }
    let isConfined: Bool = assigned?.isConfined ?? cell.isConfined
    // No rule has seen a value that was assigned or read from a member, so it may belong to any actor.
    let isUnchecked: Bool = !isSendable && (assigned != nil || projection != nil)
    if isConfined ? !MainQueue.isCurrent : isUnchecked { throw wrongActor(at: site) }
  }

  /// The usual first read of a property: its service exists, and any caller may have it. Returns false for any other.
  @inline(never) private func takeSharedValue() -> Bool {
    guard cell.header.isPlainProperty, let scope = cell.header.handle?.scope,
      let service = Requester.plainService(cell.place.slot.type.type, in: scope),
      service.value.needs.isDisjoint(with: .anyDemand), !service.value.isGuarded,
      let loan = scope.place(of: service)?.loan
    else { return false }
    let thread: Local<ThreadBuilds> = ThreadBuilds.all.current
    guard let pass = scope.takePass(stripe: thread.value.stripe) else { return false }
    defer { withExtendedLifetime(cell) { scope.giveBack(pass) } }
    let flag: OnceFlag = OnceFlag(cell.place)
    guard flag.take(for: thread.value.activity) == .taken else { return false }
    loan.copy(to: cell.place.slot)
    flag.publish()
    scope.noteHiddenDependency()
    return true
  }

  @inline(never) private func fetch<Value>(isThroughOwner: Bool, at site: CallSite) throws -> Value {
    let (scope, source): (Ref<ScopeInstance>, ArgumentSource) = try target(at: site)
    defer { withExtendedLifetime(cell) {} }
    if isViewOfSharedValue(source) { return try Requester(scope, at: site).value(from: source) }
    try Access.checkWithoutAwait(source, in: scope, at: site)
    let fetch: Fetch = try plan(source, in: scope, isThroughOwner: isThroughOwner, at: site)
    if fetch.needsMainActor && !MainQueue.isCurrent { throw wrongActor(at: site) }
    defer { if cell.header.isProperty { scope.noteHiddenDependency() } }
    return try Slot.value { slot in
      try Session.run(
        in: scope, for: source, inputs: Session.Inputs(isForKeptValue: isForKeptValue), at: site
      ) { builder in
        let once: OnceBuilder = OnceBuilder(builder: builder)
        var first: ServiceRef? = nil
        if case .service(let service) = source { first = service }
        _ = try once.blocking(for: first) { try attempt(fetch, with: once) }
        if let assigned = cell.replacement {
          assigned.copy(to: slot)
        } else {
          cell.place.slot.loan.copy(to: slot)
        }
      }
    }
  }

  nonisolated(nonsending) private func fill(_ fetch: Fetch, by outer: AsyncBuilder) async throws {
    let services: [ServiceRef] = fetch.source.services
    let builder: AsyncBuilder = outer.asking(for: services)
    try await AsyncOnceBuilder(builder).build(services)
    let transients: [ServiceRef] = services.filter(\.value.isBuiltWithItsUser)
    let isForMainActor: Bool = fetch.home.isConfinedCell || fetch.needsMainActor
    let actor: (any Actor)? =
      isForMainActor ? MainActor.shared : transients.lazy.compactMap(\.value.actorForWhole).first
    guard let slow = transients.first(where: \.value.suspends) else {
      _ = try await builder.suspending(for: services.first, on: actor) { try attempt(fetch, with: $0) }
      return
    }
    let scope: ScopeInstance = builder.scope
    try await builder.sideBySide([]) { builds in
      try builds.begin(slow, home: fetch.home, in: scope, tag: 0) { builder in
        if cell.place.isFilled { return nil }
        let prepared: [Box] = try await builder.makeTransients(services)
        return try await builder.suspending(for: slow, on: actor, prepared: prepared) {
          try attempt(fetch, with: $0)
        }.pin
      }
      _ = try await builds.next()
    }
  }

  @inline(__always) private func attempt(_ fetch: Fetch, with once: OnceBuilder) throws -> OnceBuilder.Attempt
  {
    try once.holding(fetch.home, for: nil) {
      let (builder, slot): (Builder, Slot) = (once.builder, fetch.home.place.slot)
      if let projection = fetch.projection {
        try Box(projection.root) { try builder.fill($0, from: fetch.source) }.lend {
          projection.read($0, slot)
        }
      } else if let loan = builder.existing(fetch.source) {
        loan.copy(to: slot)
      } else {
        try builder.fill(slot, from: fetch.source)
      }
      if !cell.header.isProperty, isForKeptValue {
        _ = builder.scope.state.withLock { $0.work.lazies.append(cell) }
      }
      fetch.home.flag.publish(isConfined: fetch.home.isConfinedCell)
      return .inHome
    }
  }

  /// Refuses a caller that may not have the value, and works out whether the value stays on the main actor.
  @inline(__always) private func plan(
    _ source: ArgumentSource, in scope: Ref<ScopeInstance>, isThroughOwner: Bool, at site: CallSite
  )
    throws -> Fetch
  {
    try Access.checkConfinement(source, in: scope, at: site)
    var isConfined: Bool = false
    if let guarded = source.firstGuarded {
      guard MainQueue.isCurrent else {
        throw scope.object.errors(at: site).error { AccessRule.wrongActor([guarded.value.node], at: $0) }
      }
      isConfined = true
    }
    var projection: Projection? = nil
    var needsMainActor: Bool = false
    if case .property(_, let member?, let isSendable) = cell.header.origin {
      projection = member
      // In plain Swift 5 no key path is Sendable, so that alone must not refuse a Sendable member of a free service.
      needsMainActor = member.needsMainActor && (!isSendable || source.needs.contains(.ownMainActor))
      if !isSendable && MainQueue.isCurrent { isConfined = true }
      if !isSendable && !isConfined && !isThroughOwner { throw wrongActor(at: site) }
    }
    return Fetch(
      scope: scope, source: source, projection: projection, needsMainActor: needsMainActor,
      home: Home(cell.place, in: cell, isConfined: isConfined))
  }

  /// A `Lazy` reads a shared value from its scope each time: keeping it would turn an allowed loop into a leak.
  @inline(__always) private func isViewOfSharedValue(_ source: ArgumentSource) -> Bool {
    guard !cell.header.isProperty, case .service(let service) = source,
      case .inScope = service.value.caching
    else { return false }
    return true
  }

  @inline(__always) private func target(at site: CallSite) throws -> (Ref<ScopeInstance>, ArgumentSource) {
    switch (cell.header.handle?.scope, cell.header.origin) {
    case (let scope?, .parameter(let source)): return (scope, source)
    case (let scope?, .property(let key, let projection, _)):
      let type: Any.Type = projection?.root.type ?? cell.place.slot.type.type
      if scope.object.isSealed, let outer = Self.outerTarget(type, key: key, around: scope.object, at: site) {
        return outer
      }
      return (scope, try Requester(scope, at: site).source(for: type, key: key))
    case (nil, _): throw noContainer(at: site)
    }
  }

  /// A property whose scope has closed still gets a service that an open scope around it declares.
  @inline(never) private static func outerTarget(
    _ type: Any.Type, key: KeyName?, around scope: ScopeInstance, at site: CallSite
  )
    -> (Ref<ScopeInstance>, ArgumentSource)?
  {
    guard let open = scope.chain.first(where: { !$0.isSealed }).map(Ref.init),
      let source = try? Requester(open, at: site).source(for: type, key: key, allowsNil: false)
    else { return nil }
    // While its scope is closing, what that declares itself can still be had there.
    let own: ArgumentSource? = try? Requester(Ref(scope), at: site).source(for: type, key: key)
    return own?.services.contains { $0.value.level > open.object.level } == true ? nil : (open, source)
  }

  @inline(never) private func noContainer(at site: CallSite) -> WiringError {
    var type: ValueType = cell.place.slot.type
    if case .property(_, let projection?, _) = cell.header.origin { type = projection.root }
    let name: String = RuntimeTypes().name(of: TypeID(type.type))
    let problem: Diagnostic = Diagnostic(
      .noContainer, "no container was current when the owner of this @Injected '\(name)' was created",
      at: site.location,
      fix: "create it inside withCurrent, call installAsDefault() first, or assign the property")
    return WiringError([problem])
  }

  @inline(never) private func wrongActor(at site: CallSite) -> WiringError {
    let name: String = RuntimeTypes().name(of: TypeID(cell.place.slot.type.type))
    let problem: Diagnostic = Diagnostic(
      .wrongActor, "this @Injected '\(name)' was read away from the actor that it belongs to",
      at: site.location,
      notes: ["its value is not Sendable, or its key path leads through state of the main actor"],
      fix: "use the property only on the main actor, or make its type Sendable")
    return WiringError([problem])
  }
}

extension ArgumentSource {
  /// The first of its services that is not `Sendable`.
  @inline(__always) var firstGuarded: ServiceRef? {
    if case .service(let service) = self { return service.value.isGuarded ? service : nil }
    return services.first(where: \.value.isGuarded)
  }
}
