/// A registration with its types erased: what the rules read, and the user's code.
final class Blueprint: Sendable {
  /// Initialises the memory with a new value.
  typealias Make = @Sendable (UnsafeMutableRawPointer, Addresses) throws -> Void
  typealias MakeAsync = @Sendable (UnsafeMutableRawPointer, [Box]) async throws -> Void

  struct Injection: Sendable {
    let actor: (any Actor)?
    let call: @Sendable (UnsafeRawPointer, Addresses) throws -> Void
  }

  struct Hook: Sendable {
    let takesOutcome: Bool
    let call: @Sendable (Box, (any Error)?) async throws -> Void
  }

  /// The code that most registrations do not have.
  struct Extras: Sendable {
    var makeAsync: MakeAsync? = nil
    var injections: [Injection] = []
    var startHooks: [Hook] = []
    var closeHooks: [Hook] = []
    /// The `.using(value:)` values, by position in `Declaration.choices`.
    var values: [Int: Box] = [:]
    /// `make` copies a value that the user or a mock graph made, even if it takes the place of a built service.
    var isMadeElsewhere: Bool = false
  }

  let declaration: Declaration
  /// The actor that `make` must be called on.
  let actor: (any Actor)?
  /// Not called if there is a `makeAsync`.
  let make: Make
  let extras: Extras

  init(_ declaration: Declaration, actor: (any Actor)? = nil, extras: Extras = Extras(), make: @escaping Make)
  {
    self.declaration = declaration
    self.actor = actor
    self.make = make
    self.extras = extras
  }

  func changed(_ change: (inout Declaration, inout Extras) -> Void) -> Blueprint {
    var declaration: Declaration = declaration
    var extras: Extras = extras
    change(&declaration, &extras)
    return Blueprint(declaration, actor: actor, extras: extras, make: make)
  }

  func adding(_ trait: Declaration.Traits) -> Blueprint {
    changed { declaration, _ in declaration.traits.insert(trait) }
  }

  func named(_ key: String) -> Blueprint { changed { declaration, _ in declaration.service.key = key } }

  func taking(_ types: [TypeID]) -> Blueprint {
    changed { declaration, _ in declaration.modifiers.arguments += types }
  }

  func allowingAbsence(of type: Any.Type) -> Blueprint {
    changed { declaration, _ in declaration.modifiers.optionals.append(TypeID(type)) }
  }

  func choosing(_ choice: Modifiers.Choice, value: Box?) -> Blueprint {
    changed { declaration, extras in
      extras.values[declaration.modifiers.choices.count] = value
      declaration.modifiers.choices.append(choice)
    }
  }
}

extension Declaration {
  init(
    kind: Any.Type, service: Any.Type, parameters: [TypeID], actor: (any Actor)?, traits: Traits,
    at site: CallSite
  ) {
    self.init(
      Kind(kind), ServiceID(TypeID(service)), at: site.location, parameters: parameters,
      isolation: Isolation(actor),
      traits: traits)
  }
}

extension Declaration.Kind {
  fileprivate init(_ kind: Any.Type) {
    switch ObjectIdentifier(kind) {
    case ObjectIdentifier(RegistrationKind.Singleton.self): self = .singleton
    case ObjectIdentifier(RegistrationKind.Scoped.self): self = .scoped
    case ObjectIdentifier(RegistrationKind.Alias.self): self = .alias
    case ObjectIdentifier(RegistrationKind.Decorator.self): self = .decorator
    case ObjectIdentifier(RegistrationKind.Instance.self): self = .instance
    default: self = .transient
    }
  }
}

extension Isolation {
  init(_ actor: (any Actor)?) {
    self = actor == nil ? .nonisolated : actor === MainActor.shared ? .mainActor : .otherActor
  }
}

extension TypeID {
  /// The types are not passed as values, since a pack of metatypes makes the runtime create metadata for each.
  static func all<each Value>(_: Types<repeat each Value>) -> [TypeID] {
    var ids: [TypeID] = []
    var count: Int = 0
    for _ in repeat (each Value).self { count += 1 }
    ids.reserveCapacity(count)
    func add<One>(_: One.Type) { ids.append(TypeID(One.self)) }
    repeat add((each Value).self)
    return ids
  }
}

/// Stands for a list of types.
struct Types<each Value> {}
