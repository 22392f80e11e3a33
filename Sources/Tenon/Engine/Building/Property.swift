import TenonGraph

/// What an `@Injected` property asks for, and of which scope.
struct Property: Sendable {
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

  enum Source: Sendable {
    case bound(Handle)
    /// None was current when its owner was made, so it takes whichever is the default at its first read.
    case later(@Sendable () -> Handle?)
  }

  var key: KeyName? = nil
  var projection: Projection? = nil
  let isSendable: Bool
  var isOptional: Bool = false
  var container: Source = .later { nil }
  /// The service whose initialiser made its owner.
  var madeFor: ServiceRef? = nil
  private(set) var claim: Claim? = nil

  init(key: KeyName? = nil, projection: Projection? = nil, isSendable: Bool, isOptional: Bool = false) {
    (self.key, self.projection, self.isSendable, self.isOptional) = (key, projection, isSendable, isOptional)
  }

  /// Its owner may outlive the scope. So it takes a value that is ready for anyone, and otherwise claims what it needs.
  @inline(__always) consuming func makeValue(of type: ValueType, at site: CallSite) -> LazyValue {
    guard case .bound(let handle) = container else { return LazyValue(of: type.type, .property(self)) }
    // A kept service must not hold what it has not read, which could be a loop.
    if key == nil, projection == nil, madeFor == nil || handle.tether == nil,
      let service = Lookup(scope: handle.scope).plainService(type.type),
      service.value.needs.isDisjoint(with: .anyDemand), !service.value.isGuarded,
      let pass = handle.scope.takePass(stripe: ThreadBuilds.all.current.value.stripe)
    {
      defer { handle.scope.giveBack(pass) }
      if let value = handle.scope.place(of: service)?.loan {
        Requester.Origin(handle, madeFor: madeFor).didGet(.service(service))
        return LazyValue(value, of: self)
      }
    }
    claim = Claim(to: (try? source(of: type, in: handle, at: site))?.services ?? [], through: handle)
    return LazyValue(of: type.type, .property(self))
  }

  func source(of type: ValueType, in handle: Handle, at site: CallSite) throws -> ArgumentSource {
    try Lookup(scope: handle.scope).source(
      for: (projection?.root ?? type).type, key: key, allowsNil: isOptional, at: site)
  }

  func container(for type: ValueType, at site: CallSite) throws -> Handle {
    switch container {
    case .bound(let handle): return handle
    case .later(let find):
      if let handle = find() { return handle }
      let name: String = RuntimeTypes().name(of: TypeID((projection?.root ?? type).type))
      let problem: Diagnostic = Diagnostic(
        .noContainer, "no container was current when the owner of this @Injected '\(name)' was created",
        at: site.location, notes: ["there is no default container either"],
        fix: "create it inside withCurrent, give the app a default container, or assign the property")
      throw WiringError([problem])
    }
  }
}
