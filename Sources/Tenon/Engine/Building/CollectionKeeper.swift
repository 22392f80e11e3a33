/// Makes a collection that is the same each time, and has its scope keep it.
struct CollectionKeeper {
  let builder: Builder
  let form: Ref<Form>

  @inline(never) func fill(_ slot: Slot) throws {
    guard let kept = self.form.object.kept else { preconditionFailure("only a kept collection has a keeper") }
    let session: Local<Session> = builder.session
    // A handle belongs to the scope that it is made in, and to whatever kept service it is made for.
    var handle: Handle? = kept.hasHandles ? builder.makeHandle() : nil
    let isKept: Bool =
      !session.value.isLate && handle.map { $0.tether == nil && builder.scope.level == kept.level } != false
    if isKept, let loan = kept.place.loan { return loan.copy(to: slot) }
    let form: Form = self.form.object
    let top: ScopeInstance? = isKept ? builder.scope.chain.first { $0.level == kept.level } : nil
    if let top, kept.hasHandles { handle = Handle(scope: Ref(top), keeper: Tether(owner: nil, in: top)) }
    do {
      session.value.thread.value.sharedHandle = handle
      defer { session.value.thread.value.sharedHandle = nil }
      try FormMaker.of(form).fill(slot, form, form.parts, builder)
    }
    // The members of an `.afterInit` loop may not have been published yet.
    guard let top, form.services.allSatisfy(builder.scope.isBuilt), !top.isDropped,
      OnceFlag(kept.place).take(for: session.value.thread.value.activity) == .taken
    else { return }
    let listed: Holders.LazyCell = Holders.LazyCell(
      cell: form.keptCell, place: kept.place, owner: nil, services: form.services)
    _ = top.withHolders { $0.add(listed) }
    slot.loan.copy(to: kept.place.slot)
    OnceFlag(kept.place).publish(isConfined: form.needs.contains(.confined))
  }
}
