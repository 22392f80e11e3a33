import TenonGraph

/// What happens around the stages of building one value, whichever builder runs them.
struct Construction {
  let service: ServiceRef
  /// The scope that declares the service.
  var owner: ScopeInstance { requester.scope.owner(of: service).object }
  private let requester: Requester

  init(of service: ServiceRef, for requester: Requester) {
    (self.service, self.requester) = (service, requester)
  }

  private var site: CallSite { requester.site }

  /// Before anything is built for it.
  func willBegin() throws {
    guard service.value.isRefused,
      let refusal = AccessRule.refusal(inTestOf: service.value.node, at: site.location)
    else { return }
    throw owner.plan.object.names.error(refusal)
  }

  func didInitialise(_ value: Loan) {
    guard owner.family.object.isWatched.isSet else { return }
    for watch in owner.family.object.watches.withLock({ $0 }) { watch.note(value, of: service, in: owner) }
  }

  /// Every stage has run.
  func didComplete(_ value: Loan) throws {
    if service.value.checksConformance { try checkConformance(of: value) }
  }

  /// The stages are over. A value whose initialiser has returned is closed with its scope, even if a later one failed.
  func oweHooks(to value: Box, batch: @autoclosure () -> Int?) -> HookLedger.Entry? {
    service.value.hasEndingHooks ? owner.oweHooks(to: value, of: service, batch: batch()) : nil
  }

  /// The value is about to be handed out.
  func beginRuns(of entry: HookLedger.Entry?) {
    guard let entry, service.value.hasRunHooks else { return }
    RunningWork(scope: owner).beginOrHold(entry, isDetached: Ref(owner).outlivesCaller(requester.scope))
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
