import TenonGraph

/// A registration with its types erased: what the rules read, and the user's code.
final class ErasedRegistration: Sendable {
  /// The code that most registrations do not have.
  struct Extras: Sendable {
    var injections: [Injection] = []
    var startHooks: [Hook] = []
    var runHooks: [Hook] = []
    var stopHooks: [Hook] = []
    var closeHooks: [Hook] = []
    /// By position in `Modifiers.choices`: the values and the closures that `.using` was given.
    var values: [Int: Box] = [:]
    var derivations: [Int: ErasedRegistration] = [:]
    /// Those of `.alias`. They are declared when the registration is, so that they get its final key and flags.
    var aliases: [ErasedRegistration] = []
    /// For each `.per`, the position of its argument, and how to read that as a key.
    var argumentKeys: [(position: Int, read: @Sendable (Loan) -> any Hashable & Sendable)] = []
    /// The initialiser copies a value that the user or a mock graph made.
    var isMadeElsewhere: Bool = false
  }

  /// What the compiler's choice of overload has shown about a registration.
  struct Spelling: OptionSet, Sendable {
    let rawValue: UInt8

    static var notSendable: Spelling { Spelling(rawValue: 1 << 0) }
    static var async: Spelling { Spelling(rawValue: 1 << 1) }
    /// The service's type is named, so the initialiser may be of another.
    static var namesType: Spelling { Spelling(rawValue: 1 << 2) }
    /// The initialiser is not `@Sendable`, as happens only in Swift 5 without `InferSendableFromCaptures`.
    static var plainSwift5: Spelling { Spelling(rawValue: 1 << 3) }
  }

  private final class BoxedExtras: Sendable {
    static let empty: BoxedExtras = BoxedExtras(Extras())

    let extras: Extras

    init(_ extras: Extras) { self.extras = extras }
  }

  let declaration: Declaration
  let initialiser: Initialiser
  /// The actor that a synchronous initialiser must be called on.
  let actor: (any Actor)?
  let spelling: Spelling
  private let boxedExtras: BoxedExtras?

  init(
    _ declaration: consuming Declaration, initialiser: Initialiser, actor: (any Actor)? = nil,
    spelling: Spelling = [], extras: Extras? = nil
  ) {
    self.declaration = declaration
    self.initialiser = initialiser
    self.actor = actor
    self.spelling = spelling
    boxedExtras = extras.map(BoxedExtras.init)
  }

  convenience init(
    _ kind: Declaration.Kind, _ service: TypeID, _ function: ErasedFunction, spelling: Spelling,
    at site: CallSite
  ) {
    var traits: Declaration.Traits = spelling.contains(.async) ? .async : []
    if spelling.contains(.notSendable) { traits.formUnion(.notSendable) }
    self.init(
      Declaration(
        kind, ServiceID(service), at: site.location, parameters: function.parameters,
        isolation: Isolation(function.actor), traits: traits),
      initialiser: function.initialiser, actor: function.actor, spelling: spelling)
  }

  /// One whose every value is a copy of this one.
  convenience init(_ declaration: Declaration, copying box: Box) {
    self.init(
      declaration, initialiser: Initialiser { slot, _ in box.copy(to: slot) },
      extras: Extras(isMadeElsewhere: true))
  }

  var hasExtras: Bool { boxedExtras != nil }

  var extras: Extras {
    @inline(__always) _read {
      let boxed: BoxedExtras = boxedExtras ?? .empty
      yield boxed.extras
    }
  }

  func changed(_ change: (inout Declaration, inout Extras) -> Void) -> ErasedRegistration {
    var declaration: Declaration = declaration
    var extras: Extras = extras
    change(&declaration, &extras)
    return ErasedRegistration(
      declaration, initialiser: initialiser, actor: actor, spelling: spelling, extras: extras)
  }

  func adding(_ traits: Declaration.Traits) -> ErasedRegistration {
    changed { declaration, _ in declaration.traits.formUnion(traits) }
  }

  /// Lets any caller build a main-actor service, by blocking until the main actor has run its initialiser.
  func waitingForMainActor() -> ErasedRegistration {
    guard declaration.isolation == .mainActor, declaration.traits.isDisjoint(with: [.async, .notSendable])
    else {
      return self
    }
    var declaration: Declaration = declaration
    declaration.isolation = .nonisolated
    declaration.traits.formUnion(.hiddenIsolation)
    let arena: Arena = Arena()
    let original: Pinned<Initialiser.Unowned> = arena.buffer(count: 1) { _ in initialiser.unowned }.pinned(
      at: 0)
    let waiting: Initialiser = Initialiser { slot, arguments in
      try withExtendedLifetime((self, arena)) {
        try MainQueue.runNow { try original.call(arguments, into: slot) }
      }
    }
    return ErasedRegistration(declaration, initialiser: waiting, spelling: spelling, extras: extras)
  }
}

extension Isolation {
  init(_ actor: (any Actor)?) {
    self = actor == nil ? .nonisolated : actor === MainActor.shared ? .mainActor : .otherActor
  }
}
