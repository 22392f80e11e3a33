/// Where a piece of the user's code runs.
package enum Isolation: Sendable, Hashable {
  case nonisolated
  case mainActor
  case otherActor
  /// Read from source, where isolation is not checked. No rule fails because of it.
  case unknown
}

/// One registration as it was written, without its code.
@usableFromInline package struct Declaration: Sendable {
  package enum Kind: Sendable, Hashable {
    case singleton, scoped, transient, instance, alias, decorator
    /// The value that a scope is opened with. `Graph.scope(seed:in:at:)` declares it.
    case seed
  }

  @usableFromInline package struct Traits: OptionSet, Sendable, Hashable {
    @usableFromInline package let rawValue: UInt16

    @inlinable package init(rawValue: UInt16) { self.rawValue = rawValue }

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
  }

  /// An `.afterInit` call.
  package struct Injection: Sendable {
    /// The parameters after the service itself.
    package var parameters: [TypeID]
    package var isolation: Isolation

    package init(parameters: [TypeID], isolation: Isolation = .unknown) {
      self.parameters = parameters
      self.isolation = isolation
    }
  }

  /// A `.using` modifier.
  package enum Choice: Sendable {
    case key(String, type: TypeID)
    case value(type: TypeID)

    package var type: TypeID {
      switch self {
      case .key(_, let type), .value(let type): type
      }
    }
  }

  package var kind: Kind
  package var service: ServiceID
  /// An index into `Graph.scopes`.
  package var scope: Int
  package var location: Diagnostic.Location
  package var parameters: [TypeID]
  package var isolation: Isolation
  package var traits: Traits
  package var injections: [Injection] = []
  package var choices: [Choice] = []
  /// The types named by `.optional`.
  package var optionals: [TypeID] = []
  /// The types named by `.taking`.
  package var arguments: [TypeID] = []
  package var startHooks: [Isolation] = []
  package var closeHooks: [Isolation] = []

  package init(
    _ kind: Kind, _ service: ServiceID, scope: Int = 0, at location: Diagnostic.Location,
    parameters: [TypeID] = [], isolation: Isolation = .unknown, traits: Traits = []
  ) {
    self.kind = kind
    self.service = service
    self.scope = scope
    self.location = location
    self.parameters = parameters
    self.isolation = isolation
    self.traits = traits
  }

  /// Whether the rules for values that are not `Sendable` apply to this service.
  package var isGuarded: Bool { traits.contains(.notSendable) && !traits.contains(.uncheckedSendable) }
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
    }
  }
}
