/// Builds values synchronously, on the calling thread. The actor and the gate have been seen to.
///
/// It points at a `State` that lives for one request, and is used by one thread or task at a time.
struct Builder: @unchecked Sendable {
  struct State {
    /// The scope that the running initialiser is built against.
    var scope: Ref<ScopeState>
    let thread: UnsafeMutablePointer<ThreadState>
    let site: CallSite
    /// The build on this thread whose initialiser made this request.
    var outer: Builder? = nil
    var step: Ref<Step>? = nil
    var depth: Int = 0
    var inputs: Inputs = Inputs()
    /// The `.afterInit` loop whose values are stored but not yet published.
    var group: Ref<Step.Group>? = nil
    /// What is being built will be held by a shared service.
    var isForSharedService: Bool = false
    /// The scope is closing, so only what exists can be had.
    var isReadOnly: Bool = false
    /// Something wants to know of each build, or to refuse it.
    var isSupervised: Bool = false
  }

  let state: UnsafeMutablePointer<State>

  func value<Value>(of link: Link, as type: Value.Type) throws -> Value {
    if let address = address(of: link) { return address.value() }
    return try emplace { try fill($0, from: link) }
  }

  /// Where the value is, if it exists. It stays there while the gate is passed.
  @inline(__always) func address(of link: Link) -> UnsafeRawPointer? {
    if case .argument(let position) = link { return state.pointee.inputs.argument(position).address }
    return state.pointee.scope.object.builtValue(of: link)
  }

  @inline(__always) func fill(_ memory: UnsafeMutableRawPointer, from link: Link) throws {
    if case .step(let step) = link, step.object.lifetime == .transient, !state.pointee.inputs.hasPrepared {
      try make(step, into: memory)
    } else {
      try fillOtherwise(memory, from: link)
    }
  }

  @inline(never) private func fillOtherwise(_ memory: UnsafeMutableRawPointer, from link: Link) throws {
    switch link {
    case .step(let step): try fill(memory, from: step)
    case .form(let form): try form.object.type.make(form.object, into: memory, with: self)
    case .value(let box): box.object.copy(to: memory)
    case .argument(let position): state.pointee.inputs.argument(position).copy(to: memory)
    }
  }

  private func fill(_ memory: UnsafeMutableRawPointer, from step: Ref<Step>) throws {
    if step.object.lifetime != .shared, let prepared = state.pointee.inputs.nextPrepared() {
      return prepared.copy(to: memory)
    }
    guard step.object.lifetime != .transient else { return try make(step, into: memory) }
    let storage: Storage = state.pointee.scope.object.storage(for: step.object)
    let isStaged: Bool = state.pointee.group != nil && step.object.group.map(Ref.init) == state.pointee.group
    if !isStaged && !storage.claim(step.object).isBuilt { try buildShared(step) }
    if step.object.lifetime == .weak {
      try fill(memory, fromWeak: step, cell: UnsafeRawPointer(storage.value(step.object)).value())
    } else {
      step.object.type.copy(storage.value(step.object), to: memory)
    }
  }

  /// Calls a step's initialiser and its `.afterInit` closures.
  @inline(__always) func make(_ step: Ref<Step>, into memory: UnsafeMutableRawPointer) throws {
    if step.object.isPlain && !state.pointee.isSupervised {
      try callInitialiser(of: step, into: memory)
    } else {
      try makeWithCare(step.object, into: memory)
    }
  }

  func callInitialiser(of step: Ref<Step>, into memory: UnsafeMutableRawPointer) throws {
    try entering(step) {
      try withArguments(of: step.object.initialiser) { arguments in
        try step.object.blueprint.use { try $0.make(memory, arguments) }
      }
    }
  }

  /// Lends the values that exist, builds the others in a frame on the stack, and releases those afterwards.
  @inline(__always) func withArguments(of call: Call, _ body: (Addresses) throws -> Void) throws {
    try withUnsafeTemporaryAllocation(byteCount: call.frameSize, alignment: ValueType.largestAlignment) {
      buffer in
      let frame: UnsafeMutableRawPointer = buffer.baseAddress.unsafelyUnwrapped
      let addresses: UnsafeMutablePointer<UnsafeRawPointer> = frame.bindMemory(
        to: UnsafeRawPointer.self, capacity: call.parameters.count)
      var count: Int = 0
      var ownsValues: Bool = false
      defer { if ownsValues { call.releaseValues(in: frame, count: count) } }
      while count < call.parameters.count {
        let parameter: Call.Parameter = call.parameters[count]
        if let address = address(of: parameter.link) {
          addresses[count] = address
        } else {
          try fill(frame + parameter.offset, from: parameter.link)
          addresses[count] = UnsafeRawPointer(frame + parameter.offset)
          ownsValues = true
        }
        count &+= 1
      }
      try body(Addresses(addresses))
    }
  }

  /// Runs a piece of a step's code, against the scope that declares the step.
  @inline(__always) func entering(_ step: Ref<Step>, _ body: () throws -> Void) throws {
    if state.pointee.depth >= 8 && state.pointee.thread.pointee.isLowOnStack() { throw outOfStack(step) }
    let outer: (Ref<ScopeState>, Ref<Step>?) = (state.pointee.scope, state.pointee.step)
    state.pointee.scope = state.pointee.scope.object.owner(of: step.object)
    state.pointee.step = step
    state.pointee.depth &+= 1
    defer {
      (state.pointee.scope, state.pointee.step) = outer
      state.pointee.depth &-= 1
    }
    try body()
  }

  @inline(never) private func outOfStack(_ step: Ref<Step>) -> WiringError {
    problems.outOfStack(step.object)
  }

  var problems: Problems { state.pointee.scope.object.problems(at: state.pointee.site) }

  /// The steps whose initialisers are running on this thread, outermost first.
  var runningSteps: [Step] {
    sequence(first: self) { $0.state.pointee.outer }.compactMap(\.state.pointee.step?.object).reversed()
  }
}
