/// A synchronous function without its isolation, on its way to becoming a `Blueprint.Make`.
///
/// Calling a function with a pack copies the arguments into a tuple, whose metadata the runtime looks up each time.
/// So up to six parameters are opened one by one, and lent where they are: the compiler cannot copy what may be
/// `~Copyable`. Each cast only spells out the pack, and so is to the type that the value already has.
struct Plain<Result, E: Error, each D>: Sendable {
  let call: @Sendable (repeat each D) throws(E) -> Result

  func erased(_ parameters: [TypeID]) -> Blueprint.Make {
    func type(_ position: Int) -> Any.Type { ValueType(parameters[position]).type }
    switch parameters.count {
    case 0:
      let call: @Sendable () throws(E) -> Result = unsafeBitCast(self, to: Plain<Result, E>.self).call
      return { memory, _ in memory.store(try call()) }
    case 1: return open(type(0))
    case 2: return open(type(0), type(1))
    case 3: return open(type(0), type(1), type(2))
    case 4: return open(type(0), type(1), type(2), type(3))
    case 5: return open(type(0), type(1), type(2), type(3), type(4))
    case 6: return open(type(0), type(1), type(2), type(3), type(4), type(5))
    default:
      return { memory, arguments in
        var rest: Addresses = arguments
        memory.store(try call(repeat rest.take((each D).self)))
      }
    }
  }

  private func open<A>(_: A.Type) -> Blueprint.Make {
    lending(unsafeBitCast(self, to: Plain<Result, E, A>.self).call as @Sendable (A) throws(E) -> Result)
  }

  private func open<A, B>(_: A.Type, _: B.Type) -> Blueprint.Make {
    lending(unsafeBitCast(self, to: Plain<Result, E, A, B>.self).call as @Sendable (A, B) throws(E) -> Result)
  }

  private func open<A, B, C>(_: A.Type, _: B.Type, _: C.Type) -> Blueprint.Make {
    lending(
      unsafeBitCast(self, to: Plain<Result, E, A, B, C>.self).call as @Sendable (A, B, C) throws(E) -> Result)
  }

  private func open<A, B, C, F>(_: A.Type, _: B.Type, _: C.Type, _: F.Type) -> Blueprint.Make {
    lending(
      unsafeBitCast(self, to: Plain<Result, E, A, B, C, F>.self).call
        as @Sendable (A, B, C, F) throws(E) -> Result)
  }

  private func open<A, B, C, F, G>(_: A.Type, _: B.Type, _: C.Type, _: F.Type, _: G.Type) -> Blueprint.Make {
    lending(
      unsafeBitCast(self, to: Plain<Result, E, A, B, C, F, G>.self).call
        as @Sendable (A, B, C, F, G) throws(E) -> Result)
  }

  private func open<A, B, C, F, G, H>(_: A.Type, _: B.Type, _: C.Type, _: F.Type, _: G.Type, _: H.Type)
    -> Blueprint.Make
  {
    lending(
      unsafeBitCast(self, to: Plain<Result, E, A, B, C, F, G, H>.self).call
        as @Sendable (A, B, C, F, G, H) throws(E) -> Result)
  }
}

private func lending<Result, E, A: ~Copyable>(_ call: @escaping @Sendable (borrowing A) throws(E) -> Result)
  -> Blueprint.Make
{
  { memory, at in memory.store(try call(at[0, A.self].pointee)) }
}

private func lending<Result, E, A: ~Copyable, B: ~Copyable>(
  _ call: @escaping @Sendable (borrowing A, borrowing B) throws(E) -> Result
) -> Blueprint.Make {
  { memory, at in memory.store(try call(at[0, A.self].pointee, at[1, B.self].pointee)) }
}

private func lending<Result, E, A: ~Copyable, B: ~Copyable, C: ~Copyable>(
  _ call: @escaping @Sendable (borrowing A, borrowing B, borrowing C) throws(E) -> Result
) -> Blueprint.Make {
  { memory, at in memory.store(try call(at[0, A.self].pointee, at[1, B.self].pointee, at[2, C.self].pointee))
  }
}

private func lending<Result, E, A: ~Copyable, B: ~Copyable, C: ~Copyable, F: ~Copyable>(
  _ call: @escaping @Sendable (borrowing A, borrowing B, borrowing C, borrowing F) throws(E) -> Result
) -> Blueprint.Make {
  { memory, at in
    memory.store(
      try call(at[0, A.self].pointee, at[1, B.self].pointee, at[2, C.self].pointee, at[3, F.self].pointee))
  }
}

private func lending<Result, E, A: ~Copyable, B: ~Copyable, C: ~Copyable, F: ~Copyable, G: ~Copyable>(
  _ call:
    @escaping @Sendable (borrowing A, borrowing B, borrowing C, borrowing F, borrowing G) throws(E) -> Result
) -> Blueprint.Make {
  { memory, at in
    memory.store(
      try call(
        at[0, A.self].pointee, at[1, B.self].pointee, at[2, C.self].pointee, at[3, F.self].pointee,
        at[4, G.self].pointee))
  }
}

private func lending<
  Result, E, A: ~Copyable, B: ~Copyable, C: ~Copyable, F: ~Copyable, G: ~Copyable, H: ~Copyable
>(
  _ call:
    @escaping @Sendable (borrowing A, borrowing B, borrowing C, borrowing F, borrowing G, borrowing H)
    throws(E) -> Result
) -> Blueprint.Make {
  { memory, at in
    memory.store(
      try call(
        at[0, A.self].pointee, at[1, B.self].pointee, at[2, C.self].pointee, at[3, F.self].pointee,
        at[4, G.self].pointee, at[5, H.self].pointee))
  }
}
