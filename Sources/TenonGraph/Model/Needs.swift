/// What building a node asks of the caller. Inlinable, because the container asks on every request.
@usableFromInline package struct Needs: OptionSet, Sendable, Hashable {
  @usableFromInline package let rawValue: UInt16

  @inlinable package init(rawValue: UInt16) { self.rawValue = rawValue }

  @inlinable package static var nothing: Needs { Needs(rawValue: 0) }
  /// Its value is not `Sendable` and stays on the main actor.
  @inlinable package static var confined: Needs { Needs(rawValue: 1 << 0) }
  /// Its own code runs on the main actor, or handles a confined value.
  @inlinable package static var ownMainActor: Needs { Needs(rawValue: 1 << 1) }
  /// Its own code is async, has a start hook, or runs on another actor.
  @inlinable package static var ownAwait: Needs { Needs(rawValue: 1 << 2) }
  /// `ownMainActor` holds for it, or for a transient node built with it.
  @inlinable package static var inlineMainActor: Needs { Needs(rawValue: 1 << 3) }
  /// `ownAwait` holds for it, or for a transient node built with it.
  @inlinable package static var inlineAwait: Needs { Needs(rawValue: 1 << 4) }
  /// `ownMainActor` holds for it, or for anything that it needs.
  @inlinable package static var anyMainActor: Needs { Needs(rawValue: 1 << 5) }
  /// `ownAwait` holds for it, or for anything that it needs.
  @inlinable package static var anyAwait: Needs { Needs(rawValue: 1 << 6) }
  /// Its value belongs to the one task that opened its scope.
  @inlinable package static var taskConfined: Needs { Needs(rawValue: 1 << 7) }
  /// It is, or takes, a `.perResolve()` value that is not `Sendable` and not confined. All that shares such a value
  /// has to be built in one synchronous piece.
  @inlinable package static var onePiece: Needs { Needs(rawValue: 1 << 8) }
  /// `anyMainActor`, `anyAwait` and `taskConfined`: a node with none of them can be built by any caller.
  @inlinable package static var anyDemand: Needs {
    Needs(rawValue: anyMainActor.rawValue | anyAwait.rawValue | taskConfined.rawValue)
  }

  // The generic versions of these are slow in a debug build, and so is an array literal.
  @inlinable package func union(_ other: Needs) -> Needs { Needs(rawValue: rawValue | other.rawValue) }
  @inlinable package func intersection(_ other: Needs) -> Needs { Needs(rawValue: rawValue & other.rawValue) }
  @inlinable package mutating func formUnion(_ other: Needs) { self = union(other) }
  @inlinable package var isEmpty: Bool { rawValue == 0 }
  @inlinable package func contains(_ other: Needs) -> Bool { rawValue & other.rawValue == other.rawValue }
  @inlinable package func isDisjoint(with other: Needs) -> Bool { rawValue & other.rawValue == 0 }
}
