import TenonGraph

/// The way into the engine: every request, from a container or a handle, starts here.
///
/// Its maker keeps the scope's object alive.
struct Requester: Sendable {
  let scopeRef: Ref<ScopeInstance>
  let site: CallSite
  private var scope: ScopeInstance { @_transparent _read { yield scopeRef.object } }

  @inline(__always) init(_ scope: Ref<ScopeInstance>, at site: CallSite) {
    scopeRef = scope
    self.site = site
  }

  // MARK: Looking up

  /// The service for a request with no key and no argument; nil if the answer is a form, or an error.
  @inline(__always) static func plainService(_ type: Any.Type, in scope: Ref<ScopeInstance>) -> ServiceRef? {
    find(from: scope) { $0.find(TypeID(type)) }.flatMap { $0.value.takesNoArguments ? $0 : nil }
  }

  @inline(__always) func plainService(_ type: Any.Type) -> ServiceRef? {
    Self.plainService(type, in: scopeRef)
  }

  @inline(never) func source(
    for type: Any.Type, key: KeyName?, arguments: [TypeID] = [], allowsNil: Bool = true
  ) throws
    -> ArgumentSource
  {
    let service: ServiceRef? = Self.find(from: scopeRef) { table in
      table.find(TypeID(type), digest: key?.digest ?? 0) {
        key == nil || $0.value.node.service.key == key?.text
      }
    }
    if let service, service.value.node.arguments == arguments { return .service(service) }
    if scope.isSealed && scope.hasEnded { throw scope.errors(at: site).closed() }
    let request: Request = Request(
      ServiceID(TypeID(type), key: key?.text), arguments: arguments, allowsNil: allowsNil)
    return try scope.plan.object.requests.source(for: request, in: scope.scopePlan.object.index, at: site)
  }

  @inline(__always) private static func find(
    from scope: Ref<ScopeInstance>, _ lookUp: (TypeTable<ServiceRef>) -> ServiceRef?
  ) -> ServiceRef? {
    var next: Ref<ScopeInstance> = scope
    while true {
      if let service = lookUp(next.object.scopePlan.object.services) { return service }
      guard let parent = next.object.parentRef else { return nil }
      next = parent
    }
  }

  // MARK: Without await

  @inline(__always) func value<Value>(from source: ArgumentSource) throws -> Value {
    try Access.checkWithoutAwait(source, in: scopeRef, at: site)
    return try read(source)
  }

  /// For a request that the graph does not show. See `noteHiddenDependency`.
  @inline(__always) func hiddenValue<Value>(from source: ArgumentSource) throws -> Value {
    try Access.checkWithoutAwait(source, in: scopeRef, at: site)
    return try read(source, isHidden: true)
  }

  @inline(__always) func value<Value, each Argument>(
    from source: ArgumentSource, with arguments: repeat each Argument
  ) throws
    -> Value
  {
    try Access.checkWithoutAwait(source, in: scopeRef, at: site)
    return try Slot.value { slot in
      try Arguments.lending(values: repeat each arguments) {
        try Self.fill(slot, from: source, arguments: $0, in: scopeRef, at: site)
      }
    }
  }

  /// Gets a value that the caller is allowed to have, building on this thread what is still to be built.
  @inline(__always) private func read<Value>(_ source: ArgumentSource, isHidden: Bool = false) throws -> Value
  {
    if case .service(let service) = source, let loan = scopeRef.place(of: service)?.loan,
      let pass = scopeRef.takePass(stripe: ThreadBuilds.all.current.value.stripe)
    {
      defer { scopeRef.giveBack(pass) }
      if isHidden { scopeRef.noteHiddenDependency() }
      return loan.value()
    }
    defer { if isHidden { scopeRef.noteHiddenDependency() } }
    // Capturing `self` would put it on the stack before the quick way too.
    return try Slot.value { [scopeRef, site] in
      try Self.fill($0, from: source, arguments: Arguments(), in: scopeRef, at: site)
    }
  }

  @inline(never) private static func fill(
    _ slot: Slot, from source: ArgumentSource, arguments: Arguments, in scope: Ref<ScopeInstance>,
    at site: CallSite
  ) throws {
    try Session.run(in: scope, for: source, inputs: Session.Inputs(arguments: arguments), at: site) {
      try $0.fill(slot, from: source)
    }
  }

  // MARK: With await

  @inline(__always) nonisolated(nonsending) func value<Value>(awaiting source: ArgumentSource) async throws
    -> Value
  {
    try Access.checkConfinement(source, in: scopeRef, at: site)
    if try isReadyHere(source) || buildAtOnce(source) { return try read(source) }
    return try await build(source)
  }

  @inline(never) nonisolated(nonsending) private func build<Value>(_ source: ArgumentSource) async throws
    -> Value
  {
    try await value(from: source, by: makeBuilder())
  }

  nonisolated(nonsending) func value<Value>(awaiting source: ArgumentSource, arguments: [Box]) async throws
    -> Value
  {
    try Access.checkConfinement(source, in: scopeRef, at: site)
    return try await value(from: source, by: makeBuilder(arguments: arguments))
  }

  /// The caller is allowed to have the value.
  @inline(never) nonisolated(nonsending) func value<Value>(
    from source: ArgumentSource, by builder: AsyncBuilder
  )
    async throws -> Value
  {
    let prepared: [Box] = try await prepare(source, by: builder)
    return try Slot.value { slot in try builder.here(prepared: prepared) { try $0.fill(slot, from: source) } }
  }

  nonisolated(nonsending) func fill(_ slot: Slot, from source: ArgumentSource, by builder: AsyncBuilder)
    async throws
  {
    try builder.here(prepared: try await prepare(source, by: builder)) { try $0.fill(slot, from: source) }
  }

  /// Builds the kept values that a source needs, and returns the transients if any cannot be built where the caller is.
  @inline(__always) nonisolated(nonsending) private func prepare(
    _ source: ArgumentSource, by outer: AsyncBuilder
  ) async throws
    -> [Box]
  {
    let services: [ServiceRef] = source.services
    let builder: AsyncBuilder = outer.asking(for: services)
    if !services.allSatisfy(scopeRef.isReady) { try await AsyncOnceBuilder(builder).build(services) }
    return services.contains(where: needsOwnBuild) ? try await builder.makeTransients(services) : []
  }

  @inline(__always) nonisolated(nonsending) func makeBuilder(arguments: [Box] = []) async -> AsyncBuilder {
    AsyncBuilder(in: scope, arguments: arguments, start: await TaskStart.cheapest(), at: site)
  }

  /// Whether the caller can get the value where it is, without waiting for a kept one.
  @inline(__always) private func isReadyHere(_ source: ArgumentSource) -> Bool {
    if case .service(let service) = source { return scopeRef.isReady(service) && !needsOwnBuild(service) }
    return source.services.allSatisfy { scopeRef.isReady($0) && !needsOwnBuild($0) }
  }

  /// Builds a shared value that takes only what exists, if that needs no suspending and no other thread is at it.
  @inline(never) private func buildAtOnce(_ source: ArgumentSource) throws -> Bool {
    guard case .service(let service) = source, scopeRef.hasPrerequisites(of: service),
      !scope.plan.object.usesCells
    else { return false }
    return try AsyncOnceBuilder.buildAtOnce(service, in: scopeRef, inputs: Session.Inputs(), at: site)
  }

  @inline(__always) private func needsOwnBuild(_ service: ServiceRef) -> Bool {
    service.value.isBuiltWithItsUser
      && (service.value.suspends || service.value.needs.contains(.inlineMainActor) && !MainQueue.isCurrent)
  }
}

extension Ref<ScopeInstance> {
  /// Call it after a request that the graph does not show. If an initialiser made it, its value closes before this one.
  ///
  /// Age alone sees to that, except among values that are being built side by side.
  @inline(__always) func noteHiddenDependency() {
    guard object.plan.object.hasEndingHooks else { return }
    var scope: Ref<ScopeInstance> = self
    while scope.object.storage.overlapFlag.peek() == 0 {
      guard let parent = scope.object.parentRef else { return }
      scope = parent
    }
    scope.noteHiddenDependencyInOverlap()
  }

  @inline(never) private func noteHiddenDependencyInOverlap() {
    guard ThreadBuilds.all.current.value.session != nil || TaskContext.inherited?.build != nil else { return }
    for scope in object.chain {
      scope.state.withLock { $0.storedWork?.hooks.dates.settle() }
    }
  }
}
