/// What building a node asks of the caller. Inlinable, because the container asks on every request.
@usableFromInline package struct Needs: OptionSet, Sendable, Hashable {
  @usableFromInline package let rawValue: UInt8

  @inlinable package init(rawValue: UInt8) { self.rawValue = rawValue }

  /// Its value is not `Sendable` and stays on the main actor.
  @inlinable package static var confined: Needs { Needs(rawValue: 1 << 0) }
  /// Its own code runs on the main actor, or handles a confined value.
  @inlinable package static var ownMainActor: Needs { Needs(rawValue: 1 << 1) }
  /// Its own code is async, has a start hook, or runs on another actor.
  @inlinable package static var ownAwait: Needs { Needs(rawValue: 1 << 2) }
  /// `ownMainActor` holds for it, or for an unshared node built with it.
  @inlinable package static var inlineMainActor: Needs { Needs(rawValue: 1 << 3) }
  /// `ownAwait` holds for it, or for an unshared node built with it.
  @inlinable package static var inlineAwait: Needs { Needs(rawValue: 1 << 4) }
  /// `ownMainActor` holds for it, or for anything that it needs.
  @inlinable package static var anyMainActor: Needs { Needs(rawValue: 1 << 5) }
  /// `ownAwait` holds for it, or for anything that it needs.
  @inlinable package static var anyAwait: Needs { Needs(rawValue: 1 << 6) }
  /// `anyMainActor` and `anyAwait`: a node with neither can be built by any caller.
  @inlinable package static var anyDemand: Needs {
    Needs(rawValue: anyMainActor.rawValue | anyAwait.rawValue)
  }

  // The generic versions of these are slow in a debug build.
  @inlinable package var isEmpty: Bool { rawValue == 0 }
  @inlinable package func contains(_ other: Needs) -> Bool { rawValue & other.rawValue == other.rawValue }
  @inlinable package func isDisjoint(with other: Needs) -> Bool { rawValue & other.rawValue == 0 }
}
