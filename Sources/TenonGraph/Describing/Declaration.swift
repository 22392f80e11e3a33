/// Where a piece of the user's code runs.
package enum Isolation: Sendable, Hashable {
  case nonisolated
  case mainActor
  case otherActor
  /// The source does not settle it. No rule fails because of it.
  case unknown
}

/// One registration as it was written, without its code.
@usableFromInline package struct Declaration: Sendable {
  package enum Kind: Sendable, Hashable {
    case singleton, scoped, transient, instance, alias, decorator
    /// The value that a scope is opened with. `Graph.scope(seed:in:at:)` declares it.
    case seed
    /// A value that `.using` reads from another service. Only the rules make one, from `Choice.derived`.
    case derived
  }

  @usableFromInline package struct Traits: OptionSet, Sendable, Hashable {
    @usableFromInline package let rawValue: UInt32

    @inlinable package init(rawValue: UInt32) { self.rawValue = rawValue }

    @inlinable package static var inCollection: Traits { Traits(rawValue: 1 << 0) }
    /// Has `.overriding()`.
    @inlinable package static var overriding: Traits { Traits(rawValue: 1 << 1) }
    /// Stands in a container's `overrides:`.
    @inlinable package static var inOverrides: Traits { Traits(rawValue: 1 << 2) }
    @inlinable package static var eager: Traits { Traits(rawValue: 1 << 3) }
    @inlinable package static var weak: Traits { Traits(rawValue: 1 << 4) }
    @inlinable package static var live: Traits { Traits(rawValue: 1 << 5) }
    @inlinable package static var async: Traits { Traits(rawValue: 1 << 6) }
    /// The service's type is not `Sendable`.
    @inlinable package static var notSendable: Traits { Traits(rawValue: 1 << 7) }
    @inlinable package static var uncheckedSendable: Traits { Traits(rawValue: 1 << 8) }
    /// The initialiser's parameters could not be read, so nothing is concluded from their absence.
    @inlinable package static var unreadParameters: Traits { Traits(rawValue: 1 << 9) }
    @inlinable package static var fallback: Traits { Traits(rawValue: 1 << 10) }
    @inlinable package static var perResolve: Traits { Traits(rawValue: 1 << 11) }
    /// Has `.per`, whose type is among `arguments`.
    @inlinable package static var perArgument: Traits { Traits(rawValue: 1 << 12) }
    /// Its assembly has `.eager()`, which holds only for a plain singleton.
    @inlinable package static var inEagerAssembly: Traits { Traits(rawValue: 1 << 13) }
    /// Its assembly has `.uncheckedSendable()`, which passes to whatever overrides it.
    @inlinable package static var inUncheckedAssembly: Traits { Traits(rawValue: 1 << 14) }
    /// Made by `.alias`. It is a view of the nearest declaration before it that lacks this trait.
    @inlinable package static var attachedAlias: Traits { Traits(rawValue: 1 << 15) }
    /// Its initialiser looks nonisolated, but is listed in code where the compiler hides some actors.
    @inlinable package static var hiddenIsolation: Traits { Traits(rawValue: 1 << 16) }
    /// It is written in main-actor code, which can use conformances that hold only on the main actor.
    @inlinable package static var writtenOnMainActor: Traits { Traits(rawValue: 1 << 17) }
    /// It is an `Instance` that code off the main actor has handed over, and may still use.
    @inlinable package static var madeOffMainActor: Traits { Traits(rawValue: 1 << 18) }
    /// A mock graph has put it in the place of a `.live()` service.
    @inlinable package static var standIn: Traits { Traits(rawValue: 1 << 19) }

    @inlinable package static var plain: Traits { Traits(rawValue: 0) }
    /// `overriding` and `inOverrides`.
    @inlinable package static var anyOverride: Traits { overriding.union(inOverrides) }

    // The generic versions of these are slow in a debug build, and so is an array literal.
    @inlinable package func union(_ other: Traits) -> Traits { Traits(rawValue: rawValue | other.rawValue) }
    @inlinable package func contains(_ other: Traits) -> Bool { rawValue & other.rawValue == other.rawValue }
    @inlinable package func isDisjoint(with other: Traits) -> Bool { rawValue & other.rawValue == 0 }
  }

  package var kind: Kind
  package var isolation: Isolation
  package var traits: Traits
  package var service: ServiceID
  /// An index into `Graph.scopes`.
  package var scope: Int
  package var location: Diagnostic.Location
  package var parameters: [TypeID]
  /// The innermost assembly type that lists it.
  package var assembly: TypeID? = nil
  /// Boxed, since most registrations have none, and a graph copies each of its declarations.
  private var box: Box? = nil

  /// Sendable because it is changed only while one declaration has it.
  private final class Box: @unchecked Sendable {
    static let empty: Box = Box(Modifiers())

    @exclusivity(unchecked) var modifiers: Modifiers

    init(_ modifiers: Modifiers) { self.modifiers = modifiers }
  }

  package init(
    _ kind: Kind, _ service: ServiceID, scope: Int = 0, at location: Diagnostic.Location,
    parameters: [TypeID] = [], isolation: Isolation = .unknown, traits: Traits = .plain
  ) {
    self.kind = kind
    self.service = service
    self.scope = scope
    self.location = location
    self.parameters = parameters
    self.isolation = isolation
    self.traits = traits
  }

  /// False only if `modifiers` is empty.
  package var hasModifiers: Bool { if case .some = box { true } else { false } }

  package var modifiers: Modifiers {
    _read { yield boxToRead.modifiers }
    _modify { yield &boxToChange().modifiers }
  }

  private var boxToRead: Box { @inline(never) get { box ?? .empty } }

  @inline(never) private mutating func boxToChange() -> Box {
    if !isKnownUniquelyReferenced(&box) { box = Box(modifiers) }
    return boxToRead
  }

  /// Whether anything but its kind, its actor and its parameters can be at fault.
  package var isUnusual: Bool {
    switch (kind, box) {
    case (.decorator, _), (.derived, _), (_, .some): true
    default: !traits.isDisjoint(with: Self.unusualTraits)
    }
  }

  private static let unusualTraits: Traits = [
    .inCollection, .overriding, .inOverrides, .eager, .weak, .fallback, .perResolve, .perArgument,
    .attachedAlias, .hiddenIsolation,
  ]

  /// Whether the rules for values that are not `Sendable` apply to this service.
  package var isGuarded: Bool { traits.contains(.notSendable) && !traits.contains(.uncheckedSendable) }

  /// Whether it is one of several, in a collection or a dictionary, and so has no identity of its own.
  package var isMember: Bool {
    traits.contains(.inCollection) || (hasModifiers && !modifiers.dictionaryKeys.isEmpty)
  }

  /// Whether it counts again each time that it is listed, as a member or a decorator does.
  package var isCumulative: Bool { if case .decorator = kind { true } else { isMember } }

  /// The declaration that `.alias` adds. It goes directly after this one, or after its earlier aliases.
  package func alias(
    as view: TypeID, isolation: Isolation, isSendable: Bool, at location: Diagnostic.Location
  ) -> Declaration {
    var alias: Declaration = Declaration(
      .alias, ServiceID(view), scope: scope, at: location, parameters: [service.type], isolation: isolation,
      traits: traits.intersection([
        .fallback, .overriding, .inOverrides, .uncheckedSendable, .inUncheckedAssembly,
      ]))
    alias.traits.formUnion(isSendable ? .attachedAlias : [.attachedAlias, .notSendable])
    alias.assembly = assembly
    if let inclusion = modifiers.inclusion { alias.modifiers.inclusion = inclusion }
    if let listing = modifiers.listing { alias.modifiers.listing = listing }
    if modifiers.hasHook(.outcome) { alias.modifiers.committedAs = service.type }
    return alias
  }

  /// The declaration of a mock in this one's place. It accepts the same run-time arguments, and ignores them.
  package var standIn: Declaration {
    var standIn: Declaration = self
    (standIn.parameters, standIn.isolation, standIn.box) = (modifiers.arguments, .nonisolated, nil)
    if !modifiers.arguments.isEmpty { standIn.kind = .transient }
    standIn.traits = traits.intersection([.inCollection, .anyOverride, .fallback, .inUncheckedAssembly])
      .union(.standIn)
    standIn.modifiers.arguments = modifiers.arguments
    standIn.modifiers.order = modifiers.order
    standIn.modifiers.dictionaryKeys = modifiers.dictionaryKeys
    standIn.modifiers.inclusion = modifiers.inclusion
    standIn.modifiers.listing = modifiers.listing
    return standIn
  }
}

extension Declaration.Kind {
  /// The kind as it is written in an assembly.
  package var spelling: String {
    switch self {
    case .singleton: "Singleton"
    case .scoped: "Scoped"
    case .transient: "Transient"
    case .instance: "Instance"
    case .alias: "Alias"
    case .decorator: "Decorator"
    case .seed: "Scope"
    case .derived: ".using"
    }
  }
}
