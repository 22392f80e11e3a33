import SwiftSyntax
import TenonSource

/// A condition that must hold for some line to be reached.
package struct Requirement {
  /// Nil if it is not followed.
  package let condition: Condition?
  /// The names that it mentions.
  package let names: Set<String>
}

/// Finds the conditions under which a line runs, within its function.
struct Reachability: EvaluatorPart {
  let evaluator: Evaluator

  init(_ evaluator: Evaluator) { self.evaluator = evaluator }

  private var conditions: ConditionReader { ConditionReader(evaluator) }
  private static let exits: Set<String> = KnownNames.traps.union(["return", "throw", "continue", "break"])

  /// The branches that a node stands in, and the early exits before it, nearest first.
  func requirements(before node: some SyntaxProtocol, in frame: Frame) -> [Requirement] {
    var found: [Requirement] = []
    var child: Syntax = Syntax(node)
    for scope in node.ancestors {
      defer { child = scope }
      if let choice = scope.as(IfExprSyntax.self), child.id != choice.conditions.id {
        found.append(requirement(choice.conditions, holds: child.id == choice.body.id, in: frame))
      } else if let check = scope.as(GuardStmtSyntax.self), child.id == check.body.id {
        found.append(requirement(check.conditions, holds: false, in: frame))
      } else if let choice = scope.parent?.as(SwitchExprSyntax.self), scope.id == choice.cases.id {
        let cases: [SwitchCaseSyntax] = choice.cases.compactMap { $0.as(SwitchCaseSyntax.self) }
        let matches: [Condition] = conditions.conditions(of: cases, on: choice.subject, in: frame)
        let condition: Condition? = cases.firstIndex { $0.id == child.id }.map {
          .all([matches[$0], .not(.any(Array(matches[..<$0])))])
        }
        found.append(Requirement(condition: condition, names: choice.subject.identifiers))
      } else if let list = scope.as(ConditionElementListSyntax.self),
        case let earlier = Array(list).prefix(while: { $0.id != child.id }), !earlier.isEmpty
      {
        found.append(
          Requirement(
            condition: conditions.condition(earlier, in: frame), names: Set(earlier.flatMap(\.identifiers))))
      } else if let loop = scope.as(ForStmtSyntax.self), child.id == loop.body.id,
        let filter = loop.whereClause?.condition
      {
        found.append(
          Requirement(
            condition: conditions.condition(BooleanExpression([filter]), in: frame), names: filter.identifiers
          ))
      } else if let loop = scope.as(WhileStmtSyntax.self), child.id == loop.body.id {
        found.append(requirement(loop.conditions, holds: true, in: frame))
      } else if let list = scope.as(ExprListSyntax.self) {
        found += requirements(among: Array(list), before: child, in: frame)
      } else if let block = scope.as(CodeBlockItemListSyntax.self) {
        found += evaluator.exits.before(child, in: block).reversed().map {
          requirement(after: $0, in: frame)
        }
      }
    }
    return found
  }

  /// The conditions of the operators that lead to one element of a sequence.
  private func requirements(among elements: [ExprSyntax], before child: Syntax, in frame: Frame)
    -> [Requirement]
  {
    var found: [Requirement] = []
    var operands: [ExprSyntax] = []
    for element in elements {
      if element.is(UnresolvedTernaryExprSyntax.self) {
        let test: Condition = conditions.condition(BooleanExpression(operands), in: frame)
        let names: Set<String> = Set(operands.flatMap(\.identifiers))
        found.append(Requirement(condition: element.id == child.id ? test : .not(test), names: names))
      }
      if element.id == child.id {
        if !element.is(UnresolvedTernaryExprSyntax.self) { found += shortCircuits(operands, in: frame) }
        break
      }
      let isBoundary: Bool =
        element.is(UnresolvedTernaryExprSyntax.self) || element.is(AssignmentExprSyntax.self)
      if isBoundary { operands = [] } else { operands.append(element) }
    }
    return found
  }

  /// What the `||`, `&&` and `??` among some operands need, for the next operand to be evaluated.
  private func shortCircuits(_ elements: [ExprSyntax], in frame: Frame) -> [Requirement] {
    var (found, rest): ([Requirement], ArraySlice<ExprSyntax>) = ([], elements[...])
    // From the loosest operator to the tightest.
    for operation in ["||", "&&", "??"] {
      guard let position = rest.lastIndex(where: { $0.binaryOperator == operation }) else { continue }
      let left: [ExprSyntax] = Array(rest[..<position])
      let test: Condition? =
        operation == "??" ? nil : conditions.condition(BooleanExpression(left), in: frame)
      found.append(
        Requirement(
          condition: operation == "||" ? test.map(Condition.not) : test,
          names: Set(left.flatMap(\.identifiers))))
      rest = rest[(position + 1)...]
    }
    return found
  }

  static func mayExit(_ statement: CodeBlockItemSyntax) -> Bool {
    statement.item.is(GuardStmtSyntax.self) || statement.assertedCondition != nil
      || (!statement.runsStraightThrough && statement.hasToken(among: exits))
  }

  /// What must hold for the code after such a statement to run.
  private func requirement(after statement: CodeBlockItemSyntax, in frame: Frame) -> Requirement {
    if let check = statement.item.as(GuardStmtSyntax.self) {
      return requirement(check.conditions, holds: true, in: frame)
    }
    if let asserted = statement.assertedCondition {
      return Requirement(
        condition: conditions.condition(BooleanExpression([asserted]), in: frame), names: asserted.identifiers
      )
    }

    if let choice = statement.expression?.as(IfExprSyntax.self), choice.elseBody == nil,
      Self.exits.contains(choice.body.statements.last?.firstToken(viewMode: .sourceAccurate)?.text ?? "")
    {
      return requirement(choice.conditions, holds: false, in: frame)
    }
    return Requirement(condition: nil, names: statement.identifiers)
  }

  private func requirement(_ elements: ConditionElementListSyntax, holds: Bool, in frame: Frame)
    -> Requirement
  {
    let test: Condition = conditions.condition(elements, in: frame)
    return Requirement(condition: holds ? test : .not(test), names: elements.identifiers)
  }
}

extension CodeBlockItemSyntax {
  /// What a `precondition` or an `assert` tests. In a builder, it is written `let _ = precondition(…)`.
  var assertedCondition: ExprSyntax? {
    let value: ExprSyntax? =
      expression ?? item.as(VariableDeclSyntax.self)?.bindings.first?.initializer?.value
    guard let call = value?.as(FunctionCallExprSyntax.self),
      let name = call.functionName, name == "precondition" || name == "assert"
    else { return nil }
    return call.arguments.first?.expression
  }
}
