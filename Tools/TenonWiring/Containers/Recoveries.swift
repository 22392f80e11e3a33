import SwiftSyntax
import TenonSource

/// Finds whether a program has another plan for when a container cannot be made: a second one, or going on without.
///
/// Showing the error is no plan, since the app then does nothing else.
struct Recoveries: EvaluatorPart {
  let evaluator: Evaluator

  init(_ evaluator: Evaluator) { self.evaluator = evaluator }

  func hasPlan(for call: Syntax, in file: SourceFile, depth: Int = 0) -> Bool {
    guard depth < CheckLimits.callDepth / 2, evaluator.spend() else { return false }
    for (child, node) in zip([call] + call.ancestors, call.ancestors) {
      if let closure = node.as(ExprSyntax.self), closure.kind == .closureExpr {
        if let taker = ClosureCalls(evaluator, of: closure, in: values.rootFrame(of: file)) {
          guard let calls = taker.calls else { return !taker.escapes && !taker.canThrow }
          return calls.allSatisfy { hasPlan(for: Syntax($0), in: taker.frame.file, depth: depth + 1) }
        }
        return closure.receivingCall.map { $0.methodName == "Result" && ExprSyntax($0).continuation == nil }
          ?? false
      }
      if node.kind == .functionDecl || node.kind == .initializerDecl {
        guard let function = file.declaration(for: node),
          function.signatureSyntax?.effectSpecifiers?.throwsClause != nil,
          case let calls = evaluator.callers.callers(of: function).calls, !calls.isEmpty
        else { return false }
        return calls.allSatisfy { hasPlan(for: Syntax($0.syntax), in: $0.file, depth: depth + 1) }
      }
      if node.isOptionalTry { return testsResult(of: node) }
      if node.as(TryExprSyntax.self)?.questionOrExclamationMark != nil { return false }
      if let block = node.as(DoStmtSyntax.self), child.id == block.body.id,
        let clause = block.catchClauses.first(where: \.mayCatchWiringError)
      {
        return recovers(block, in: clause)
      }
    }
    return false
  }

  private func testsResult(of attempt: Syntax) -> Bool {
    let holder: Syntax? = attempt.ancestors.first {
      ![.tupleExpr, .labeledExpr, .labeledExprList, .tryExpr].contains($0.kind)
    }
    if let binding = holder?.parent?.as(PatternBindingSyntax.self) { return binding.isTestedForNil }
    return holder?.kind == .exprList && holder?.hasToken(among: ["??", "==", "!="]) == true
      || holder?.parent?.parent?.parent?.parent?.kind == .ifExpr
  }

  private func recovers(_ block: DoStmtSyntax, in clause: CatchClauseSyntax) -> Bool {
    // A trap after the call shows that it is meant to throw.
    if block.catchClauses.hasToken(among: ["Container"])
      || evaluator.exits.isTrap(block.body.statements.last?.call)
    {
      return true
    }
    guard !evaluator.exits.stops(clause.body.statements.last) else { return false }
    return clause.body.hasToken(among: ["try"])
      || (!block.catchClauses.hasToken(among: ["error"]) && !clause.catchItems.hasToken(among: ["let"]))
  }
}

extension PatternBindingSyntax {
  /// Whether the code beside it uses its name before `??`, in a comparison, or in the condition of an `if`.
  fileprivate var isTestedForNil: Bool {
    let names: Set<String> = Set(pattern.boundNames)
    let block: Syntax? = ancestors.first { $0.kind == .codeBlockItemList || $0.kind == .memberBlockItemList }
    return block?.tokens(viewMode: .sourceAccurate).contains { token in
      guard names.contains(token.name) else { return false }
      return ["??", "==", "!="].contains(token.nextToken(viewMode: .sourceAccurate)?.text)
        || token.ancestors.first { $0.kind == .conditionElementList }?.parent?.kind == .ifExpr
    } ?? false
  }
}
