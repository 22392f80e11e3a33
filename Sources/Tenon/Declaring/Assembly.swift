@_exported import TenonExport
@_exported import TenonGraph

/// A list of registrations. Assemblies can hold other assemblies, from any module.
///
///     struct NetworkAssembly: Assembly {
///       var body: Registrations {
///         Singleton((any HTTPClient).self, SessionClient.init)
///       }
///     }
public protocol Assembly {
  /// The registrations. It is read once each time the assembly is listed or given to a container.
  @RegistrationBuilder var body: Registrations { get }
}

extension Assembly {
  /// Lifts the rules for values that are not `Sendable` from every registration in the assembly.
  ///
  /// Use it only for code that does its own locking.
  public func uncheckedSendable() -> Registrations { Registrations(expanding: self).unchecked() }
}
