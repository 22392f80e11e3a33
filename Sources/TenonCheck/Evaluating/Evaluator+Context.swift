import SwiftSyntax
import TenonSource

/// A condition that must hold for some line to be reached.
struct Hurdle {
  /// Nil if it is not followed.
  let condition: Condition?
  /// The names that it mentions.
  let names: Set<String>
}

/// What the code around an expression says about it.
extension Evaluator {
  /// The type that `.init(…)` takes from the variable that it is assigned to, or the body that returns it.
  func typeExpected(of call: FunctionCallExprSyntax, in frame: Frame) -> CanonicalType? {
    let wrappers: [SyntaxKind] = [.tryExpr, .awaitExpr, .returnStmt]
    guard let holder = call.ancestors.first(where: { !wrappers.contains($0.kind) }) else { return nil }
    if let list = holder.as(ExprListSyntax.self), case let parts = Array(list), parts.count == 3 {
      return parts[1].is(AssignmentExprSyntax.self) ? value(of: parts[0], in: frame).type?.unwrapped : nil
    }
    guard holder.is(InitializerClauseSyntax.self) || holder.is(CodeBlockItemSyntax.self) else { return nil }
    let owner: Syntax? = holder.ancestors.first {
      [.patternBinding, .functionDecl, .closureExpr].contains($0.kind)
    }
    let written: TypeSyntax? =
      owner?.as(PatternBindingSyntax.self)?.typeAnnotation?.type
      ?? owner?.as(FunctionDeclSyntax.self)?.signature.returnClause?.type
      ?? owner?.as(ClosureExprSyntax.self)?.signature?.returnClause?.type
    return written.flatMap { type(of: $0, in: frame) }?.unwrapped
  }

  /// The branches that a node stands in, and the early exits before it.
  func hurdles(before node: some SyntaxProtocol, in frame: Frame) -> [Hurdle] {
    var found: [Hurdle] = []
    var child: Syntax = Syntax(node)
    for scope in node.ancestors {
      defer { child = scope }
      if let choice = scope.as(IfExprSyntax.self), child.id != choice.conditions.id {
        found.append(hurdle(choice.conditions, holds: child.id == choice.body.id, in: frame))
      } else if let check = scope.as(GuardStmtSyntax.self), child.id == check.body.id {
        found.append(hurdle(check.conditions, holds: false, in: frame))
      } else if let choice = scope.parent?.as(SwitchExprSyntax.self), scope.id == choice.cases.id {
        let cases: [SwitchCaseSyntax] = choice.cases.compactMap { $0.as(SwitchCaseSyntax.self) }
        let matches: [Condition] = conditions(of: cases, on: choice.subject, in: frame)
        let condition: Condition? = cases.firstIndex { $0.id == child.id }.map {
          .all([matches[$0], .not(.any(Array(matches[..<$0])))])
        }
        found.append(Hurdle(condition: condition, names: choice.subject.identifiers))
      } else if let list = scope.as(ExprListSyntax.self) {
        found += hurdles(among: Array(list), before: child, in: frame)
      } else if let block = scope.as(CodeBlockItemListSyntax.self) {
        found += block.prefix { $0.id != child.id }.compactMap { hurdle(after: $0, in: frame) }
      }
    }
    return found
  }

  /// The conditions of the `?:` operators that lead to one element of a sequence.
  private func hurdles(among elements: [ExprSyntax], before child: Syntax, in frame: Frame) -> [Hurdle] {
    var found: [Hurdle] = []
    var operands: [ExprSyntax] = []
    for element in elements {
      if element.is(UnresolvedTernaryExprSyntax.self) {
        let test: Condition = condition(BooleanExpression(operands), in: frame)
        let names: Set<String> = Set(operands.flatMap(\.identifiers))
        found.append(Hurdle(condition: element.id == child.id ? test : .not(test), names: names))
      }
      if element.id == child.id { break }
      let isBoundary: Bool =
        element.is(UnresolvedTernaryExprSyntax.self) || element.is(AssignmentExprSyntax.self)
      if isBoundary { operands = [] } else { operands.append(element) }
    }
    return found
  }

  /// What must hold for the code after a statement to run.
  private func hurdle(after statement: CodeBlockItemSyntax, in frame: Frame) -> Hurdle? {
    if let check = statement.item.as(GuardStmtSyntax.self) {
      return hurdle(check.conditions, holds: true, in: frame)
    }
    if let call = statement.expression?.as(FunctionCallExprSyntax.self),
      ["precondition", "assert"].contains(
        call.calledExpression.as(DeclReferenceExprSyntax.self)?.baseName.text),
      let test = call.arguments.first?.expression
    {
      return Hurdle(condition: condition(BooleanExpression([test]), in: frame), names: test.identifiers)
    }
    let exits: Set<String> = [
      "return", "throw", "continue", "break", "fatalError", "preconditionFailure", "exit",
    ]
    guard !statement.runsStraightThrough,
      statement.tokens(viewMode: .sourceAccurate).contains(where: { exits.contains($0.text) })
    else { return nil }
    if let choice = statement.expression?.as(IfExprSyntax.self), choice.elseBody == nil,
      exits.contains(choice.body.statements.last?.firstToken(viewMode: .sourceAccurate)?.text ?? "")
    {
      return hurdle(choice.conditions, holds: false, in: frame)
    }
    return Hurdle(condition: nil, names: statement.identifiers)
  }

  private func hurdle(_ conditions: ConditionElementListSyntax, holds: Bool, in frame: Frame) -> Hurdle {
    let test: Condition = condition(conditions, in: frame)
    return Hurdle(condition: holds ? test : .not(test), names: conditions.identifiers)
  }
}

extension SyntaxProtocol {
  /// The names that it uses, as against those that it declares.
  var identifiers: Set<String> {
    Set(
      tokens(viewMode: .sourceAccurate).filter { $0.parent?.is(DeclReferenceExprSyntax.self) == true }.map(
        \.name))
  }
}
