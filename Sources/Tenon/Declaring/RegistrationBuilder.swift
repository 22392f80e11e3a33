/// Lets an assembly list its registrations one a line, with `if`, `switch` and `for`.
@resultBuilder public enum RegistrationBuilder {
  /// Takes a registration, a `Scope` or another assembly.
  public static func buildExpression(_ assembly: some Assembly) -> Registrations {
    Registrations(expanding: assembly)
  }

  /// Takes a registration, without the run-time cost of treating it as an assembly.
  @inline(never) @_semantics("optimize.sil.specialize.generic.never")
  public static func buildExpression<Service, Kind>(_ registration: consuming Registration<Service, Kind>)
    -> Registrations
  {
    Registrations(items: [.registration(registration.blueprint)])
  }

  /// Joins the lines of a block.
  public static func buildBlock(_ parts: Registrations...) -> Registrations { Registrations(joining: parts) }

  /// Supports `if` without `else`.
  public static func buildOptional(_ part: Registrations?) -> Registrations {
    part ?? Registrations(items: [])
  }

  /// Supports `if` with `else`, and `switch`.
  public static func buildEither(first: Registrations) -> Registrations { first }

  /// Supports `if` with `else`, and `switch`.
  public static func buildEither(second: Registrations) -> Registrations { second }

  /// Supports `for`.
  public static func buildArray(_ parts: [Registrations]) -> Registrations { Registrations(joining: parts) }

  /// Supports `if #available`.
  public static func buildLimitedAvailability(_ part: Registrations) -> Registrations { part }
}
