import TenonGraph

/// Builds values synchronously, on the calling thread. The actor and the scope's pass have been seen to.
struct Builder: ArgumentSupplier {
  typealias Position = Session.Position

  let session: Local<Session>

  var scope: ScopeInstance {
    @_transparent _read {
      let scope: Ref<ScopeInstance> = session.value.position.scope
      yield scope.object
    }
  }

  var errors: ScopeErrors { scope.errors(at: session.value.requester.site) }

  func value<Value>(from source: ArgumentSource, as _: Value.Type) throws -> Value {
    if let loan = existing(source) { return loan.value() }
    return try Slot.value { try fill($0, from: source) }
  }

  @inline(__always) func existing(_ source: ArgumentSource) -> Loan? {
    // A `switch` would jump through a table, which is slower for the usual case.
    if case .service(let service) = source { return session.value.position.scope.place(of: service)?.loan }
    guard case .argument(let position) = source else { return nil }
    return session.value.inputs.arguments[position]
  }

  @inline(__always) func fill(_ slot: Slot, from source: ArgumentSource) throws {
    guard let service = source.transient else { return try fillOtherwise(slot, from: source) }
    try make(service, into: slot)
  }

  /// Builds a new value, through all of its stages.
  @inline(__always) func make(_ service: ServiceRef, into slot: Slot) throws {
    if service.value.isPlain && !session.value.isSupervised {
      try callInitialiser(of: service, into: slot)
    } else {
      try StagedBuild(builder: self, service: service).run(into: slot)
    }
  }

  @inline(never) func callInitialiser(of service: ServiceRef, into slot: Slot) throws {
    let outer: Position = try enter(service)
    defer { session.value.position = outer }
    try service.value.parameters.gather(from: self) { try service.value.initialiser.call($0, into: slot) }
  }

  /// Begins to run a service's code, against the scope that declares it. Put the result back afterwards.
  @inline(__always) func enter(_ service: ServiceRef) throws -> Position {
    let outer: Position = session.value.position
    if outer.depth >= 8 && session.value.thread.value.isLowOnStack(reserve: 0) { throw outOfStack(service) }
    session.value.position = Position(
      scope: outer.scope.owner(of: service), running: service, depth: outer.depth &+ 1)
    return outer
  }

  /// Runs a service's code with arguments that the async builder has made.
  func call(_ service: ServiceRef, _ code: () throws -> Void) throws {
    let outer: Position = try enter(service)
    defer { session.value.position = outer }
    try code()
  }

  /// The home of a kept service, with its value if that is known to exist. An async request hands both over.
  @inline(never) func find(_ service: ServiceRef) -> (home: Home, existing: Existing?) {
    if let handed = session.value.inputs.request?.object.handed(service) { return handed }
    let home: Home = Home(
      of: service, from: scope, arguments: session.value.inputs.arguments, values: requestValues)
    return (home, home.existing)
  }

  /// What the outermost request keeps; with `onThisThread`, what its synchronous part on this thread keeps.
  func requestValues(onThisThread: Bool) -> RequestValues {
    if !onThisThread,
      let shared = session.chain.lazy.compactMap({ $0.value.inputs.request?.object.values }).first
        ?? Work.currentBuild?.values
    {
      return shared
    }
    let values: RequestValues = session.value.thread.value.values ?? RequestValues()
    session.value.thread.value.values = values
    return values
  }

  /// A handle to the scope that the running initialiser is built against.
  func makeHandle() -> Handle {
    if let shared = session.value.thread.value.sharedHandle { return shared }
    var next: Local<Session>? = session
    while let outer = next {
      if let kept = outer.value.requester.tether(to: scope, keptFor: outer.value.inputs.keptFor) {
        return kept
      }
      next = outer.value.outer
    }
    return Work.currentBuild?.tether(to: scope) ?? session.value.requester.handle.toOuter(scope)
  }

  /// Kept small, since a chain of optionals recurses through it, and a debug build has stack room for every branch.
  @inline(never) private func fillOtherwise(_ slot: Slot, from source: ArgumentSource) throws {
    guard let form = source.formMadeEachTime?.object else { return try fillFromElsewhere(slot, from: source) }
    try FormMaker.of(form).fill(slot, form, form.parts, self)
  }

  private func fillFromElsewhere(_ slot: Slot, from source: ArgumentSource) throws {
    switch source {
    case .service(let service): try OnceBuilder(builder: self).fill(slot, with: service)
    case .value(let code, let position): code.object.extras.values[Int(position)]?.copy(to: slot)
    case .argument(let position): session.value.inputs.arguments[position].copy(to: slot)
    case .form(let form): try CollectionKeeper(builder: self, form: form).fill(slot)
    }
  }

  @inline(never) private func outOfStack(_ service: ServiceRef) -> WiringError {
    errors.outOfStack(innermost: service.value.node)
  }
}
