import TenonGraph

/// What an `@Injected` property that has no value yet asks for, and of which scope.
final class Property: Sendable {
  /// How it gets from a service to one of its members.
  final class Projection: Sendable {
    let root: ValueType
    /// The key path was formed on the main actor, and may lead through state that belongs to it.
    let needsMainActor: Bool
    let read: @Sendable (Loan, Slot) -> Void

    init(root: ValueType, needsMainActor: Bool, read: @escaping @Sendable (Loan, Slot) -> Void) {
      (self.root, self.needsMainActor, self.read) = (root, needsMainActor, read)
    }
  }

  /// What its declaration says.
  struct Wish: Sendable {
    var key: KeyName? = nil
    var projection: Projection? = nil
    let isSendable: Bool
    var isOptional: Bool = false

    func source(of type: ValueType, in handle: Handle, at site: CallSite) throws -> ArgumentSource {
      try Lookup(scope: handle.scope).source(
        for: (projection?.root ?? type).type, key: key, allowsNil: isOptional, at: site)
    }
  }

  let wish: Wish
  /// The service whose initialiser made its owner.
  let madeFor: ServiceRef?
  /// Its owner may outlive the scope, so the scope keeps what it needs.
  let claim: Claim?
  private let findContainer: @Sendable () -> Handle?

  init(_ wish: Wish, of type: ValueType, in handle: Handle, madeFor: ServiceRef?, at site: CallSite) {
    (self.wish, self.madeFor, findContainer) = (wish, madeFor, { handle })
    claim = Claim(to: (try? wish.source(of: type, in: handle, at: site))?.services ?? [], through: handle)
  }

  /// No container was current when its owner was made, so it looks for one at its first read.
  init(_ wish: Wish, findingContainer: @escaping @Sendable () -> Handle?) {
    (self.wish, madeFor, claim, findContainer) = (wish, nil, nil, findingContainer)
  }

  /// The value for a property with no key or key path, if that exists and anyone may have it.
  @inline(__always) static func readyValue(
    of type: ValueType, in handle: Handle, madeFor: ServiceRef?, isSendable: Bool
  ) -> LazyValue? {
    // A kept service must not hold what it has not read, which could be a loop.
    guard madeFor == nil || handle.tether == nil,
      let service = Lookup(scope: handle.scope).plainService(type.type),
      service.value.needs.isDisjoint(with: .anyDemand), !service.value.isGuarded,
      let pass = handle.scope.takePass()
    else { return nil }
    defer { handle.scope.giveBack(pass) }
    guard let value = handle.scope.place(of: service)?.loan else { return nil }
    Requester.Origin(handle, madeFor: madeFor).didGet(.service(service))
    return LazyValue(ready: value, isSendable: isSendable)
  }

  func container(for type: ValueType, at site: CallSite) throws -> Handle {
    if let handle = findContainer() { return handle }
    let name: String = RuntimeTypes().name(of: TypeID((wish.projection?.root ?? type).type))
    let problem: Diagnostic = Diagnostic(
      .noContainer, "no container was current when the owner of this @Injected '\(name)' was created",
      at: site.location, notes: ["there is no default container either"],
      fix: "create it inside withCurrent, give the app a default container, or assign the property")
    throw WiringError([problem])
  }
}
