import SwiftSyntax
import TenonSource

/// A property, a local or a parameter.
struct Variable {
  /// The syntax that declares it, which is also what tells it from other variables.
  let node: Syntax
  let file: SourceFile
  var annotation: TypeSyntax?
  var value: ExprSyntax?
  /// The closure, and the place among its parameters, if it is a closure's parameter.
  var parameter: (closure: ClosureExprSyntax, position: Int)?

  /// Nil for a parameter, and for what a condition or a capture list binds.
  var declaration: VariableDeclSyntax? { node.parent?.parent?.as(VariableDeclSyntax.self) }

  /// The value of a `let`, or of a getter that is one expression.
  var constantValue: ExprSyntax? {
    if case .getter(let body) = node.as(PatternBindingSyntax.self)?.accessorBlock?.accessors {
      return body.onlyExpression
    }
    return declaration?.bindingSpecifier.text == "let" ? value : nil
  }

  /// Whether it is a property or a global, and so outlives a call.
  var isStored: Bool {
    guard let item = declaration?.parent, node.as(PatternBindingSyntax.self)?.accessorBlock == nil else {
      return false
    }
    return item.is(MemberBlockItemSyntax.self)
      || item.parent?.as(CodeBlockItemListSyntax.self)?.opensLocalScope == false
  }
}

extension Variable {
  init(_ binding: PatternBindingSyntax, in file: SourceFile) {
    self.init(
      node: Syntax(binding), file: file, annotation: binding.typeAnnotation?.type,
      value: binding.initializer?.value)
  }
}
