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

/// A function that fills a container which was made elsewhere: an assembly's `assemble`, or a helper.
final class Part {
  let declaration: Declaration
  let function: FunctionDeclSyntax
  let target: Target
  /// Nil if it reaches the container through `self` or a property.
  let parameter: FunctionParameterSyntax?
  /// Whether it is the requirement of `Assembly`.
  let isAssemble: Bool
  var listing: Listing

  init(
    _ declaration: Declaration, function: FunctionDeclSyntax, target: Target,
    parameter: FunctionParameterSyntax?,
    isAssemble: Bool = false
  ) {
    (self.declaration, self.function, self.target) = (declaration, function, target)
    (self.parameter, self.isAssemble) = (parameter, isAssemble)
    listing = Listing(file: declaration.file)
  }
}

/// A call that makes a `Container` or an `Assembler`.
final class Root {
  /// Consecutive statements that fill the container.
  struct Run {
    let statements: [CodeBlockItemSyntax]
    let listing: Listing
    /// The statement that makes the container, unless that is a property which another function fills.
    let creation: CodeBlockItemSyntax?
    /// How the statements name the container.
    let name: String
  }

  let call: FunctionCallExprSyntax
  let file: SourceFile
  let isAssembler: Bool
  /// The variable that it is the value of, or is assigned to.
  var variable: Variable?
  /// What the closure of `Container { container in … }` adds.
  var closure: Listing?
  var run: Run?
  /// For an assembler, the container that it was given to fill.
  var filled: Root?
  /// For a test that adds to the container of its `setUp`: how it names that. What it adds becomes a child.
  var extended: ExprSyntax?
  /// Whether another root writes its contents.
  var isAbsorbed: Bool = false

  init(_ call: FunctionCallExprSyntax, in file: SourceFile, isAssembler: Bool) {
    (self.call, self.file, self.isAssembler) = (call, file, isAssembler)
  }

  /// The array that an assembler is made with.
  var assemblies: ExprSyntax? {
    isAssembler && extended == nil
      ? call.arguments.first { $0.label == nil || $0.label?.text == "assemblies" }?.expression : nil
  }

  var parent: ExprSyntax? { extended ?? argument("parent") ?? argument("parentAssembler") ?? filled?.parent }
  var defaultScope: ExprSyntax? { argument("defaultObjectScope") ?? filled?.defaultScope }
  var behaviors: ExprSyntax? { argument("behaviors") ?? filled?.behaviors }
  var registeringClosure: ClosureExprSyntax? {
    extended == nil ? call.trailingClosure ?? argument("registeringClosure")?.as(ClosureExprSyntax.self) : nil
  }

  /// Whether the call itself adds nothing.
  var isBare: Bool { assemblies == nil && registeringClosure == nil && argument("container") == nil }

  /// Nil for an argument that is `nil` or `[]`, too.
  func argument(_ label: String) -> ExprSyntax? {
    call.arguments.first { $0.label?.text == label && !["nil", "[]"].contains($0.expression.compactText) }?
      .expression
  }
}
