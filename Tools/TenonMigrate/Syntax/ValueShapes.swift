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

  /// A number, a truth value, or a string of one line with nothing interpolated.
  var isPlainLiteral: Bool {
    if let string = self.as(StringLiteralExprSyntax.self) {
      return string.openingQuote.tokenKind == .stringQuote
        && string.segments.allSatisfy { $0.is(StringSegmentSyntax.self) }
    }
    return [.integerLiteralExpr, .floatLiteralExpr, .booleanLiteralExpr].contains(kind)
  }

  /// Whether `try` stands directly before it, with or without `await`.
  var isTried: Bool { (parent?.kind == .awaitExpr ? parent?.parent : parent)?.kind == .tryExpr }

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

  /// `x.name`, if this is the `x`.
  var accessed: (name: String, node: ExprSyntax)? {
    guard let access = parent?.as(MemberAccessExprSyntax.self), access.base?.id == id else { return nil }
    return (access.declName.baseName.name, ExprSyntax(access))
  }

  /// The `b` of `a = b`, if this is the `a`.
  var assigned: ExprSyntax? {
    guard let list = parent?.as(ExprListSyntax.self), list.count == 3, list.first?.id == id,
      list.dropFirst().first?.is(AssignmentExprSyntax.self) == true
    else { return nil }
    return list.last
  }

  /// The statement that is this expression alone, or that only discards it.
  var wholeStatement: CodeBlockItemSyntax? {
    guard let item = enclosing(CodeBlockItemSyntax.self) else { return nil }
    let text: String = compactText
    return [text, "_=" + text, "let_=" + text].contains(item.item.compactText) ? item : nil
  }

  /// The call that it is the callee of.
  var call: FunctionCallExprSyntax? {
    parent?.as(FunctionCallExprSyntax.self).flatMap { $0.calledExpression.id == id ? $0 : nil }
  }
}

extension FunctionCallExprSyntax {
  func argument(_ label: String) -> ExprSyntax? { arguments.first { $0.label?.text == label }?.expression }

  /// The closure that is its last argument, written either way.
  var lastClosure: ClosureExprSyntax? {
    trailingClosure ?? arguments.last?.expression.as(ClosureExprSyntax.self)
  }
}

extension CodeBlockItemListSyntax {
  /// What the last statement returns.
  var result: ExprSyntax? { last?.item.as(ReturnStmtSyntax.self)?.expression ?? onlyExpression }
}

extension FunctionDeclSyntax {
  var isStatic: Bool { modifiers.hasToken(among: ["static", "class"]) }
  var isTest: Bool { name.text.hasPrefix("test") || attributes.hasToken(among: ["Test"]) }
}
