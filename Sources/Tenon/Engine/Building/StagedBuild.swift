import TenonGraph

/// Runs the synchronous stages of a value that needs more than one plain call.
struct StagedBuild {
  let builder: Builder
  let service: ServiceRef

  private var construction: Construction {
    Construction(
      of: service, from: builder.scope, batch: builder.session.value.inputs.batch,
      at: builder.session.value.site)
  }

  @inline(never) func run(into slot: Slot) throws {
    try observing {
      let entry: Int? = try initialise(into: slot)
      do {
        try complete(slot.loan, entry: entry)
      } catch {
        slot.destroy()
        throw error
      }
    }
  }

  /// The first stage. Returns what `Construction.didInitialise` does.
  func initialise(into slot: Slot) throws -> Int? {
    try construction.willBegin()
    if builder.session.value.isReadOnly && !service.value.isView { throw builder.errors.closed() }
    try builder.callInitialiser(of: service, into: slot)
    return construction.didInitialise(slot.loan)
  }

  /// Every stage after the first.
  func complete(_ value: Loan, entry: Int?) throws {
    do {
      defer { construction.didRunStages(ofEntry: entry) }
      for stage in service.value.stages {
        switch stage {
        case .initialiser: break
        case .afterInit(let index): try inject(index, into: value)
        case .startHook: preconditionFailure("a start hook was run without await")
        }
      }
    }
    try construction.didComplete(value)
  }

  func inject(_ index: Int, into value: Loan) throws {
    let outer: Session.Position = try builder.enter(service)
    defer { builder.session.value.position = outer }
    try service.value.injections[index].gather(from: builder) {
      try service.value.code.extras.injections[index].call(value, $0)
    }
  }

  /// Reports a build or a wait to the observer, if there is one.
  func observing(as kind: ContainerEvent.Kind = .build, _ body: () throws -> Void) throws {
    guard let span = ScopeSpan(in: builder.scope) else { return try body() }
    let thread: Local<ThreadBuilds> = builder.session.value.thread
    let earlier: Duration = thread.value.nestedTime
    thread.value.nestedTime = .zero
    var failure: (any Error)? = nil
    do { try body() } catch { failure = error }
    let duration: Duration = span.end(
      kind, of: service, in: construction.owner, excluding: thread.value.nestedTime, error: failure)
    thread.value.nestedTime = builder.session.value.position.depth == 0 ? .zero : earlier + duration
    if let failure { throw failure }
  }
}
