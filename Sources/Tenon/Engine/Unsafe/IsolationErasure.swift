import TenonGraph

// Erases the functions that have any number of parameters. A function of a pack can be bit-cast only inside a struct.
// `Initialiser` says why losing the isolation is safe. Each call gets copies of its arguments, since the compiler
// lets an `inout` parameter into a pack.

private struct Isolated<Result, E: Error, each D> {
  let call: @isolated(any) (repeat each D) throws(E) -> Result
}

private struct Plain<Result, E: Error, each D>: Sendable {
  let call: @Sendable (repeat each D) throws(E) -> Result
}

private struct IsolatedAsync<Result, E: Error, each D> {
  let call: @isolated(any) (repeat each D) async throws(E) -> Result
}

private struct PlainAsync<Result, E: Error, each D>: Sendable {
  let call: @concurrent @Sendable (repeat each D) async throws(E) -> Result
}

private struct IsolatedInjection<Service, E: Error, each D> {
  let call: @isolated(any) @Sendable (Service, repeat each D) throws(E) -> Void
}

private struct PlainInjection<Service, E: Error, each D>: Sendable {
  let call: @Sendable (Service, repeat each D) throws(E) -> Void
}

private struct IsolatedVariadic<Result, Element> {
  let call: @isolated(any) (Element...) throws -> Result
}

private struct IsolatedWithArray<Result, Element> {
  let call: @isolated(any) ([Element]) throws -> Result
}

extension ErasedFunction {
  /// A variadic parameter is passed as an array, so it is filled as one.
  @usableFromInline init<Result, Element>(
    variadic make: @escaping @isolated(any) (Element...) throws -> Result
  ) {
    self.init(
      sync1: unsafeBitCast(IsolatedVariadic(call: make), to: IsolatedWithArray<Result, Element>.self).call)
  }

  @usableFromInline init<Result, E, each D>(
    copyingFor make: @escaping @isolated(any) (repeat each D) throws(E) -> Result
  ) {
    let plain: Plain<Result, E, repeat each D> = unsafeBitCast(
      Isolated<Result, E, repeat each D>(call: make), to: Plain<Result, E, repeat each D>.self)
    let initialiser: Initialiser = Initialiser { slot, arguments in
      var rest: Arguments = arguments
      slot.store(try plain.call(repeat rest.removeFirst().value(as: (each D).self)))
    }
    self.init(initialiser, on: make.isolation, taking: TypeID.all(Types<repeat each D>()))
  }

  @usableFromInline init<Result, E, each D>(
    copyingForAsync make: @escaping @isolated(any) (repeat each D) async throws(E) -> Result
  ) {
    self.init(
      unsafeBitCast(
        IsolatedAsync<Result, E, repeat each D>(call: make), to: PlainAsync<Result, E, repeat each D>.self),
      on: make.isolation)
  }

  @usableFromInline init<Result, E, each D>(
    copyingForConcurrent make: @escaping @concurrent @Sendable (repeat each D) async throws(E) -> Result
  ) {
    self.init(PlainAsync<Result, E, repeat each D>(call: make), on: nil)
  }

  private init<Result, E, each D>(_ plain: PlainAsync<Result, E, repeat each D>, on actor: (any Actor)?) {
    let initialiser: Initialiser = Initialiser(awaiting: { slot, arguments in
      var rest: Arguments = arguments
      slot.store(try await plain.call(repeat rest.removeFirst().value(as: (each D).self)))
    })
    self.init(initialiser, on: actor, taking: TypeID.all(Types<repeat each D>()))
  }
}

/// An `.afterInit` closure, to be called on its actor.
struct Injection: Sendable {
  let actor: (any Actor)?
  let call: @Sendable (Loan, Arguments) throws -> Void

  init<Service, E, each D>(
    _ inject: @escaping @isolated(any) @Sendable (Service, repeat each D) throws(E) -> Void
  ) {
    let plain: PlainInjection<Service, E, repeat each D> = unsafeBitCast(
      IsolatedInjection<Service, E, repeat each D>(call: inject),
      to: PlainInjection<Service, E, repeat each D>.self)
    actor = inject.isolation
    call = { value, arguments in
      var rest: Arguments = arguments
      try plain.call(value.value(as: Service.self), repeat rest.removeFirst().value(as: (each D).self))
    }
  }
}
