// Written by .ci/tools/write_initialisers.py. Change that script, and not this file.

/// Calls an erased function through a type with as many parameters. `Initialiser` says why that works.
enum FixedArity {
  static var most: Int { 12 }

  @inline(__always) static func call<Result>(
    _ function: Pinned<Initialiser.Unowned>, arity: Int, returning _: Result.Type, _ given: Arguments,
    into slot: Slot
  ) throws {
    let result: UnsafeMutablePointer<Result> = slot.pointer(to: Result.self)
    switch arity {
    case 0: try function.unsafelyRebound(to: Sync0<Result>.self).pointee.call(given, result)
    case 1: try function.unsafelyRebound(to: Sync1<Result>.self).pointee.call(given, result)
    case 2: try function.unsafelyRebound(to: Sync2<Result>.self).pointee.call(given, result)
    case 3: try function.unsafelyRebound(to: Sync3<Result>.self).pointee.call(given, result)
    case 4: try function.unsafelyRebound(to: Sync4<Result>.self).pointee.call(given, result)
    case 5: try function.unsafelyRebound(to: Sync5<Result>.self).pointee.call(given, result)
    case 6: try function.unsafelyRebound(to: Sync6<Result>.self).pointee.call(given, result)
    case 7: try function.unsafelyRebound(to: Sync7<Result>.self).pointee.call(given, result)
    case 8: try function.unsafelyRebound(to: Sync8<Result>.self).pointee.call(given, result)
    case 9: try function.unsafelyRebound(to: Sync9<Result>.self).pointee.call(given, result)
    case 10: try function.unsafelyRebound(to: Sync10<Result>.self).pointee.call(given, result)
    case 11: try function.unsafelyRebound(to: Sync11<Result>.self).pointee.call(given, result)
    case 12: try function.unsafelyRebound(to: Sync12<Result>.self).pointee.call(given, result)
    default: preconditionFailure("too many parameters to lend")
    }
  }

  @concurrent static func callAsync<Result>(
    _ function: Pinned<Initialiser.Unowned>, arity: Int, returning _: Result.Type, _ given: Arguments,
    into slot: Slot
  ) async throws {
    let result: UnsafeMutablePointer<Result> = slot.pointer(to: Result.self)
    let value: Result =
      switch arity {
      case 1: try await function.unsafelyRebound(to: Async1<Result>.self).pointee.call(given[lent: 0].pointee)
      case 2:
        try await function.unsafelyRebound(to: Async2<Result>.self).pointee.call(
          given[lent: 0].pointee, given[lent: 1].pointee)
      case 3:
        try await function.unsafelyRebound(to: Async3<Result>.self).pointee.call(
          given[lent: 0].pointee, given[lent: 1].pointee, given[lent: 2].pointee)
      case 4:
        try await function.unsafelyRebound(to: Async4<Result>.self).pointee.call(
          given[lent: 0].pointee, given[lent: 1].pointee, given[lent: 2].pointee, given[lent: 3].pointee)
      case 5:
        try await function.unsafelyRebound(to: Async5<Result>.self).pointee.call(
          given[lent: 0].pointee, given[lent: 1].pointee, given[lent: 2].pointee, given[lent: 3].pointee,
          given[lent: 4].pointee)
      case 6:
        try await function.unsafelyRebound(to: Async6<Result>.self).pointee.call(
          given[lent: 0].pointee, given[lent: 1].pointee, given[lent: 2].pointee, given[lent: 3].pointee,
          given[lent: 4].pointee, given[lent: 5].pointee)
      case 7:
        try await function.unsafelyRebound(to: Async7<Result>.self).pointee.call(
          given[lent: 0].pointee, given[lent: 1].pointee, given[lent: 2].pointee, given[lent: 3].pointee,
          given[lent: 4].pointee, given[lent: 5].pointee, given[lent: 6].pointee)
      case 8:
        try await function.unsafelyRebound(to: Async8<Result>.self).pointee.call(
          given[lent: 0].pointee, given[lent: 1].pointee, given[lent: 2].pointee, given[lent: 3].pointee,
          given[lent: 4].pointee, given[lent: 5].pointee, given[lent: 6].pointee, given[lent: 7].pointee)
      case 9:
        try await function.unsafelyRebound(to: Async9<Result>.self).pointee.call(
          given[lent: 0].pointee, given[lent: 1].pointee, given[lent: 2].pointee, given[lent: 3].pointee,
          given[lent: 4].pointee, given[lent: 5].pointee, given[lent: 6].pointee, given[lent: 7].pointee,
          given[lent: 8].pointee)
      case 10:
        try await function.unsafelyRebound(to: Async10<Result>.self).pointee.call(
          given[lent: 0].pointee, given[lent: 1].pointee, given[lent: 2].pointee, given[lent: 3].pointee,
          given[lent: 4].pointee, given[lent: 5].pointee, given[lent: 6].pointee, given[lent: 7].pointee,
          given[lent: 8].pointee, given[lent: 9].pointee)
      case 11:
        try await function.unsafelyRebound(to: Async11<Result>.self).pointee.call(
          given[lent: 0].pointee, given[lent: 1].pointee, given[lent: 2].pointee, given[lent: 3].pointee,
          given[lent: 4].pointee, given[lent: 5].pointee, given[lent: 6].pointee, given[lent: 7].pointee,
          given[lent: 8].pointee, given[lent: 9].pointee, given[lent: 10].pointee)
      case 12:
        try await function.unsafelyRebound(to: Async12<Result>.self).pointee.call(
          given[lent: 0].pointee, given[lent: 1].pointee, given[lent: 2].pointee, given[lent: 3].pointee,
          given[lent: 4].pointee, given[lent: 5].pointee, given[lent: 6].pointee, given[lent: 7].pointee,
          given[lent: 8].pointee, given[lent: 9].pointee, given[lent: 10].pointee, given[lent: 11].pointee)
      default: preconditionFailure("too many parameters to lend")
      }
    result.initialize(to: value)
  }
}

// A `call` that is inlined would count a reference to its function, on which threads would contend.
private struct Sync0<Result>: ~Copyable {
  let function: () throws -> Result

  @inline(never) func call(_ given: Arguments, _ result: UnsafeMutablePointer<Result>) throws {
    result.initialize(to: try function())
  }
}

private struct Sync1<Result>: ~Copyable {
  let function: (borrowing Lent) throws -> Result

  @inline(never) func call(_ given: Arguments, _ result: UnsafeMutablePointer<Result>) throws {
    result.initialize(to: try function(given[lent: 0].pointee))
  }
}

private struct Async1<Result>: ~Copyable { let call: @concurrent (borrowing Lent) async throws -> Result }

private struct Sync2<Result>: ~Copyable {
  let function: (borrowing Lent, borrowing Lent) throws -> Result

  @inline(never) func call(_ given: Arguments, _ result: UnsafeMutablePointer<Result>) throws {
    result.initialize(to: try function(given[lent: 0].pointee, given[lent: 1].pointee))
  }
}

private struct Async2<Result>: ~Copyable {
  let call: @concurrent (borrowing Lent, borrowing Lent) async throws -> Result
}

private struct Sync3<Result>: ~Copyable {
  let function: (borrowing Lent, borrowing Lent, borrowing Lent) throws -> Result

  @inline(never) func call(_ given: Arguments, _ result: UnsafeMutablePointer<Result>) throws {
    result.initialize(
      to: try function(given[lent: 0].pointee, given[lent: 1].pointee, given[lent: 2].pointee))
  }
}

private struct Async3<Result>: ~Copyable {
  let call: @concurrent (borrowing Lent, borrowing Lent, borrowing Lent) async throws -> Result
}

private struct Sync4<Result>: ~Copyable {
  let function: (borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent) throws -> Result

  @inline(never) func call(_ given: Arguments, _ result: UnsafeMutablePointer<Result>) throws {
    result.initialize(
      to: try function(
        given[lent: 0].pointee, given[lent: 1].pointee, given[lent: 2].pointee, given[lent: 3].pointee))
  }
}

private struct Async4<Result>: ~Copyable {
  let call:
    @concurrent (borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent) async throws -> Result
}

private struct Sync5<Result>: ~Copyable {
  let function:
    (borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent) throws -> Result

  @inline(never) func call(_ given: Arguments, _ result: UnsafeMutablePointer<Result>) throws {
    result.initialize(
      to: try function(
        given[lent: 0].pointee, given[lent: 1].pointee, given[lent: 2].pointee, given[lent: 3].pointee,
        given[lent: 4].pointee))
  }
}

private struct Async5<Result>: ~Copyable {
  let call:
    @concurrent (borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent) async throws
      -> Result
}

private struct Sync6<Result>: ~Copyable {
  let function:
    (borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent) throws ->
      Result

  @inline(never) func call(_ given: Arguments, _ result: UnsafeMutablePointer<Result>) throws {
    result.initialize(
      to: try function(
        given[lent: 0].pointee, given[lent: 1].pointee, given[lent: 2].pointee, given[lent: 3].pointee,
        given[lent: 4].pointee, given[lent: 5].pointee))
  }
}

private struct Async6<Result>: ~Copyable {
  let call:
    @concurrent (
      borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent
    ) async throws -> Result
}

private struct Sync7<Result>: ~Copyable {
  let function:
    (
      borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent,
      borrowing Lent
    ) throws -> Result

  @inline(never) func call(_ given: Arguments, _ result: UnsafeMutablePointer<Result>) throws {
    result.initialize(
      to: try function(
        given[lent: 0].pointee, given[lent: 1].pointee, given[lent: 2].pointee, given[lent: 3].pointee,
        given[lent: 4].pointee, given[lent: 5].pointee, given[lent: 6].pointee))
  }
}

private struct Async7<Result>: ~Copyable {
  let call:
    @concurrent (
      borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent,
      borrowing Lent
    ) async throws -> Result
}

private struct Sync8<Result>: ~Copyable {
  let function:
    (
      borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent,
      borrowing Lent, borrowing Lent
    ) throws -> Result

  @inline(never) func call(_ given: Arguments, _ result: UnsafeMutablePointer<Result>) throws {
    result.initialize(
      to: try function(
        given[lent: 0].pointee, given[lent: 1].pointee, given[lent: 2].pointee, given[lent: 3].pointee,
        given[lent: 4].pointee, given[lent: 5].pointee, given[lent: 6].pointee, given[lent: 7].pointee))
  }
}

private struct Async8<Result>: ~Copyable {
  let call:
    @concurrent (
      borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent,
      borrowing Lent, borrowing Lent
    ) async throws -> Result
}

private struct Sync9<Result>: ~Copyable {
  let function:
    (
      borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent,
      borrowing Lent, borrowing Lent, borrowing Lent
    ) throws -> Result

  @inline(never) func call(_ given: Arguments, _ result: UnsafeMutablePointer<Result>) throws {
    result.initialize(
      to: try function(
        given[lent: 0].pointee, given[lent: 1].pointee, given[lent: 2].pointee, given[lent: 3].pointee,
        given[lent: 4].pointee, given[lent: 5].pointee, given[lent: 6].pointee, given[lent: 7].pointee,
        given[lent: 8].pointee))
  }
}

private struct Async9<Result>: ~Copyable {
  let call:
    @concurrent (
      borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent,
      borrowing Lent, borrowing Lent, borrowing Lent
    ) async throws -> Result
}

private struct Sync10<Result>: ~Copyable {
  let function:
    (
      borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent,
      borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent
    ) throws -> Result

  @inline(never) func call(_ given: Arguments, _ result: UnsafeMutablePointer<Result>) throws {
    result.initialize(
      to: try function(
        given[lent: 0].pointee, given[lent: 1].pointee, given[lent: 2].pointee, given[lent: 3].pointee,
        given[lent: 4].pointee, given[lent: 5].pointee, given[lent: 6].pointee, given[lent: 7].pointee,
        given[lent: 8].pointee, given[lent: 9].pointee))
  }
}

private struct Async10<Result>: ~Copyable {
  let call:
    @concurrent (
      borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent,
      borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent
    ) async throws -> Result
}

private struct Sync11<Result>: ~Copyable {
  let function:
    (
      borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent,
      borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent
    ) throws -> Result

  @inline(never) func call(_ given: Arguments, _ result: UnsafeMutablePointer<Result>) throws {
    result.initialize(
      to: try function(
        given[lent: 0].pointee, given[lent: 1].pointee, given[lent: 2].pointee, given[lent: 3].pointee,
        given[lent: 4].pointee, given[lent: 5].pointee, given[lent: 6].pointee, given[lent: 7].pointee,
        given[lent: 8].pointee, given[lent: 9].pointee, given[lent: 10].pointee))
  }
}

private struct Async11<Result>: ~Copyable {
  let call:
    @concurrent (
      borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent,
      borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent
    ) async throws -> Result
}

private struct Sync12<Result>: ~Copyable {
  let function:
    (
      borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent,
      borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent
    ) throws -> Result

  @inline(never) func call(_ given: Arguments, _ result: UnsafeMutablePointer<Result>) throws {
    result.initialize(
      to: try function(
        given[lent: 0].pointee, given[lent: 1].pointee, given[lent: 2].pointee, given[lent: 3].pointee,
        given[lent: 4].pointee, given[lent: 5].pointee, given[lent: 6].pointee, given[lent: 7].pointee,
        given[lent: 8].pointee, given[lent: 9].pointee, given[lent: 10].pointee, given[lent: 11].pointee))
  }
}

private struct Async12<Result>: ~Copyable {
  let call:
    @concurrent (
      borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent,
      borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent, borrowing Lent
    ) async throws -> Result
}
