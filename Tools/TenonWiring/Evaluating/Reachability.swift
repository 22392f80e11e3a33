import SwiftSyntax
import TenonSource

/// A condition that must hold for some line to be reached.
package struct Requirement {
  /// Nil if it is not followed.
  package let condition: Condition?
  /// The names that it mentions.
  package let names: Set<String>
  /// It is only that an earlier call returns, or that a loop has a pass, as the code is meant to.
  package var isExpected: Bool = false
}

/// Finds the conditions under which a line runs, within its function.
final class Reachability: EvaluatorPart {
  unowned let evaluator: Evaluator
  /// What each statement needs to be passed, by its frame. Every later line of its block asks again.
  private var passed: [Passing: Requirement?] = [:]
  /// What each closure needs to be run, by its key.
  private var lent: [Int: [Requirement]] = [:]

  private struct Passing: Hashable {
    let statement: SyntaxIdentifier
    let frame: Int
    let throughCalls: Bool
  }

  init(_ evaluator: Evaluator) { self.evaluator = evaluator }

  private var conditions: ConditionReader { ConditionReader(evaluator) }

  /// The branches that a node stands in, and the early exits before it, nearest first.
  ///
  /// With `throughCalls`, the functions that are called on the way must not throw or trap either. That costs far more.
  func requirements(before node: some SyntaxProtocol, in frame: Frame, throughCalls: Bool = false)
    -> [Requirement]
  {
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
      } else if let loop = scope.as(ForStmtSyntax.self), child.id == loop.body.id {
        found += requirements(ofPassOf: loop, in: frame)
      } else if let closure = scope.as(ClosureExprSyntax.self) {
        found += requirements(toRun: closure, in: frame)
      } else if let loop = scope.as(WhileStmtSyntax.self), child.id == loop.body.id {
        found.append(requirement(loop.conditions, holds: true, in: frame))
      } else if let list = scope.as(ExprListSyntax.self) {
        found += requirements(among: Array(list), before: child, in: frame)
      } else if let block = scope.as(CodeBlockItemListSyntax.self) {
        let exits: Landmarks = throughCalls ? evaluator.exits.possible : evaluator.exits.direct
        found += exits.before(child, in: block).reversed().compactMap { statement in
          let key: Passing = Passing(statement: statement.id, frame: frame.id, throughCalls: throughCalls)
          if let known = passed[key] { return known }
          let found: Requirement? = requirement(after: statement, in: frame, throughCalls: throughCalls)
          passed[key] = .some(found)
          return found
        }
      }
    }
    return found
  }

  private func requirements(ofPassOf loop: ForStmtSyntax, in frame: Frame) -> [Requirement] {
    let filter: Requirement? = (loop.whereClause?.condition).map {
      Requirement(condition: conditions.condition(BooleanExpression([$0]), in: frame), names: $0.identifiers)
    }
    let pass: Requirement? = ValueTests(evaluator).emptiness(
      of: evaluator.value(of: loop.sequence, in: frame), text: loop.sequence.excerpt
    ).map {
      Requirement(condition: .not($0), names: [], isExpected: true)
    }
    return [filter, pass].compactMap { $0 }
  }

  /// When a function of the source calls a closure that it is given, as in `when(isOn) { … }`.
  private func requirements(toRun closure: ClosureExprSyntax, in frame: Frame) -> [Requirement] {
    let key: Int = values.key(of: closure, in: frame)
    if let known = lent[key] { return known }
    lent[key] = []
    guard frame.calls.count < CheckLimits.callDepth, let call = ExprSyntax(closure).receivingCall,
      let taker = ClosureCalls(evaluator, of: ExprSyntax(closure), in: frame)
    else { return [] }
    let ways: [[Requirement]]? = taker.calls?.map { requirements(before: $0, in: taker.frame) }
    let names: Set<String> = Set(
      call.arguments.filter { $0.expression.kind != .closureExpr }.flatMap(\.expression.identifiers))
    if let ways, ways.count == 1 {
      lent[key] = ways[0]
    } else if ways?.contains(where: \.isEmpty) != true, !names.isEmpty {
      lent[key] = [Requirement(condition: nil, names: names)]
    }
    return lent[key] ?? []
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
        operation != "??"
        ? conditions.condition(BooleanExpression(left), in: frame)
        : left.count > 1
          ? nil
          : left.first.map {
            ValueTests(evaluator).test(evaluator.value(of: $0, in: frame), is: "nil", text: $0.excerpt)
          }
      found.append(
        Requirement(
          condition: operation == "||" ? test.map(Condition.not) : test,
          names: Set(left.flatMap(\.identifiers))))
      rest = rest[(position + 1)...]
    }
    return found
  }

  /// What must hold for the code after a statement to run.
  private func requirement(after statement: CodeBlockItemSyntax, in frame: Frame, throughCalls: Bool)
    -> Requirement?
  {
    let condition: Condition? = evaluator.step {
      Premises(evaluator).condition(passing: statement, in: frame, throughCalls: throughCalls)
    }
    guard evaluator.exits.mayExit(statement) else {
      // A call that can never return says nothing about the branch.
      return condition.flatMap {
        $0.constantValue == nil ? Requirement(condition: $0, names: [], isExpected: true) : nil
      }
    }
    let tested: Syntax? =
      (statement.item.as(GuardStmtSyntax.self)?.conditions
      ?? statement.expression?.as(IfExprSyntax.self)?.conditions).map(Syntax.init)
    return Requirement(
      condition: condition, names: ((condition == nil ? nil : tested) ?? Syntax(statement)).identifiers)
  }

  private func requirement(_ elements: ConditionElementListSyntax, holds: Bool, in frame: Frame)
    -> Requirement
  {
    let test: Condition = conditions.condition(elements, in: frame)
    return Requirement(condition: holds ? test : .not(test), names: elements.identifiers)
  }
}
