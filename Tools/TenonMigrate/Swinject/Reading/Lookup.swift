import SwiftSyntax
import TenonSource

/// A call of `resolve`, or a use of autoregistration's `~>`.
struct Lookup {
  /// The call, or the operator with its operands.
  let node: ExprSyntax
  let file: SourceFile
  /// Nil for a bare `resolve`, in an extension.
  let receiver: ExprSyntax?
  /// `T.self`, or a variable that holds it. Nil for the postfix `~>`, whose type is inferred.
  var metatype: ExprSyntax?
  var name: ExprSyntax?
  var arguments: [ExprSyntax] = []

  /// The expression that gives the service, which takes in a `!` after it.
  var whole: ExprSyntax {
    // After `a?.resolve(…)`, a `!` still unwraps only the call's own result.
    node.is(FunctionCallExprSyntax.self)
      ? node.parent?.as(ForceUnwrapExprSyntax.self).map(ExprSyntax.init) ?? node : node
  }

  var isOptional: Bool { node.is(FunctionCallExprSyntax.self) && whole.id == node.id }
}

extension Lookup {
  /// Nil if the call does not have the labels of Swinject's `resolve`.
  init?(call: FunctionCallExprSyntax, in file: SourceFile) {
    guard call.methodName == "resolve", call.trailingClosure == nil else { return nil }
    self.init(node: ExprSyntax(call), file: file, receiver: call.receiver, arguments: call.arguments)
  }

  /// Nil if the token is not an operator with the operands of autoregistration's.
  init?(operator token: TokenSyntax, in file: SourceFile) {
    if let postfix = token.parent?.as(PostfixOperatorExprSyntax.self) {
      self.init(node: ExprSyntax(postfix), file: file, receiver: postfix.expression)
      return
    }
    guard let whole = token.parent?.parent?.parent?.as(SequenceExprSyntax.self),
      case let parts = Array(whole.elements),
      parts.count == 3 || parts.count == 5 && parts[1].is(AssignmentExprSyntax.self), let asked = parts.last
    else { return nil }
    let receiver: ExprSyntax = parts[parts.count - 3]
    guard let tuple = asked.as(TupleExprSyntax.self), tuple.elements.count > 1 else {
      self.init(node: ExprSyntax(whole), file: file, receiver: receiver, metatype: asked)
      return
    }
    self.init(node: ExprSyntax(whole), file: file, receiver: receiver, arguments: tuple.elements)
    // The operator takes several arguments as one tuple.
    if tuple.elements.last?.label?.text == "arguments",
      let several = arguments.first?.as(TupleExprSyntax.self)
    {
      arguments = several.elements.map(\.expression)
    }
  }

  private init?(
    node: ExprSyntax, file: SourceFile, receiver: ExprSyntax?, arguments list: LabeledExprListSyntax
  ) {
    guard let first = list.first, first.label == nil,
      list.allSatisfy({ [nil, "name", "argument", "arguments"].contains($0.label?.text) })
    else { return nil }
    let name: ExprSyntax? = list.first { $0.label?.text == "name" }?.expression
    self.init(
      node: node, file: file, receiver: receiver, metatype: first.expression,
      name: name?.is(NilLiteralExprSyntax.self) == true ? nil : name, arguments: list.passed)
  }

  /// Its bytes. In `a = r ~> T.self`, the parser makes one list of the assignment and the operator.
  var span: Range<Int> { (receiver?.span.lowerBound ?? node.span.lowerBound)..<whole.span.upperBound }
}

extension LabeledExprListSyntax {
  fileprivate var fromArguments: some Collection<LabeledExprSyntax> {
    drop { $0.label?.text.hasPrefix("argument") != true }
  }

  /// What follows `argument:` or `arguments:`, up to the next label.
  var passed: [ExprSyntax] {
    (Array(fromArguments.prefix(1)) + fromArguments.dropFirst().prefix { $0.label == nil }).map(\.expression)
  }
}
