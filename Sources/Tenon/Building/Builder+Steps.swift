// The parts of building a value that most steps do not need.
extension Builder {
  @inline(never) func makeWithCare(_ step: Step, into memory: UnsafeMutableRawPointer) throws {
    try observing(step) {
      try initialise(step, into: memory)
      do {
        try inject(step, into: memory)
      } catch {
        step.type.destroy(memory)
        throw error
      }
    }
  }

  /// Calls a step's initialiser, and from then on owes its value a close.
  func initialise(_ step: Step, into memory: UnsafeMutableRawPointer) throws {
    if step.isRefused { throw problems.liveInTest(step) }
    if state.pointee.isReadOnly && !step.isView { throw problems.closed() }
    try callInitialiser(of: Ref(step), into: memory)
    state.pointee.scope.object.owner(of: step).object.didInitialise(step, at: memory)
  }

  func inject(_ step: Step, into memory: UnsafeRawPointer) throws {
    for index in step.injections.indices {
      try inject(step, call: index, into: memory)
    }
  }

  func inject(_ step: Step, call index: Int, into memory: UnsafeRawPointer) throws {
    try entering(Ref(step)) {
      try withArguments(of: step.injections[index]) {
        try step.blueprint.object.extras.injections[index].call(memory, $0)
      }
    }
  }

  /// Gathers the arguments of an async initialiser. Each is stored, prepared or a handle, so no user code runs.
  func boxArguments(of step: Step) throws -> [Box] {
    var boxes: [Box] = []
    try entering(Ref(step)) {
      boxes = try step.initialiser.parameters.map { parameter in
        try Box(parameter.type) { try fill($0, from: parameter.link) }
      }
    }
    return boxes
  }

  /// Reports a build or a wait to the observer, if there is one.
  func observing(_ step: Step, as kind: ContainerEvent.Kind = .build, _ body: () throws -> Void) throws {
    let scope: ScopeState = state.pointee.scope.object.owner(of: step).object
    guard let span = scope.monitor.begin() else { return try body() }
    let thread: UnsafeMutablePointer<ThreadState> = state.pointee.thread
    let earlier: Duration = thread.pointee.nestedTime
    thread.pointee.nestedTime = .zero
    let outcome: Result<Void, any Error> = Result { try body() }
    let duration: Duration = span.end(
      kind, step: step, in: scope, excluding: thread.pointee.nestedTime, error: outcome.failure)
    thread.pointee.nestedTime = state.pointee.depth == 0 ? .zero : earlier + duration
    try outcome.get()
  }
}

extension Result {
  var failure: Failure? { if case .failure(let error) = self { error } else { nil } }
}
