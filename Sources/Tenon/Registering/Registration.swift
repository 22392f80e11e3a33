import TenonGraph

/// The kinds of registration that Tenon builds by calling an initialiser. Do not conform to it.
public protocol BuiltKind {}

/// The kinds of registration whose value a scope keeps. Do not conform to it.
public protocol SharedKind: BuiltKind {}

/// The kinds of ``Registration``. Write them by their short names, such as ``Singleton``.
public enum RegistrationKind {
  /// The kind of a ``Tenon/Singleton``.
  public enum Singleton: SharedKind {}
  /// The kind of a ``Tenon/Scoped``.
  public enum Scoped: SharedKind {}
  /// The kind of a ``Tenon/Transient``.
  public enum Transient: BuiltKind {}
  /// The kind of an ``Tenon/Alias``.
  public enum Alias: BuiltKind {}
  /// The kind of a ``Tenon/Decorator``.
  public enum Decorator: BuiltKind {}
  /// The kind of an ``Tenon/Instance``.
  public enum Instance {}
}

/// A service that is built on first use, once for each root container. Declare it at the root.
///
///     Singleton(Database.init)
///     Singleton((any HTTPClient).self, SessionClient.init)
public typealias Singleton<Service> = Registration<Service, RegistrationKind.Singleton>
/// A service that is built on first use, once for each open scope. Declare it in a ``Scope`` or a `child`.
///
///     Scope(User.self) { Scoped(Inbox.init) }
public typealias Scoped<Service> = Registration<Service, RegistrationKind.Scoped>
/// A service that is built anew each time it is needed.
///
///     Transient(SearchModel.init)
public typealias Transient<Service> = Registration<Service, RegistrationKind.Transient>
/// Another view of a service, such as a second protocol: `Alias((any Reader).self) { (store: Store) in store }`.
public typealias Alias<Service> = Registration<Service, RegistrationKind.Alias>
/// Wraps a service of its own scope or an outer one, and keeps its lifetime. Its parameter of that type gets the inner value.
///
///     Decorator((any HTTPClient).self, RetryingClient.init)
public typealias Decorator<Service> = Registration<Service, RegistrationKind.Decorator>
/// A value that was made elsewhere, and that Tenon never closes. Declare it at the root or in a `child`.
///
///     Instance(Settings(host: "example.com"))
public typealias Instance<Service> = Registration<Service, RegistrationKind.Instance>

/// One line of an assembly: a service, how to make it and how long it lives.
///
///     Singleton((any HTTPClient).self, SessionClient.init)
///     Transient(PostModel.init).taking(PostID.self)
///
/// Each parameter of the initialiser is filled by its type, and the initialiser runs on its own actor. A closure
/// has the actor of the code around it. Default arguments are not visible to Tenon.
public struct Registration<Service, Kind>: Assembly, OneRegistration {
  let erased: ErasedRegistration

  init(erased: ErasedRegistration) { self.erased = erased }

  /// Every public initialiser calls this one, which is not inlinable, so that users' modules do not specialise the engine.
  @usableFromInline @inline(never) init(
    erased function: ErasedFunction, isSendable: Bool, isAsync: Bool, _ file: StaticString, _ line: UInt
  ) {
    var traits: Declaration.Traits = isSendable ? .plain : .notSendable
    if isAsync { traits = traits.union(.async) }
    erased = ErasedRegistration(
      Declaration.Kind(Kind.self), TypeID(Service.self), function, traits: traits,
      at: CallSite(file, line))
  }

  /// A struct with one property is laid out as that property is, so the function can fill a slot for a `Service`.
  init<Source, Mark>(
    unmarking make: @escaping @isolated(any) (Source) throws -> AliasBuilder.Marked<Service, Mark>,
    _ file: StaticString, _ line: UInt
  ) {
    self.init(
      erased: ErasedFunction(sync1: make), isSendable: Mark.self != Never.self, isAsync: false, file, line)
  }

  init(holding value: Service, _ traits: Declaration.Traits, at site: CallSite) {
    let declaration: Declaration = Declaration(
      .instance, ServiceID(TypeID(Service.self)), at: site.location, isolation: .nonisolated, traits: traits)
    erased = ErasedRegistration(declaration, copying: Box(value, isConfined: declaration.isGuarded))
  }

  /// The registration, as a list of one.
  public var body: Registrations { return Registrations(.line(erased)) }

  /// Makes the key part of the service's identity. Ask for it with `.using(key)` or `resolve(key)`.
  ///
  ///     Singleton(Database.init).named(.replica)
  ///     Singleton(Search.init).using(.replica)
  public func named(_ key: ServiceKey<Service>) -> Self {
    changed { declaration, _ in declaration.service.key = key.name.text }
  }

  /// Makes it one of the members that a parameter of type `[Service]` gets, instead of the one `Service`.
  ///
  ///     Singleton((any Sink).self, FileSink.init).inCollection()
  ///
  /// On a decorator, wraps each member that its scope declares, or those of the outer scopes if it declares none.
  public func inCollection() -> Self { adding(.inCollection) }

  /// Makes it a member of `[Service]`, with a place: lower orders come first, across scopes.
  ///
  /// Other members have the order 0. Those with equal orders come outer scopes first, then as declared.
  public func inCollection(order: Int) -> Self {
    inCollection().changed { declaration, _ in declaration.modifiers.order = order }
  }

  /// Makes it the member, under this key, of what a parameter of type `[Key: Service]` gets.
  ///
  ///     Transient((any Route).self, ListOrders.init).inDictionary(as: "/orders")
  public func inDictionary<Key: Hashable & Sendable>(as key: Key) -> Self {
    let entry: Modifiers.DictionaryKey = Modifiers.DictionaryKey(type: TypeID(Key.self), value: key) {
      (key as? String)?.debugDescription ?? "\(key)"
    }
    return changed { declaration, _ in declaration.modifiers.dictionaryKeys.append(entry) }
  }

  /// Also provides the service as another type, such as a protocol. The alias survives an override.
  ///
  ///     Singleton(Router.init).alias { $0 as any CourseRouter }.alias { $0 as any ProfileRouter }
  public func alias<View, Mark>(
    @AliasBuilder @_inheritActorContext _ view:
      @escaping @isolated(any) @Sendable (Service) -> AliasBuilder.Marked<View, Mark>,
    file: StaticString = #fileID, line: UInt = #line
  ) -> Self {
    changed { $1.aliases.append(Alias<View>(unmarking: view, file, line).erased) }
  }

  /// Replaces an earlier registration of the same service. Aliases, decorators and `.live()` stay, and so does each
  /// kind of hook that this one does not declare, unless it is an `Instance`.
  ///
  /// In an inner scope, it affects only services that are declared there or deeper.
  public func overriding() -> Self { adding(.overriding) }

  /// Uses the registration only if nothing else that its scope can see provides the service.
  ///
  ///     Singleton((any Logger).self, SilentLogger.init).fallback()
  ///
  /// Two fallbacks in one scope, with nothing else that provides the service, are the error `duplicate`.
  public func fallback() -> Self { adding(.fallback) }

  /// Marks a service that reaches the outside world. `Container(testing:)` refuses it, unless one of that container's
  /// own overrides replaces it.
  public func live() -> Self { adding(.live) }

  /// Lifts the rules for values that are not `Sendable`. Use it only for code that does its own locking.
  public func uncheckedSendable() -> Self { adding(.uncheckedSendable) }

  func adding(_ traits: Declaration.Traits) -> Self {
    changed { declaration, _ in declaration.traits.formUnion(traits) }
  }

  func changed(_ change: (inout Declaration, inout ErasedRegistration.Extras) -> Void) -> Self {
    Self(erased: erased.changed(change))
  }
}

/// Marks `Registration`, whatever its generic arguments.
protocol OneRegistration: PartOfTenon {}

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
