@_exported import TenonGraph

/// A list of registrations. Assemblies can hold other assemblies, from any module.
///
///     struct NetworkAssembly: Assembly {
///       var body: Registrations {
///         Singleton((any HTTPClient).self, SessionClient.init)
///       }
///     }
public protocol Assembly {
  /// The registrations. It is read each time the assembly is listed, though equal fallbacks may share one reading.
  @RegistrationBuilder var body: Registrations { get }
}

extension Assembly {
  /// Lifts the rules for values that are not `Sendable` from every registration in the assembly, and from whatever
  /// overrides one.
  ///
  /// Use it only for code that does its own locking.
  public func uncheckedSendable() -> Registrations {
    Registrations(expanding: self).adding([.uncheckedSendable, .inUncheckedAssembly])
  }

  /// Has `start()` build each of the assembly's singletons, except those with `.weak()` or `.per`.
  ///
  ///     let app = try Container(ServerAssembly().eager())
  ///
  /// A server then fails at start-up, and not at its first request.
  public func eager() -> Registrations {
    // On one registration it must take effect, so the rules refuse a kind that cannot be eager.
    Registrations(expanding: self).adding(self is any OneRegistration ? .eager : .inEagerAssembly)
  }

  /// Uses each of the assembly's services only if nothing else provides it.
  ///
  ///     CoreAssembly().fallback()
  ///
  /// Two features can include one assembly this way. Its collection members and decorators then count once.
  public func fallback() -> Registrations {
    let expansion: Expansion =
      Self.self == Registrations.self ? Expansion(body: body.item) : .ofFallback(self) { body.item }
    return Registrations(.assembly(expansion)).adding(.fallback)
  }
}
