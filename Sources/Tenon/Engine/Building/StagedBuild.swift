import TenonGraph

/// Runs the synchronous stages of a value that needs more than one plain call.
struct StagedBuild {
  let builder: Builder
  let service: ServiceRef

  var construction: Construction { Construction(of: service, for: builder.session.value.requester) }

  func oweHooks(to value: Box) -> HookLedger.Entry? {
    construction.oweHooks(to: value, batch: builder.session.value.inputs.request?.object.batch)
  }

  @inline(never) func run(into slot: Slot) throws {
    try observing {
      try initialise(into: slot)
      let copy: Box? =
        service.value.hasEndingHooks ? Box(copying: slot.loan, isConfined: service.value.isConfined) : nil
      do {
        try complete(slot.loan)
      } catch {
        _ = copy.map(oweHooks)
        slot.destroy()
        throw error
      }
      construction.beginRuns(of: copy.flatMap(oweHooks))
    }
  }

  /// The first stage.
  func initialise(into slot: Slot) throws {
    try construction.willBegin()
    if builder.session.value.isLate && !isAllowedLate {
      throw builder.errors.closed(isForProperty: builder.session.value.requester.isClaimed)
    }
    if service.value.needs.contains(.ownAwait) { throw Access.needsAwait(service, errors: builder.errors) }
    try builder.callInitialiser(of: service, into: slot)
    construction.didInitialise(slot.loan)
  }

  /// Every stage after the first.
  func complete(_ value: Loan) throws {
    guard !service.value.injections.isEmpty else { return try construction.didComplete(value) }
    let outer: Session.Position = try builder.enter(service)
    defer { builder.session.value.position = outer }
    for (index, frame) in service.value.injections.enumerated() {
      try frame.gather(from: builder) { try service.value.code.extras.injections[index].call(value, $0) }
    }
    try construction.didComplete(value)
  }

  /// A closed scope still builds for an unread property, unless the value would be owed a hook, or is the seed.
  private var isAllowedLate: Bool {
    guard builder.session.value.requester.isClaimed else { return service.value.isView }
    return !construction.owner.isSealed
      || !(service.value.hasEndingHooks || service.value.needs.contains(.ownAwait)
        || service.value.node.declaration.kind == .seed)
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
