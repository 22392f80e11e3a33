import SwiftSyntax
import TenonSource

/// Finds what must hold for some code to run to its end.
struct Premises: EvaluatorPart {
  let evaluator: Evaluator
  /// How many calls have been followed to get here. An app's whole launch would be too much to read.
  private var depth: Int = 0

  init(_ evaluator: Evaluator) { self.evaluator = evaluator }

  /// That of a value which `body` makes from `inputs`.
  func premise(running body: CodeBlockItemListSyntax?, in frame: Frame, besides inputs: [Value])
    -> Deferred<Condition>?
  {
    let inherited: [Deferred<Condition>] = inputs.compactMap(\.premise)
    guard body != nil || !inherited.isEmpty else { return nil }
    return Deferred {
      values.bounded(
        .all(inherited.map(\.value) + [condition(ofBody: body.map(Array.init) ?? [], in: frame)]))
    }
  }

  /// When a function neither traps nor throws. What is not understood is taken to pass.
  private func condition(ofBody statements: [CodeBlockItemSyntax], in frame: Frame) -> Condition {
    var found: [Condition] = []
    for (position, statement) in statements.enumerated() {
      guard statement.hasToken(among: ["return"]) else {
        found += [evaluator.step { condition(passing: statement, in: frame, throughCalls: true) }].compactMap
        { $0 }
        continue
      }
      // What follows a `return` runs only sometimes.
      let rest: [CodeBlockItemSyntax] = Array(statements[(position + 1)...])
      let own: Condition? = evaluator.step {
        guard let check = statement.item.as(GuardStmtSyntax.self) else {
          return branches(of: statement, in: frame) { condition(ofBody: $0 + rest, in: frame) }
        }
        let holds: Condition = ConditionReader(evaluator).condition(check.conditions, in: frame)
        return .any([
          .all([holds, condition(ofBody: rest, in: frame)]),
          .all([.not(holds), condition(ofBody: Array(check.body.statements), in: frame)]),
        ])
      }
      return values.bounded(.all(found + [own].compactMap { $0 }))
    }
    return .all(found)
  }

  /// When the statement after this one runs. Nil if it may not, for a reason that is not followed.
  func condition(passing statement: CodeBlockItemSyntax, in frame: Frame, throughCalls: Bool) -> Condition? {
    let conditions: ConditionReader = ConditionReader(evaluator)
    if evaluator.exits.stops(statement) || statement.leavesItsBlock { return .constant(false) }
    if let asserted = statement.assertedCondition {
      return conditions.condition(BooleanExpression([asserted]), in: frame)
    }
    if let check = statement.item.as(GuardStmtSyntax.self) {
      return conditions.condition(check.conditions, in: frame)
    }
    if let call = statement.call {
      return throughCalls ? condition(of: call, in: frame) : .constant(true)
    }
    guard evaluator.exits.mayExit(statement) || (throughCalls && statement.expression?.isBranching == true)
    else {
      return .constant(true)
    }
    let isSwitch: Bool = statement.expression?.kind == .switchExpr
    let found: Condition? = branches(of: statement, in: frame) { arm in
      // There, `break` leads to the next statement.
      let body: [CodeBlockItemSyntax] = isSwitch && arm.last?.compactText == "break" ? arm.dropLast() : arm
      guard !isSwitch || !body.contains(where: { $0.hasToken(among: ["break"]) }) else { return nil }
      let parts: [Condition] = body.compactMap { inner in
        evaluator.step { condition(passing: inner, in: frame, throughCalls: throughCalls) }
      }
      return parts.count == body.count || parts.contains { $0.constantValue == false } ? .all(parts) : nil
    }
    return found ?? (evaluator.exits.mayExit(statement) ? nil : .constant(true))
  }

  /// What `read` gives for the branch of an `if` or a `switch` that is taken.
  private func branches(
    of statement: CodeBlockItemSyntax, in frame: Frame, _ read: ([CodeBlockItemSyntax]) -> Condition?
  ) -> Condition? {
    guard let expression = statement.expression, expression.isBranching else { return nil }
    return BodyReader(evaluator).branches(of: expression, in: frame) { read($0).map(values.value(of:)) }.map {
      ValueTests(evaluator).truth(of: $0, text: expression.excerpt).simplified
    }
  }

  /// A function such as `validate()` may make the tests.
  private func condition(of call: FunctionCallExprSyntax, in frame: Frame) -> Condition {
    let calls: CallReader = CallReader(evaluator)
    guard depth < CheckLimits.callDepth / 3, case let found = calls.candidates(of: call, in: frame),
      found.count == 1,
      let function = found[0].declaration, function.kind == .function || function.kind == .initializer,
      !frame.calls.contains(where: { $0.frame.member === function }),
      evaluator.members.isFinal(function, on: found[0].frame.receiver)
    else { return .constant(true) }
    guard let body = function.node.as(FunctionDeclSyntax.self)?.body else {
      return evaluator.value(of: ExprSyntax(call), in: frame).premise?.value ?? .constant(true)
    }
    index.search.require(wholeOf: function)
    calls.bind(found[0], to: call, in: frame)
    var inner: Premises = self
    inner.depth += 1
    return inner.condition(ofBody: Array(body.statements), in: found[0].frame).simplified
  }
}

extension CodeBlockItemSyntax {
  fileprivate var leavesItsBlock: Bool {
    [.returnStmt, .continueStmt, .breakStmt].contains(Syntax(item).kind)
  }
}
