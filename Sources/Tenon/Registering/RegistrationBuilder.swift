import TenonGraph

/// Lets an assembly list its registrations one a line, with `if`, `switch` and `for`.
@resultBuilder public enum RegistrationBuilder {
  // It is disfavoured so that the compiler need not work a registration out twice.
  /// Takes a `Scope` or another assembly.
  @_disfavoredOverload public static func buildExpression(_ assembly: some Assembly) -> Registrations {
    Registrations(expanding: assembly)
  }

  /// Takes a registration, without the run-time cost of treating it as an assembly.
  @inline(never) @_semantics("optimize.sil.specialize.generic.never")
  public static func buildExpression<Service, Kind>(_ registration: consuming Registration<Service, Kind>)
    -> Registrations
  {
    Registrations(.line(registration.erased))
  }

  /// Takes several assemblies.
  public static func buildExpression(_ assemblies: [any Assembly]) -> Registrations {
    Registrations(joining: assemblies.map { Registrations(expanding: $0) })
  }

  /// Takes a call that does not return, such as `fatalError()`.
  public static func buildExpression(_ never: Never) -> Registrations {}

  @available(*, unavailable, message: "list a value of the assembly, as in MyAssembly(), and not its type")
  public static func buildExpression(_ type: (some Assembly).Type) -> Registrations { fatalError() }

  // A block is passed on as `any Sendable`. In code that hides the actors of initialisers, the compiler also turns
  // that into `Any` in the result of a `@preconcurrency` declaration, and so picks the other `buildFinalResult`.
  // A `@Sendable` function would show the same, but Swift 6.3 then frees it too early.

  /// Joins the lines of a block.
  @preconcurrency public static func buildBlock(_ parts: Registrations...) -> any Sendable {
    Registrations(joining: parts)
  }

  /// Supports `if` without `else`.
  public static func buildOptional(_ part: Any?) -> Registrations {
    part.map(lines) ?? Registrations(.list([]))
  }

  /// Supports `if` with `else`, and `switch`.
  public static func buildEither(first: Any) -> Registrations { lines(of: first) }

  /// Supports `if` with `else`, and `switch`.
  public static func buildEither(second: Any) -> Registrations { lines(of: second) }

  /// Supports `for`.
  public static func buildArray<Block>(_ parts: [Block]) -> Registrations {
    Registrations(joining: parts.map(lines))
  }

  /// Supports `if #available`.
  public static func buildLimitedAvailability(_ part: Any) -> Registrations { lines(of: part) }

  /// Finishes a block in code that shows the actors of initialisers.
  public static func buildFinalResult(_ block: any Sendable, isolation: isolated (any Actor)? = #isolation)
    -> Registrations
  {
    finish(block, .plain, on: isolation)
  }

  /// Finishes a block in code that may hide them: code that states no isolation, in Swift 5 without complete checking.
  ///
  /// The compiler there strips from `X.init` a main actor that comes from default isolation or from a `@preconcurrency` type.
  public static func buildFinalResult(_ block: Any, isolation: isolated (any Actor)? = #isolation)
    -> Registrations
  {
    finish(block, .hiddenIsolation, on: isolation)
  }

  private static func finish(_ block: Any, _ traits: Declaration.Traits, on actor: (any Actor)?)
    -> Registrations
  {
    var lines: Registrations = lines(of: block)
    lines.item.blockTraits = Isolation(actor) == .mainActor ? traits.union(.writtenOnMainActor) : traits
    return lines
  }

  private static func lines(of block: Any) -> Registrations {
    guard let lines = block as? Registrations else {
      preconditionFailure("a block was not made by buildBlock")
    }
    return lines
  }
}
