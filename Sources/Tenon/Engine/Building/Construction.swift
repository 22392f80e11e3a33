import TenonGraph

/// What happens around the stages of building one value, whichever builder runs them.
struct Construction {
  let service: ServiceRef
  /// The scope that declares the service.
  var owner: ScopeInstance { @_transparent _read { yield ownerRef.object } }
  private let ownerRef: Ref<ScopeInstance>
  let site: CallSite
  private let batch: Int?

  init(of service: ServiceRef, from scope: ScopeInstance, batch: Int?, at site: CallSite) {
    self.service = service
    self.batch = batch
    self.site = site
    ownerRef = scope.owner(of: service)
  }

  /// Before anything is built for it.
  func willBegin() throws {
    guard service.value.isRefused,
      let refusal = AccessRule.refusal(inTestOf: service.value.node, at: site.location)
    else { return }
    throw owner.plan.object.names.error(refusal)
  }

  /// The initialiser has returned. From now on the value is closed with its scope, whatever becomes of the build.
  ///
  /// Returns its position in the scope's `HookLedger`, if it has one.
  func didInitialise(_ value: Loan) -> Int? {
    tellWatches(of: value)
    return service.value.hasEndingHooks
      ? oweHooks(to: Box(copying: value, isConfined: service.value.isConfined)) : nil
  }

  /// The same, for a value that is in a box already.
  func didInitialise(_ value: Box) -> Int? {
    value.lend(to: tellWatches)
    return service.value.hasEndingHooks ? oweHooks(to: value) : nil
  }

  /// The stages after the initialiser are over, even if one has failed. The value may hold whatever they built.
  func didRunStages(ofEntry position: Int?) {
    guard let position, service.value.stages.count > 1 else { return }
    owner.state.withLock { $0.work.hooks.dateAgain(position, clock: owner.family.object.clock.word) }
  }

  /// Every stage has run, and the value is about to be handed out.
  func didComplete(_ value: Loan) throws {
    if service.value.checksConformance { try checkConformance(of: value) }
    guard service.value.hasRunHooks else { return }
    for hook in service.value.code.extras.runHooks {
      RunningWork(service: service, owner: owner).begin(
        hook, with: Box(copying: value, isConfined: service.value.isConfined))
    }
  }

  @inline(__always) private func tellWatches(of value: Loan) {
    guard owner.family.object.isWatched.isSet else { return }
    for watch in owner.family.object.watches.withLock({ $0 }) { watch.note(value, of: service, in: owner) }
  }

  private func oweHooks(to value: Box) -> Int? {
    let family: Ref<Family> = owner.family
    if service.value.hasStopHooks { family.object.hasStopHooks.set() }
    var position: Int? = nil
    owner.state.withLock { state in
      position = state.work.hooks.add(value, of: service, batch: batch, clock: family.object.clock.word)
      return Transition(.hookOwed, in: &state, users: owner.users)
    }?.perform(on: owner)
    return position
  }

  /// A cast to a protocol fails, off the main actor, for a type that conforms to it only there.
  private func checkConformance(of value: Loan) throws {
    let contents: Any = value.erased
    let dynamicType: any Any.Type = type(of: contents)
    guard service.value.clearedType.peek() != TypeID(dynamicType).rawValue, !MainQueue.isCurrent else {
      return
    }
    func conforms<Service>(to _: Service.Type) -> Bool {
      func cast<Concrete>(from _: Concrete.Type) -> Bool {
        (contents as? Concrete).map { $0 is Service } ?? true
      }
      return _openExistential(dynamicType, do: cast)
    }
    guard _openExistential(value.type.type, do: conforms) else {
      throw owner.errors(at: site).error { AccessRule.isolatedConformance(of: service.value.node, at: $0) }
    }
    service.value.clearedType.store(TypeID(dynamicType).rawValue)
  }
}
