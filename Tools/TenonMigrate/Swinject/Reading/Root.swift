import SwiftSyntax
import TenonSource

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
