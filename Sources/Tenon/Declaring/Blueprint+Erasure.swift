// The one place where a function loses its isolation. An `@isolated(any)` function cannot be called synchronously,
// nor be given a value that is not Sendable, and a function of a pack cannot be bit-cast except inside a struct.
// The casts are safe because the engine calls a synchronous function only on the actor recorded beside it, an
// async one moves to its own actor, and the isolation rule has checked every value that is passed.

private struct Isolated<Result, E: Error, each D> {
  let call: @isolated(any) @Sendable (repeat each D) throws(E) -> Result

  var plain: Plain<Result, E, repeat each D> { unsafeBitCast(self, to: Plain<Result, E, repeat each D>.self) }
}

private struct IsolatedInjection<Service, E: Error, each D> {
  let call: @isolated(any) @Sendable (Service, repeat each D) throws(E) -> Void

  var plain: PlainInjection<Service, E, repeat each D> {
    unsafeBitCast(self, to: PlainInjection<Service, E, repeat each D>.self)
  }
}

private struct PlainInjection<Service, E: Error, each D>: Sendable {
  let call: @Sendable (Service, repeat each D) throws(E) -> Void
}

private struct IsolatedAsync<Result, E: Error, each D> {
  let call: @isolated(any) @Sendable (repeat each D) async throws(E) -> Result

  var plain: PlainAsync<Result, E, repeat each D> {
    unsafeBitCast(self, to: PlainAsync<Result, E, repeat each D>.self)
  }
}

private struct PlainAsync<Result, E: Error, each D>: Sendable {
  let call: @concurrent @Sendable (repeat each D) async throws(E) -> Result
}

extension Blueprint {
  static func calling<Service, E, each D>(
    _ make: @escaping @isolated(any) @Sendable (repeat each D) throws(E) -> Service, kind: Any.Type,
    isSendable: Bool, at site: CallSite
  ) -> Blueprint {
    let declaration: Declaration = Declaration(
      kind: kind, service: Service.self, parameters: TypeID.all(Types<repeat each D>()),
      actor: make.isolation,
      traits: isSendable ? [] : .notSendable, at: site)
    let plain: Plain<Service, E, repeat each D> = Isolated<Service, E, repeat each D>(call: make).plain
    return Blueprint(declaration, actor: make.isolation, make: plain.erased(declaration.parameters))
  }

  static func awaiting<Service, E, each D>(
    _ make: @escaping @isolated(any) @Sendable (repeat each D) async throws(E) -> Service, kind: Any.Type,
    isSendable: Bool, at site: CallSite
  ) -> Blueprint {
    let plain: PlainAsync<Service, E, repeat each D> = IsolatedAsync<Service, E, repeat each D>(call: make)
      .plain
    return awaiting(plain, on: make.isolation, kind: kind, isSendable: isSendable, at: site)
  }

  static func awaitingConcurrent<Service, E, each D>(
    _ make: @escaping @concurrent @Sendable (repeat each D) async throws(E) -> Service, kind: Any.Type,
    isSendable: Bool, at site: CallSite
  ) -> Blueprint {
    awaiting(
      PlainAsync<Service, E, repeat each D>(call: make), on: nil, kind: kind, isSendable: isSendable, at: site
    )
  }

  private static func awaiting<Service, E, each D>(
    _ make: PlainAsync<Service, E, repeat each D>, on actor: (any Actor)?, kind: Any.Type, isSendable: Bool,
    at site: CallSite
  ) -> Blueprint {
    let declaration: Declaration = Declaration(
      kind: kind, service: Service.self, parameters: TypeID.all(Types<repeat each D>()), actor: actor,
      traits: isSendable ? .async : [.async, .notSendable], at: site)
    let extras: Extras = Extras { memory, boxes in
      var rest: ArraySlice<Box> = boxes[...]
      memory.store(try await make.call(repeat rest.removeFirst().value(as: (each D).self)))
    }
    return Blueprint(declaration, extras: extras) { _, _ in
      preconditionFailure("an async build was run without await")
    }
  }

  static func holding<Service>(_ value: Service, traits: Declaration.Traits, at site: CallSite) -> Blueprint {
    let declaration: Declaration = Declaration(
      kind: RegistrationKind.Instance.self, service: Service.self, parameters: [], actor: nil, traits: traits,
      at: site)
    return Blueprint(declaration, copying: Box(value))
  }

  convenience init(_ declaration: Declaration, copying box: Box) {
    self.init(declaration, extras: Extras(isMadeElsewhere: true)) { memory, _ in box.copy(to: memory) }
  }

  func injecting<Service, E, each D>(
    _ inject: @escaping @isolated(any) @Sendable (Service, repeat each D) throws(E) -> Void
  ) -> Blueprint {
    let call: @Sendable (Service, repeat each D) throws(E) -> Void = IsolatedInjection<
      Service, E, repeat each D
    >(call: inject).plain.call
    return changed { declaration, extras in
      declaration.modifiers.injections.append(
        Modifiers.Injection(
          parameters: TypeID.all(Types<repeat each D>()), isolation: Isolation(inject.isolation)))
      extras.injections.append(
        Injection(actor: inject.isolation) { value, arguments in
          var rest: Addresses = arguments
          try call(value.value(as: Service.self), repeat rest.take((each D).self))
        })
    }
  }

  func starting<Service>(with hook: @escaping @isolated(any) @Sendable (Service) async throws -> Void)
    -> Blueprint
  {
    changed { declaration, extras in
      declaration.modifiers.startHooks.append(Isolation(hook.isolation))
      extras.startHooks.append(Self.erase(hook))
    }
  }

  func closing<Service>(with hook: @escaping @isolated(any) @Sendable (Service) async throws -> Void)
    -> Blueprint
  {
    closing(with: Self.erase(hook), on: hook.isolation)
  }

  func closing<Service>(
    withOutcome hook: @escaping @isolated(any) @Sendable (Service, (any Error)?) async throws -> Void
  ) -> Blueprint {
    let erased: Hook = Hook(takesOutcome: true) { box, outcome in
      nonisolated(unsafe) let value: Service = box.value()
      try await hook(value, outcome)
    }
    return closing(with: erased, on: hook.isolation)
  }

  private func closing(with hook: Hook, on actor: (any Actor)?) -> Blueprint {
    changed { declaration, extras in
      declaration.modifiers.closeHooks.append(Isolation(actor))
      extras.closeHooks.append(hook)
    }
  }

  private static func erase<Service>(
    _ hook: @escaping @isolated(any) @Sendable (Service) async throws -> Void
  ) -> Hook {
    Hook(takesOutcome: false) { box, _ in
      nonisolated(unsafe) let value: Service = box.value()
      try await hook(value)
    }
  }
}
