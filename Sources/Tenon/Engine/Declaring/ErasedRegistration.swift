import TenonGraph

/// A registration with its types erased: what the rules read, and the user's code.
final class ErasedRegistration: Sendable {
  /// The code that most registrations do not have.
  struct Extras: Sendable {
    var injections: [Injection] = []
    /// All its hooks, as written; and then by when they run.
    var hooks: [Hook] = []
    var startHooks: [Hook] = []
    var runHooks: [Hook] = []
    var stopHooks: [Hook] = []
    var closeHooks: [Hook] = []
    /// By position in `Modifiers.choices`: the values and the closures that `.using` was given.
    var values: [Box?] = []
    var derivations: [ErasedRegistration?] = []
    /// Those of `.alias`. They are declared when the registration is, so that they get its final key and flags.
    var aliases: [ErasedRegistration] = []
    var argumentKeys: [ArgumentKey] = []
    /// The initialiser copies a value that the user or a mock graph made.
    var isMadeElsewhere: Bool = false

    mutating func removeHooks() {
      (hooks, startHooks, runHooks, stopHooks, closeHooks) = ([], [], [], [], [])
    }

    mutating func add(_ hook: Hook, as kind: HookSource.Kind) {
      hooks.append(hook)
      switch kind {
      case .start: startHooks.append(hook)
      case .run: runHooks.append(hook)
      case .stop: stopHooks.append(hook)
      case .outcome, .afterCommit, .close: closeHooks.append(hook)
      }
    }
  }

  /// Most registrations share one empty box.
  private final class BoxedExtras: Sendable {
    static let empty: BoxedExtras = BoxedExtras(Extras())

    let extras: Extras

    init(_ extras: Extras) { self.extras = extras }
  }

  let declaration: Declaration
  let initialiser: Initialiser
  /// The actor that a synchronous initialiser must be called on.
  let actor: (any Actor)?
  private let boxedExtras: BoxedExtras

  init(
    _ declaration: consuming Declaration, initialiser: Initialiser, actor: (any Actor)? = nil,
    extras: Extras? = nil
  ) {
    self.declaration = declaration
    self.initialiser = initialiser
    self.actor = actor
    boxedExtras = if let extras { BoxedExtras(extras) } else { .empty }
  }

  convenience init(
    _ kind: Declaration.Kind, _ service: TypeID, _ function: ErasedFunction, traits: Declaration.Traits,
    at site: CallSite
  ) {
    self.init(
      Declaration(
        kind, ServiceID(service), at: site.location, parameters: function.parameters,
        isolation: Isolation(function.actor), traits: traits),
      initialiser: function.initialiser, actor: function.actor)
  }

  /// One whose every value is a copy of this one, which a request can also be bound to as its first `.using` value.
  convenience init(_ declaration: Declaration, copying box: Box) {
    self.init(
      declaration, initialiser: Initialiser { slot, _ in box.copy(to: slot) },
      extras: Extras(values: [box], isMadeElsewhere: true))
  }

  var extras: Extras { @inline(__always) _read { yield boxedExtras.extras } }

  @inline(never) func changed(_ change: (inout Declaration, inout Extras) -> Void) -> ErasedRegistration {
    var (declaration, extras): (Declaration, Extras) = (declaration, extras)
    change(&declaration, &extras)
    return ErasedRegistration(declaration, initialiser: initialiser, actor: actor, extras: extras)
  }

  /// Lets any caller build a main-actor service, by blocking until the main actor has run its initialiser.
  func waitingForMainActor() -> ErasedRegistration {
    guard declaration.isolation == .mainActor, declaration.traits.isDisjoint(with: [.async, .notSendable])
    else {
      return self
    }
    var declaration: Declaration = declaration
    // The rules then ask nothing of its caller, and still let it take values of the main actor.
    declaration.isolation = .unknown
    let arena: Arena = Arena()
    let original: Pinned<Initialiser.Unowned> = arena.buffer(count: 1) { _ in initialiser.unowned }.pinned(
      at: 0)
    let waiting: Initialiser = Initialiser { slot, arguments in
      try withExtendedLifetime((self, arena)) {
        try MainQueue.runNow { try original.call(arguments, into: slot) }
      }
    }
    return ErasedRegistration(declaration, initialiser: waiting, extras: extras)
  }
}

extension Isolation {
  init(_ actor: (any Actor)?) {
    self = if let actor { actor === MainActor.shared ? .mainActor : .otherActor } else { .nonisolated }
  }
}
