import SwiftSyntax
import TenonSource

/// Finds what must hold for some code to run without trapping or throwing.
struct Premises: EvaluatorPart {
  let evaluator: Evaluator

  init(_ evaluator: Evaluator) { self.evaluator = evaluator }

  static let stoppers: Set<String> = KnownNames.traps.union(["throw", "precondition", "assert"])

  /// That of a value which `body` makes from `inputs`.
  func premise(running body: CodeBlockItemListSyntax?, in frame: Frame, besides inputs: [Value]) -> Deferred<
    Condition
  >? {
    let inherited: [Deferred<Condition>] = inputs.compactMap(\.premise)
    guard body != nil || !inherited.isEmpty else { return nil }
    return Deferred {
      values.bounded(.all(inherited.map(\.value) + [condition(of: body.map(Array.init) ?? [], in: frame)]))
    }
  }

  private func condition(of statements: [CodeBlockItemSyntax], in frame: Frame) -> Condition {
    var found: [Condition] = []
    for statement in statements {
      // What follows a `return` runs only sometimes.
      if statement.hasToken(among: ["return"]) { break }
      if let own = evaluator.step({ condition(of: statement, in: frame) }) { found.append(own) }
    }
    return .all(found)
  }

  private func condition(of statement: CodeBlockItemSyntax, in frame: Frame) -> Condition? {
    if statement.stops { return .constant(false) }
    let conditions: ConditionReader = ConditionReader(evaluator)
    if let asserted = statement.assertedCondition {
      return conditions.condition(BooleanExpression([asserted]), in: frame)
    }
    if let check = statement.item.as(GuardStmtSyntax.self) {
      return conditions.condition(check.conditions, in: frame)
    }
    guard let expression = statement.expression else { return nil }
    if let call = (expression.as(TryExprSyntax.self)?.expression ?? expression).as(
      FunctionCallExprSyntax.self)
    {
      return condition(of: call, in: frame)
    }
    guard expression.isBranching, statement.hasToken(among: Self.stoppers) else { return nil }
    return BodyReader(evaluator).branches(of: expression, in: frame) {
      values.value(of: condition(of: $0, in: frame))
    }
    .map { ValueTests(evaluator).truth(of: $0, text: expression.excerpt) }
  }

  /// A function such as `validate()` may make the tests.
  private func condition(of call: FunctionCallExprSyntax, in frame: Frame) -> Condition? {
    let calls: CallReader = CallReader(evaluator)
    guard case let found = calls.candidates(of: call, in: frame), found.count == 1,
      let function = found[0].declaration,
      let body = function.node.as(FunctionDeclSyntax.self)?.body,
      !frame.calls.contains(where: { $0.frame.member === function })
    else { return nil }
    index.search.require(wholeOf: function)
    calls.bind(found[0], to: call, in: frame)
    return condition(of: Array(body.statements), in: found[0].frame)
  }
}
