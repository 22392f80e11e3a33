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
    var nextLink: UnsafeMutablePointer<Link>? = nil
    var depth: Int = 0
    var inputs: Ref<Inputs>? = nil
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

  /// Fills the next parameter of the initialiser that is being called.
  @inline(__always) func nextParameter<Value>(_ type: Value.Type) throws -> Value {
    let link: UnsafeMutablePointer<Link> = state.pointee.nextLink.unsafelyUnwrapped
    state.pointee.nextLink = link + 1
    return try value(of: link.pointee, as: Value.self)
  }

  func value<Value>(of link: Link, as type: Value.Type) throws -> Value {
    if case .step(let step) = link, step.object.lifetime == .shared {
      let storage: Storage = state.pointee.scope.object.storage(for: step.object)
      if storage.claim(step.object).isBuilt { return UnsafeRawPointer(storage.value(step.object)).value() }
    }
    return try emplace { try fill($0, from: link) }
  }

  func fill(_ memory: UnsafeMutableRawPointer, from link: Link) throws {
    switch link {
    case .step(let step):
      if step.object.lifetime == .transient && state.pointee.inputs == nil {
        try make(step, into: memory)
      } else {
        try fill(memory, from: step)
      }
    case .form(let form): try form.object.type.make(form.object, into: memory, with: self)
    case .value(let box): box.object.copy(to: memory)
    case .argument(let position): state.pointee.inputs?.object.arguments[position].copy(to: memory)
    }
  }

  @inline(never) private func fill(_ memory: UnsafeMutableRawPointer, from step: Ref<Step>) throws {
    if step.object.lifetime != .shared, let prepared = state.pointee.inputs?.object.nextPrepared() {
      return prepared.copy(to: memory)
    }
    guard step.object.lifetime != .transient else { return try make(step, into: memory) }
    let storage: Storage = state.pointee.scope.object.storage(for: step.object)
    let isStaged: Bool = step.object.group.map { Ref($0) == state.pointee.group } ?? false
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
      try entering(step, at: step.object.links.baseAddress) {
        try step.object.blueprint.object.make(memory, self)
      }
    } else {
      try makeWithCare(step.object, into: memory)
    }
  }

  /// Runs a piece of a step's code, whose parameters start at `links`.
  @inline(__always) func entering(
    _ step: Ref<Step>, at links: UnsafeMutablePointer<Link>?, _ body: () throws -> Void
  ) throws {
    if state.pointee.depth >= 8 && state.pointee.thread.pointee.isLowOnStack() { throw outOfStack(step) }
    let outer: (Ref<ScopeState>, Ref<Step>?, UnsafeMutablePointer<Link>?) = (
      state.pointee.scope, state.pointee.step, state.pointee.nextLink
    )
    state.pointee.scope = state.pointee.scope.object.owner(of: step.object)
    state.pointee.step = step
    state.pointee.nextLink = links
    state.pointee.depth &+= 1
    defer {
      (state.pointee.scope, state.pointee.step, state.pointee.nextLink) = outer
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

/// Values that come from outside a build: its run-time arguments, and what was made for it asynchronously.
final class Inputs {
  let arguments: [Box]
  /// One for each unshared step among the links that will be read, in order.
  private var prepared: ArraySlice<Box>

  init(arguments: [Box], prepared: [Box] = []) {
    self.arguments = arguments
    self.prepared = prepared[...]
  }

  func nextPrepared() -> Box? { prepared.popFirst() }
}
