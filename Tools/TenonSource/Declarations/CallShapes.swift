import SwiftSyntax

extension CodeBlockItemSyntax {
  /// The item's expression. The parser wraps `if` and `switch` in a statement.
  package var expression: ExprSyntax? {
    item.as(ExpressionStmtSyntax.self)?.expression ?? item.as(ExprSyntax.self)
  }
}

extension ExprSyntax {
  /// The call that it is an argument of.
  package var receivingCall: FunctionCallExprSyntax? {
    if let call = parent?.as(FunctionCallExprSyntax.self) {
      return call.trailingClosure?.id == id ? call : nil
    }
    guard parent?.kind == .labeledExpr || parent?.kind == .multipleTrailingClosureElement else { return nil }
    return parent?.parent?.parent?.as(FunctionCallExprSyntax.self)
  }
}

extension FunctionCallExprSyntax {
  /// `name` in `name(…)`.
  package var functionName: String? { calledExpression.as(DeclReferenceExprSyntax.self)?.baseName.name }

  /// `name` in `base.name(…)` or in `name(…)`.
  package var methodName: String? {
    calledExpression.as(MemberAccessExprSyntax.self)?.declName.baseName.name ?? functionName
  }

  /// `base` in `base.name(…)`.
  package var receiver: ExprSyntax? { calledExpression.as(MemberAccessExprSyntax.self)?.base }
}

extension TokenSyntax {
  /// The expression `name` or `base.name`, if this token uses a name and does not declare it.
  package var reference: ExprSyntax? {
    guard let name = parent?.as(DeclReferenceExprSyntax.self), name.baseName.id == id else { return nil }
    let access: MemberAccessExprSyntax? = name.parent?.as(MemberAccessExprSyntax.self)
    return access?.declName.id == name.id ? ExprSyntax(access) : ExprSyntax(name)
  }
}

extension SyntaxProtocol {
  /// The node's source on one line, cut short if it is long, to quote in a message.
  package var excerpt: String {
    let text: String = trimmedDescription.prefix(200).split(whereSeparator: \.isWhitespace).joined(
      separator: " ")
    return text.count > 60 ? text.prefix(59) + "…" : text
  }

  /// The innermost closure, function, initialiser, subscript or property whose code this is. Nil at the top level.
  package var enclosingCode: Syntax? {
    ancestors.first { node in
      switch node.kind {
      case .closureExpr, .functionDecl, .initializerDecl, .deinitializerDecl, .subscriptDecl: true
      case .patternBinding:
        node.parent?.parent?.parent?.kind == .memberBlockItem
          || node.as(PatternBindingSyntax.self)?.accessorBlock != nil
      default: false
      }
    }
  }
}
