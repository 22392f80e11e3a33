import SwiftSyntax
import TenonSource

/// The container that some statements fill.
enum Target: Hashable {
  case variable(SyntaxIdentifier)
  /// `self`, in an extension of `Container`.
  case this
}

/// One thing that a statement adds to a container.
struct Step {
  enum Kind {
    case registration(SwinjectRegistration)
    /// A call of a function that registers. `container` is the argument that passes the container, if one does.
    case part(FunctionCallExprSyntax, container: LabeledExprSyntax?, candidates: [Part])
    /// `apply(assembly:)`, `apply(assemblies:)`, or an `Assembler` that is made for the container.
    case assemblies(ExprSyntax, call: FunctionCallExprSyntax)
  }

  /// One branch of an `if`, a `switch` or an `#if`, or the body of a loop.
  struct Branch: Hashable {
    let choice: SyntaxIdentifier
    let taken: SyntaxIdentifier
    /// How many branches the choice has, if it always takes one of them.
    let alternatives: Int?
    /// Whether it is the body of a loop.
    let repeats: Bool
  }

  let kind: Kind
  let statement: CodeBlockItemSyntax
  var branches: [Branch] = []
}

/// Statements that fill one container, and that become the lines of a builder.
struct Listing {
  let file: SourceFile
  var steps: [Step] = []
  /// Statements that add nothing and leave the container alone.
  var asides: [CodeBlockItemSyntax] = []
  /// Locals that only carry the container to a call, as a box that takes it to another actor does.
  var carriers: [CodeBlockItemSyntax] = []
  /// Statements that a builder cannot hold, or that use the container before it is complete.
  var obstacles: [CodeBlockItemSyntax] = []

  var registrations: [SwinjectRegistration] {
    steps.compactMap { if case .registration(let line) = $0.kind { line } else { nil } }
  }

  mutating func append(_ other: Listing) {
    steps += other.steps
    asides += other.asides
    carriers += other.carriers
    obstacles += other.obstacles
  }
}
