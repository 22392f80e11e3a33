import TenonGraph

/// The state of one `Lazy` or `@Injected`: where its value comes from, and the value once it has one.
struct LazyValue: Sendable {
  enum Origin: Sendable {
    case parameter(ArgumentSource, Handle)
    /// An `@Injected` property, which looks its service up at the first read, and keeps the value for good.
    case property(Property)
    /// A property whose value was there from the start.
    case ready(isSendable: Bool)
  }

  /// One read that has to go to the scope.
  private struct Fetch: Sendable {
    let requester: Requester
    let source: ArgumentSource
    let home: Home
    /// The key path must be read on the main actor.
    let needsMainActor: Bool
  }

  private let cell: ValueCell<Origin>

  @inline(__always) init(of type: Any.Type, _ origin: consuming Origin) {
    cell = ValueCell(ValueType(type), header: origin)
  }

  @inline(__always) init(ready value: Loan, isSendable: Bool) {
    cell = ValueCell(value.type, header: .ready(isSendable: isSendable))
    value.copy(to: cell.place.slot)
    cell.place.word.store(FlaggedSlot.filledBit)
  }

  private var property: Property? { if case .property(let property) = cell.header { property } else { nil } }

  private var isSendable: Bool {
    if case .ready(let isSendable) = cell.header { isSendable } else { property?.wish.isSendable ?? true }
  }

  /// `isThroughOwner` says that the caller has the property's owner, and so is on the owner's actor. A `Lazy` is
  /// `Sendable`, so a value that is not may be had through one only on the main actor.
  @inline(__always) func get<Value>(isThroughOwner: Bool, at site: CallSite) throws -> Value {
    if try isKeptByProperty(isThroughOwner: isThroughOwner, at: site) { return kept() }
    return try fetch(isThroughOwner: isThroughOwner, at: site)
  }

  nonisolated(nonsending) func get<Value>(awaitingAt site: CallSite) async throws -> Value {
    if try isKeptByProperty(isThroughOwner: false, at: site) { return kept() }
    let (requester, source, handle): (Requester, ArgumentSource, Handle) = try target(at: site)
    defer { withExtendedLifetime((cell, handle)) {} }
    if isViewOfSharedValue(source) { return try await requester.value(awaiting: source) }
    let fetch: Fetch = try plan(source, for: requester, isThroughOwner: false)
    let builder: AsyncBuilder = try AsyncBuilder(for: requester)
    if !cell.place.isFilled { try await fill(fetch, by: builder) }
    didRead(fetch)
    guard try isKeptByProperty(isThroughOwner: false, at: site) else {
      return try Slot.value { try read(fetch, into: $0) }
    }
    return kept()
  }

  func assign<Value>(_ value: Value) {
    cell.replacement = Box(value, isConfined: !isSendable && MainQueue.isCurrent)
    property?.claim?.end()
  }

  /// An assignment wins over the value that was resolved.
  @inline(__always) private func kept<Value>() -> Value {
    if let assigned = cell.replacement { return assigned.value() }
    defer { withExtendedLifetime(cell) {} }
    return cell.place.slot.loan.value()
  }

  /// Throws if the property has a value that the caller may not have.
  @inline(__always) private func isKeptByProperty(isThroughOwner: Bool, at site: CallSite) throws -> Bool {
    if case .parameter = cell.header { return false }
    let assigned: Box? = cell.replacement
    guard assigned != nil || cell.place.isFilled else { return false }
    if !isThroughOwner || (assigned == nil && cell.isConfined) { try checkKept(assigned, at: site) }
    return true
  }

  @inline(never) private func checkKept(_ assigned: Box?, at site: CallSite) throws {
    // No rule has seen a value that was assigned or read from a member, so it may belong to any actor.
    let isUnchecked: Bool = !isSendable && (assigned != nil || property?.wish.projection != nil)
    if assigned?.isConfined ?? cell.isConfined ? !MainQueue.isCurrent : isUnchecked {
      throw wrongActor(at: site)
    }
  }

  @inline(never) private func fetch<Value>(isThroughOwner: Bool, at site: CallSite) throws -> Value {
    let (requester, source, handle): (Requester, ArgumentSource, Handle) = try target(at: site)
    defer { withExtendedLifetime((cell, handle)) {} }
    if isViewOfSharedValue(source) { return try requester.value(from: source) }
    try Access.checkWithoutAwait(source, in: requester.scope, at: site)
    let fetch: Fetch = try plan(source, for: requester, isThroughOwner: isThroughOwner)
    if fetch.needsMainActor && !MainQueue.isCurrent { throw wrongActor(at: site) }
    let value: Value = try Slot.value { try read(fetch, into: $0) }
    didRead(fetch)
    return cell.replacement?.value() ?? value
  }

  /// The scope may empty the cell of a `Lazy`, so even a value that is there is read with a pass.
  private func read(_ fetch: Fetch, into slot: Slot) throws {
    try Session.run(in: fetch.requester.scope, for: fetch.requester, of: fetch.source) { builder in
      let once: OnceBuilder = OnceBuilder(builder: builder)
      _ = try once.blocking(for: fetch.source.services.first) { try attempt(fetch, with: once) }
      cell.place.slot.loan.copy(to: slot)
    }
  }

  private func didRead(_ fetch: Fetch) {
    fetch.requester.origin.didGet(fetch.source)
    property?.claim?.end()
  }

  @inline(never) nonisolated(nonsending) private func fill(_ fetch: Fetch, by builder: AsyncBuilder)
    async throws
  {
    let source: ArgumentSource = fetch.source
    let isForMainActor: Bool = fetch.home.isConfinedCell || fetch.needsMainActor
    guard !(fetch.requester.isClaimed && builder.scope.object.isSealed) else {
      // A closed scope awaits nothing, and builds what it can in one piece.
      func readLate(on _: isolated (any Actor)?) throws {
        _ = try Box(cell.place.slot.type) { try read(fetch, into: $0) }
      }
      defer { stayOnActor() }
      return try await readLate(
        on: isForMainActor || source.needs.contains(.anyMainActor) ? MainActor.shared : nil)
    }
    try await builder.prepare(source.services)
    let actor: (any Actor)? =
      isForMainActor || source.inlineNeeds.contains(.inlineMainActor) ? MainActor.shared : nil
    guard let slow = source.services.first(where: { ArgumentSource.service($0).suspends }) else {
      _ = try await builder.attempting(source.services.first, on: actor) { try attempt(fetch, with: $0) }
      return
    }
    while !cell.place.isFilled {
      _ = try await BuildRunner(builder: builder).share(slow, in: fetch.home, of: builder.scope, keptFor: nil)
      { builder, _ in
        let value: Box = try await builder.value(
          of: source, as: property?.wish.projection?.root ?? cell.place.slot.type)
        try await builder.piece(on: actor) { _ in try store(fetch, by: value.copy) }
        return nil
      }
    }
  }

  private func attempt(_ fetch: Fetch, with once: OnceBuilder) throws -> OnceBuilder.Attempt {
    try once.holding(fetch.home, for: nil) {
      try store(fetch) { try once.builder.fill($0, from: fetch.source) }
      return .inHome
    }
  }

  /// Fills the cell, whose flag the caller holds.
  private func store(_ fetch: Fetch, by fill: (Slot) throws -> Void) throws {
    if let projection = property?.wish.projection {
      try Box(projection.root, fill: fill).lend { projection.read($0, cell.place.slot) }
    } else {
      try fill(cell.place.slot)
    }
    if case .parameter(_, let handle) = cell.header, let owner = handle.tether?.owner {
      let lazy: Holders.LazyCell = Holders.LazyCell(
        cell: cell, place: cell.place, owner: owner, services: fetch.source.services)
      _ = handle.scope.object.withHolders { $0.add(lazy) }
    }
    fetch.home.flag.publish(isConfined: fetch.home.isConfinedCell)
  }

  /// Refuses a caller that may not have the value, and works out whether the value stays on the main actor.
  private func plan(_ source: ArgumentSource, for requester: Requester, isThroughOwner: Bool) throws -> Fetch
  {
    try Access.checkConfinement(source, in: requester.scope, at: requester.site)
    try Access.checkShareable(source, errors: requester.errors)
    var (isConfined, needsMainActor): (Bool, Bool) = (source.firstGuarded != nil, false)
    if let member = property?.wish.projection {
      // In plain Swift 5 no key path is Sendable, so that alone must not refuse a Sendable member of a free service.
      needsMainActor = member.needsMainActor && (!isSendable || source.needs.contains(.ownMainActor))
      if !isSendable && MainQueue.isCurrent { isConfined = true }
      if !isSendable && !isConfined && !isThroughOwner { throw wrongActor(at: requester.site) }
    }
    let home: Home = Home(cell.place, in: cell, isConfined: isConfined)
    return Fetch(requester: requester, source: source, home: home, needsMainActor: needsMainActor)
  }

  /// A `Lazy` reads a shared value from its scope each time: keeping it would turn an allowed loop into a leak.
  private func isViewOfSharedValue(_ source: ArgumentSource) -> Bool {
    guard case .parameter = cell.header, case .service(let service) = source,
      case .inScope = service.value.caching
    else { return false }
    return true
  }

  /// The requester is valid while the handle lives.
  private func target(at site: CallSite) throws -> (Requester, ArgumentSource, Handle) {
    switch cell.header {
    case .parameter(let source, let handle): return (Requester(handle, at: site), source, handle)
    case .ready: preconditionFailure("a property that has its value asked for it")
    case .property(let property):
      let handle: Handle = try property.container(for: cell.place.slot.type, at: site)
      let origin: Requester.Origin = Requester.Origin(
        handle, madeFor: property.madeFor, isClaimed: property.claim != nil)
      return (
        Requester(origin, at: site), try property.wish.source(of: cell.place.slot.type, in: handle, at: site),
        handle
      )
    }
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
