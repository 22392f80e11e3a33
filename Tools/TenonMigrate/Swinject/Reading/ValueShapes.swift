import SwiftSyntax
import TenonSource

extension ExprSyntax {
  /// The expression without the parentheses, `!`, `?`, `try` and `await` around it.
  var unwrapped: ExprSyntax {
    let bare: ExprSyntax = withoutParentheses
    let inner: ExprSyntax? =
      bare.as(ForceUnwrapExprSyntax.self)?.expression ?? bare.as(OptionalChainingExprSyntax.self)?.expression
      ?? bare.as(TryExprSyntax.self)?.expression ?? bare.as(AwaitExprSyntax.self)?.expression
    return inner?.unwrapped ?? bare
  }

  /// The parts of `value as Type`, with or without `?` or `!`.
  var cast: (value: ExprSyntax, mark: String?, type: TypeSyntax)? {
    guard let parts = self.as(SequenceExprSyntax.self).map({ Array($0.elements) }), parts.count == 3,
      let word = parts[1].as(UnresolvedAsExprSyntax.self), let type = parts[2].as(TypeExprSyntax.self)?.type
    else { return nil }
    return (parts[0], word.questionOrExclamationMark?.text, type)
  }

  /// `name` in `name`, `base.name` or `name<T>`.
  var lastName: String? {
    if let generic = self.as(GenericSpecializationExprSyntax.self) { return generic.expression.lastName }
    return (self.as(MemberAccessExprSyntax.self)?.declName ?? self.as(DeclReferenceExprSyntax.self))?.baseName
      .name
  }

  /// `T` in `T.self`.
  var metatypeBase: ExprSyntax? { lastName == "self" ? self.as(MemberAccessExprSyntax.self)?.base : nil }

  /// `target` in `target = self`.
  var assignmentTarget: ExprSyntax? {
    guard let parts = parent?.as(ExprListSyntax.self).map(Array.init), parts.count == 3, parts[2].id == id,
      parts[1].is(AssignmentExprSyntax.self)
    else { return nil }
    return parts[0]
  }

  /// `base.name` for `base`, through any `?`, `!` and parentheses.
  var access: MemberAccessExprSyntax? {
    for outer in ancestors {
      if let access = outer.as(MemberAccessExprSyntax.self) {
        return access.base?.unwrapped.id == unwrapped.id ? access : nil
      }
      guard
        [.forceUnwrapExpr, .optionalChainingExpr, .labeledExpr, .labeledExprList, .tupleExpr].contains(
          outer.kind)
      else { return nil }
    }
    return nil
  }

  /// The call that it is the callee of.
  var call: FunctionCallExprSyntax? {
    parent?.as(FunctionCallExprSyntax.self).flatMap { $0.calledExpression.id == id ? $0 : nil }
  }
}

extension FunctionCallExprSyntax {
  func argument(_ label: String) -> ExprSyntax? { arguments.first { $0.label?.text == label }?.expression }

  /// What follows `argument:` or `arguments:`, up to the next label.
  var passedArguments: [ExprSyntax] { arguments.passed }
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

extension CodeBlockItemListSyntax {
  /// What the last statement returns.
  var result: ExprSyntax? { last?.item.as(ReturnStmtSyntax.self)?.expression ?? onlyExpression }
}
