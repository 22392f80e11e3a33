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
public typealias Singleton<Service> = Registration<Service, RegistrationKind.Singleton>
/// A service that is built on first use, once for each open scope. Declare it in a ``Scope`` or a `child`.
public typealias Scoped<Service> = Registration<Service, RegistrationKind.Scoped>
/// A service that is built anew each time it is needed.
public typealias Transient<Service> = Registration<Service, RegistrationKind.Transient>
/// Another view of a service, such as a second protocol: `Alias((any Reader).self) { (store: Store) in store }`.
public typealias Alias<Service> = Registration<Service, RegistrationKind.Alias>
/// Wraps a service of the same scope, and keeps its lifetime. Its parameter of that type gets the inner value.
public typealias Decorator<Service> = Registration<Service, RegistrationKind.Decorator>
/// A value that was made elsewhere, and that Tenon never closes. Declare it at the root or in a `child`.
public typealias Instance<Service> = Registration<Service, RegistrationKind.Instance>

/// One line of an assembly: a service, how to make it and how long it lives.
///
/// Each parameter of the initialiser is filled by its type, and the initialiser runs on its own actor. A closure
/// has the actor of the code around it. Default arguments are not visible to Tenon.
public struct Registration<Service, Kind>: Assembly {
  let blueprint: Blueprint

  init(blueprint: Blueprint) { self.blueprint = blueprint }

  /// The registration, as a list of one.
  public var body: Registrations { return Registrations(items: [.registration(blueprint)]) }

  /// Makes the key part of the service's identity. Ask for it with `.using(key)` or `resolve(key)`.
  public func named(_ key: ServiceKey<Service>) -> Self { Self(blueprint: blueprint.named(key.name.text)) }

  /// Makes it one of the members that a parameter of type `[Service]` gets, instead of the one `Service`.
  ///
  /// On a decorator, wraps each member that its scope declares.
  public func inCollection() -> Self { Self(blueprint: blueprint.adding(.inCollection)) }

  /// Replaces an earlier registration of the same service, with its hooks and flags. Aliases and decorators stay.
  ///
  /// In an inner scope, it affects only services that are declared there or deeper.
  public func overriding() -> Self { Self(blueprint: blueprint.adding(.overriding)) }

  /// Lifts the rules for values that are not `Sendable`. Use it only for code that does its own locking.
  public func uncheckedSendable() -> Self { Self(blueprint: blueprint.adding(.uncheckedSendable)) }
}
