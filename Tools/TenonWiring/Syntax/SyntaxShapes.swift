import SwiftSyntax
import TenonSource

extension CodeBlockItemSyntax {
  var runsStraightThrough: Bool {
    expression.map { !$0.isBranching } ?? (item.is(DeclSyntax.self) && !item.is(IfConfigDeclSyntax.self))
  }

}

extension CodeBlockItemListSyntax {
  /// The one expression that a body returns, if nothing before it can return early.
  var plainResult: ExprSyntax? {
    let returned: ExprSyntax? =
      last?.item.as(ReturnStmtSyntax.self)?.expression ?? (count == 1 ? first?.expression : nil)
    return returned?.isBranching == false && dropLast().allSatisfy(\.runsStraightThrough) ? returned : nil
  }
}

extension ExprSyntax {
  var isBranching: Bool { kind == .ifExpr || kind == .switchExpr }

  /// Whether it is a literal, or looks like a case.
  var isPlainValue: Bool {
    [.booleanLiteralExpr, .stringLiteralExpr, .integerLiteralExpr, .arrayExpr, .memberAccessExpr].contains(
      kind)
  }
  var isDotSelf: Bool { self.as(MemberAccessExprSyntax.self)?.declName.baseName.text == "self" }

  /// What it is applied to, if it is a member, a call, a subscript, or a `?` or `!` after a value.
  var operand: ExprSyntax? {
    switch kind {
    case .memberAccessExpr: self.as(MemberAccessExprSyntax.self)?.base
    case .functionCallExpr: self.as(FunctionCallExprSyntax.self)?.calledExpression
    case .subscriptCallExpr: self.as(SubscriptCallExprSyntax.self)?.calledExpression
    case .optionalChainingExpr: self.as(OptionalChainingExprSyntax.self)?.expression
    case .forceUnwrapExpr: self.as(ForceUnwrapExprSyntax.self)?.expression
    case .genericSpecializationExpr: self.as(GenericSpecializationExprSyntax.self)?.expression
    default: nil
    }
  }

  /// `inner`, if this is the pattern `inner?` or `.some(inner)`.
  var wrappedPattern: ExprSyntax? {
    guard let call = self.as(FunctionCallExprSyntax.self) else {
      return self.as(OptionalChainingExprSyntax.self)?.expression
    }
    return call.calledExpression.compactText == ".some" ? call.arguments.first?.expression : nil
  }

  /// The member access or call that is applied to it.
  var continuation: ExprSyntax? { parent?.as(ExprSyntax.self).flatMap { $0.operand?.id == id ? $0 : nil } }

  /// What follows `=`, if this is what an assignment sets.
  var assignedElements: [ExprSyntax]? {
    guard let list = parent?.as(ExprListSyntax.self), case let parts = Array(list), parts.count > 2,
      parts[0].id == id, parts[1].is(AssignmentExprSyntax.self)
    else { return nil }
    return Array(parts.dropFirst(2))
  }
}

extension FunctionCallExprSyntax {
  func hasOnlyLabels(_ labels: Set<String?>) -> Bool {
    arguments.allSatisfy { labels.contains($0.label?.name) }
  }

  var allArguments: [(label: String?, expression: ExprSyntax)] {
    var all: [(label: String?, expression: ExprSyntax)] = arguments.map { ($0.label?.name, $0.expression) }
    guard let trailingClosure else { return all }
    all.append((nil, ExprSyntax(trailingClosure)))
    return all + additionalTrailingClosures.map { ($0.label.name, ExprSyntax($0.closure)) }
  }
}

extension ClosureExprSyntax {
  /// Tokens of the body that are not inside a nested closure, function or getter.
  func ownTokens(where test: (String) -> Bool) -> [TokenSyntax] {
    statements.tokens(viewMode: .sourceAccurate).filter {
      test($0.text) && $0.parent?.is(StringSegmentSyntax.self) == false && $0.enclosingCode?.id == id
    }
  }
}

extension TokenSyntax {
  /// The call that this name is the callee of: `Name(…)`, `base.Name(…)`, `Name<T>(…)` or `Name.init(…)`.
  var call: FunctionCallExprSyntax? {
    guard var callee = parent, callee.is(DeclReferenceExprSyntax.self) else { return nil }
    while let outer = callee.parent {
      if let call = outer.as(FunctionCallExprSyntax.self) {
        return call.calledExpression.id == callee.id ? call : nil
      }
      let member: DeclReferenceExprSyntax? = outer.as(MemberAccessExprSyntax.self)?.declName
      guard
        member?.id == callee.id || member?.baseName.text == "init"
          || outer.is(GenericSpecializationExprSyntax.self)
      else { return nil }
      callee = outer
    }
    return nil
  }

}

extension SyntaxProtocol {
  /// As `enclosingCode`, but looking through closures.
  var enclosingMember: Syntax? {
    sequence(first: Syntax(self), next: \.enclosingCode).dropFirst().first { $0.kind != .closureExpr }
  }

  /// Whether a branch or a loop stands between it and some code around it.
  func isInBranch(of code: Syntax) -> Bool {
    ancestors.prefix { $0.id != code.id }.contains {
      [.ifExpr, .switchExpr, .forStmt, .catchClause, .guardStmt, .exprList].contains($0.kind)
        && $0.as(ExprListSyntax.self).map { $0.hasToken(among: ["?", "??"]) } ?? true
    }
  }

  /// Whether it stands in a closure that runs only as other code decides: one that is stored, or that is applied to
  /// what an optional or a collection holds.
  var isInOptionalClosure: Bool {
    ancestors.compactMap { $0.kind == .closureExpr ? $0.as(ExprSyntax.self) : nil }.contains { closure in
      closure.receivingCall.map {
        KnownNames.callingForEach.contains($0.methodName ?? "")
      } ?? (closure.continuation == nil)
    }
  }

  /// Whether an `await` covers it.
  var isAwaited: Bool {
    var child: Syntax = Syntax(self)
    for node in ancestors {
      if node.kind == .awaitExpr { return true }
      if node.kind == .codeBlockItem { return false }
      if node.as(VariableDeclSyntax.self)?.isAsyncLet == true { return true }
      // The parser leaves operators unfolded, so `await a + b` has its `await` on `a` alone.
      if let list = node.as(ExprListSyntax.self),
        list.prefix(while: { $0.id != child.id }).contains(where: {
          ($0.as(TryExprSyntax.self)?.expression ?? $0).kind == .awaitExpr
        })
      {
        return true
      }
      child = node
    }
    return false
  }
}

extension VariableDeclSyntax {
  var isAsyncLet: Bool { modifiers.contains { $0.name.text == "async" } }
}

extension AttributeSyntax {

  var labelledArguments: [LabeledExprSyntax] {
    arguments?.as(LabeledExprListSyntax.self).map(Array.init) ?? []
  }
  var firstArgument: LabeledExprSyntax? { labelledArguments.first }

  func argument(labelled label: String) -> ExprSyntax? {
    labelledArguments.first { $0.label?.name == label }?.expression
  }
}

extension Syntax {
  /// Whether a loop of its own function or closure may repeat it.
  var isInLoop: Bool {
    let code: Syntax? = enclosingCode
    return ancestors.prefix { $0.id != code?.id }.contains {
      [.forStmt, .whileStmt, .repeatStmt].contains($0.kind)
    }
  }

  /// Whether it stands earlier in the same function or closure, with no loop around it.
  func precedes(_ other: Syntax) -> Bool {
    root.id == other.root.id && enclosingCode?.id == other.enclosingCode?.id && endPosition <= other.position
      && !isInLoop
  }
}
