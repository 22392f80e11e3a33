// The ways into the engine: every request, from a container or a handle, starts here.
extension ScopeState {
  /// The step of a service that has no key and takes no arguments: what most requests are for.
  @inline(__always) func step(for type: Any.Type) -> Ref<Step>? {
    var scope: Ref<ScopeState> = Ref(self)
    while true {
      if let step = scope.object.plan.object.table.step(TypeID(type)) {
        return step.object.takesNoArguments ? step : nil
      }
      guard let parent = scope.object.parentRef else { return nil }
      scope = parent
    }
  }

  @inline(never) func link(to type: Any.Type, key: KeyName?, arguments: [TypeID] = [], at site: CallSite)
    throws -> Link
  {
    var scope: Ref<ScopeState>? = Ref(self)
    var step: Ref<Step>? = nil
    while step == nil, let plan = scope?.object.plan {
      step =
        if let key { plan.object.table.step(TypeID(type), key: key) } else {
          plan.object.table.step(TypeID(type))
        }
      scope = scope?.object.parentRef
    }
    if let step, step.object.node.arguments == arguments { return .step(step) }
    if gate.isShut() && hasEnded { throw problems(at: site).closed() }
    return try plan.object.link(for: ServiceID(TypeID(type), key: key?.text), arguments: arguments, at: site)
  }

  /// Resolves without `await`.
  @inline(__always) func resolve<Value>(_ link: Link, at site: CallSite) throws -> Value {
    try Access.check(link, in: self, at: site)
    return try read(link, at: site)
  }

  /// Builds a `.taking` service without `await`.
  @inline(__always) func resolve<Value, each Argument>(
    _ link: Link, with arguments: repeat each Argument, at site: CallSite
  ) throws -> Value {
    try Access.check(link, in: self, at: site)
    return try emplace { memory in
      try Inputs.lending(repeat each arguments) { try fill(memory, from: link, inputs: $0, at: site) }
    }
  }

  /// Resolves with `await`, moving to other actors as needed.
  nonisolated(nonsending) func resolveAsync<Value>(
    _ link: Link, arguments: [Box] = [], at site: CallSite
  ) async throws -> Value {
    try Access.checkConfinement(link, in: self, at: site)
    let prepared: [Box] = isReadyHere(link) ? [] : try await prepare(link, arguments: arguments, at: site)
    if arguments.isEmpty && prepared.isEmpty { return try read(link, at: site) }
    return try emplace { memory in
      try Inputs.lending(arguments: arguments, prepared: prepared) {
        try fill(memory, from: link, inputs: $0, at: site)
      }
    }
  }

  /// Builds the shared services that a link needs, and returns the unshared values that cannot be built here.
  nonisolated(nonsending) private func prepare(_ link: Link, arguments: [Box], at site: CallSite) async throws
    -> [Box]
  {
    let builder: AsyncBuilder = AsyncBuilder(scope: self, arguments: arguments, site: site)
    try await builder.buildShared(link.steps)
    return needsOwnBuild(link) ? try await builder.makeUnshared(link.steps) : []
  }

  /// Runs synchronous work inside the gate, or, if the scope is closing, with builds refused.
  @inline(__always) func session<Result>(
    inputs: Inputs = Inputs(), isForSharedService: Bool = false, at site: CallSite,
    _ body: (Builder) throws -> Result
  ) throws -> Result {
    let thread: UnsafeMutablePointer<ThreadState> = threads.current
    let ticket: Gate.Ticket? = pass(stripe: thread.pointee.stripe)
    if ticket == nil { try beginLateRead(at: site) }
    defer { if let ticket { giveBack(ticket) } else { endLateRead() } }
    return try Builder.session(
      in: self, on: thread, inputs: inputs, isForSharedService: isForSharedService, isReadOnly: ticket == nil,
      at: site, body)
  }

  /// Gets a value that the caller is allowed to have, building on this thread what is still to be built.
  @inline(__always) private func read<Value>(_ link: Link, at site: CallSite) throws -> Value {
    if let address = builtValue(of: link), let ticket = pass(stripe: threads.current.pointee.stripe) {
      defer { giveBack(ticket) }
      return address.value()
    }
    return try emplace { try fill($0, from: link, at: site) }
  }

  @inline(never) private func fill(_ memory: UnsafeMutableRawPointer, from link: Link, at site: CallSite)
    throws
  {
    try session(at: site) { try $0.fill(memory, from: link) }
  }

  @inline(never) private func fill(
    _ memory: UnsafeMutableRawPointer, from link: Link, inputs: Inputs, at site: CallSite
  ) throws {
    try session(inputs: inputs, at: site) { try $0.fill(memory, from: link) }
  }

  /// Whether the caller can get the value where it is, without waiting for a shared service.
  private func isReadyHere(_ link: Link) -> Bool {
    if case .step(let step) = link { return isReady(step) && !needsOwnBuild(step.object) }
    return link.steps.allSatisfy { isReady($0) } && !needsOwnBuild(link)
  }

  private func needsOwnBuild(_ link: Link) -> Bool { link.steps.contains { needsOwnBuild($0.object) } }

  private func needsOwnBuild(_ step: Step) -> Bool {
    step.lifetime != .shared
      && (step.needs.contains(.inlineAwait) || step.needs.contains(.inlineMainActor) && !MainQueue.isCurrent)
  }
}
