// swift-format-ignore-file: AmbiguousTrailingClosureOverload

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
    Registrations(registration.erased)
  }

  /// Takes several assemblies.
  public static func buildExpression(_ assemblies: [any Assembly]) -> Registrations {
    Registrations(joining: assemblies.map { Registrations(expanding: $0) })
  }

  /// Takes a call that does not return, such as `fatalError()`.
  public static func buildExpression(_ never: Never) -> Registrations {}

  @available(*, unavailable, message: "list a value of the assembly, as in MyAssembly(), and not its type")
  public static func buildExpression(_ type: (some Assembly).Type) -> Registrations { fatalError() }

  // A block is passed on as a function. In code that hides the actors of initialisers, the compiler also strips
  // `@Sendable` from the result of a `@preconcurrency` declaration, which `buildFinalResult` can see.

  /// Joins the lines of a block.
  @preconcurrency public static func buildBlock(_ parts: Registrations...) -> @Sendable () -> Registrations {
    { [joined = Registrations(joining: parts)] in joined }
  }

  /// Supports `if` without `else`.
  public static func buildOptional(_ part: (() -> Registrations)?) -> Registrations {
    part?() ?? Registrations(items: [])
  }

  /// Supports `if` with `else`, and `switch`.
  public static func buildEither(first: () -> Registrations) -> Registrations { first() }

  /// Supports `if` with `else`, and `switch`.
  public static func buildEither(second: () -> Registrations) -> Registrations { second() }

  /// Supports `for`.
  public static func buildArray<Block>(_ parts: [Block]) -> Registrations {
    Registrations(joining: parts.map { open($0).lines })
  }

  /// Supports `if #available`.
  public static func buildLimitedAvailability(_ part: @escaping () -> Registrations) -> () -> Registrations {
    part
  }

  /// Notes how the compiler treated the code around the block.
  public static func buildFinalResult<Block>(_ block: Block, isolation: isolated (any Actor)? = #isolation)
    -> Registrations
  {
    let (lines, hidesIsolation): (Registrations, Bool) = open(block)
    return lines.changingLines(
      BlockContext(hidesIsolation: hidesIsolation, isOnMainActor: isolation === MainActor.shared).review)
  }

  private static func open(_ block: Any) -> (lines: Registrations, hidesIsolation: Bool) {
    if let checked = block as? @Sendable () -> Registrations { return (checked(), false) }
    if let unchecked = block as? () -> Registrations { return (unchecked(), true) }
    guard let lines = block as? Registrations else {
      preconditionFailure("a block was not made by buildBlock")
    }
    return (lines, false)
  }
}

// For code that calls the builder itself.
extension RegistrationBuilder {
  /// Joins the lines of a block.
  @_disfavoredOverload public static func buildBlock(_ parts: Registrations...) -> Registrations {
    Registrations(joining: parts)
  }

  /// Supports `if` without `else`.
  @_disfavoredOverload public static func buildOptional(_ part: Registrations?) -> Registrations {
    part ?? Registrations(items: [])
  }

  /// Supports `if` with `else`, and `switch`.
  @_disfavoredOverload public static func buildEither(first: Registrations) -> Registrations { first }

  /// Supports `if` with `else`, and `switch`.
  @_disfavoredOverload public static func buildEither(second: Registrations) -> Registrations { second }

  /// Supports `for`.
  @_disfavoredOverload public static func buildArray(_ parts: [Registrations]) -> Registrations {
    Registrations(joining: parts)
  }

  /// Supports `if #available`.
  @_disfavoredOverload public static func buildLimitedAvailability(_ part: Registrations) -> Registrations {
    part
  }
}
