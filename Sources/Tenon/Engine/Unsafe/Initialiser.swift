import TenonGraph

/// A user's function with its types, and its isolation, erased.
///
/// Generic code passes every argument and result by address, whatever its type. So a function that was received as
/// `(A, B) -> R` can be called through any type with as many parameters, and be lent values where they lie.
///
/// An `@isolated(any)` function cannot otherwise be called synchronously, nor be given a value that is not `Sendable`.
/// That is safe because the engine calls a synchronous one only on the actor recorded beside it, an async one moves
/// to its own actor, and the isolation rule has checked every value that is passed.
struct Initialiser: @unchecked Sendable {
  /// Any function, in a form whose context is retained and released.
  fileprivate struct Owned {
    let call: () -> Void
  }

  fileprivate struct General {
    let call: @Sendable (Slot, Arguments) throws -> Void
  }

  fileprivate struct GeneralAsync {
    let call: @concurrent @Sendable (Slot, Arguments) async throws -> Void
  }

  /// The same function, without a hold on its context. It is valid while the `Initialiser` lives.
  struct Unowned: @unchecked Sendable {
    private let words: (UInt, UInt)
    /// Negative for a general function.
    fileprivate let arity: Int

    fileprivate init(_ initialiser: Initialiser) {
      words = unsafeBitCast(initialiser.function, to: (UInt, UInt).self)
      arity = initialiser.arity
    }
  }

  private let function: Owned
  private let arity: Int

  /// `function` is a struct around one function that is generic in its result and in each of its `arity` parameters,
  /// and throws any error. It is inlined so that no metadata is made for that struct, which is slow.
  @_transparent init<Function>(erasing function: Function, arity: Int) {
    self.init(unsafeBitCast(function, to: Owned.self), arity: arity)
  }

  /// A function that takes its own arguments, and fills the slot.
  init(_ call: @escaping @Sendable (Slot, Arguments) throws -> Void) {
    self.init(unsafeBitCast(General(call: call), to: Owned.self), arity: -1)
  }

  init(awaiting call: @escaping @concurrent @Sendable (Slot, Arguments) async throws -> Void) {
    self.init(unsafeBitCast(GeneralAsync(call: call), to: Owned.self), arity: -1)
  }

  fileprivate init(_ function: Owned, arity: Int) {
    assert(arity <= FixedArity.most, "too many parameters to lend")
    self.function = function
    self.arity = arity
  }

  var unowned: Unowned { Unowned(self) }
}

/// An initialiser, with what its type said about it.
@usableFromInline struct ErasedFunction {
  let initialiser: Initialiser
  let actor: (any Actor)?
  let parameters: [TypeID]

  init(_ initialiser: Initialiser, on actor: (any Actor)?, taking parameters: [TypeID]) {
    self.initialiser = initialiser
    self.actor = actor
    self.parameters = parameters
  }
}

extension Pinned<Initialiser.Unowned> {
  /// Calls a synchronous initialiser.
  @inline(__always) func call(_ arguments: Arguments, into slot: Slot) throws {
    guard value.arity >= 0 else {
      return try unsafelyRebound(to: Initialiser.General.self).pointee.call(slot, arguments)
    }
    func open<Result>(_ type: Result.Type) throws {
      try FixedArity.call(self, arity: value.arity, returning: type, arguments, into: slot)
    }
    if slot.type.isClass { try open(AnyObject.self) } else { try _openExistential(slot.type.type, do: open) }
  }

  /// Calls an async initialiser.
  @inline(__always) nonisolated(nonsending) func callAsync(_ arguments: Arguments, into slot: Slot)
    async throws
  {
    defer { stayOnActor() }
    guard value.arity >= 0 else {
      return try await unsafelyRebound(to: Initialiser.GeneralAsync.self).pointee.call(slot, arguments)
    }
    let type: any Any.Type = slot.type.type
    try await FixedArity.callAsync(self, arity: value.arity, returning: type, arguments, into: slot)
  }
}

/// Stands for a value of any type. It is passed by address, and the compiler cannot copy it.
struct Lent: ~Copyable {
  private let contents: Any
}

extension Arguments {
  subscript(lent position: Int) -> UnsafePointer<Lent> {
    self[position].address.assumingMemoryBound(to: Lent.self)
  }
}
