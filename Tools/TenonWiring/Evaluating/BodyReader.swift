import SwiftSyntax
import TenonSource

/// Reads what the body of a function, getter or closure returns.
struct BodyReader: EvaluatorPart {
  let evaluator: Evaluator

  init(_ evaluator: Evaluator) { self.evaluator = evaluator }

  /// A body that is more than one expression stays closed, since it may be a builder's.
  func result(of body: CodeBlockItemListSyntax, in frame: Frame, expecting expected: CanonicalType?) -> Value
  {
    if let returned = body.plainResult {
      return evaluator.value(of: returned, in: frame, expecting: expected)
    }
    let inputs: [Value] = (frame.receiver.map { [$0] } ?? []) + frame.arguments.values
    return Value(
      form: .statements(body, frame), key: values.key(of: body, in: frame),
      isFixed: inputs.contains(where: \.isFixed))
  }

  /// Follows the branches of a body that ``result(of:in:expecting:)`` left closed.
  func opened(_ value: Value) -> Value {
    guard case .statements(let body, let frame) = value.form,
      !["Registrations", "Assembly"].contains(value.type?.externalName)
    else { return value }
    if let member = frame.member { index.search.require(wholeOf: member) }
    guard var result = evaluator.step({ decide(Array(body), in: frame, expecting: value.type) }) else {
      return Value(type: value.type, key: value.key, isFixed: true)
    }
    result = evaluator.step { opened(result) } ?? result
    result.type = value.type ?? result.type
    return result
  }

  /// The value of an `if` or a `switch` that is used as an expression.
  func value(ofBranching expression: ExprSyntax, in frame: Frame, expecting expected: CanonicalType?) -> Value
  {
    branches(of: expression, in: frame) { decide($0, in: frame, expecting: expected) }
      ?? values.unfollowed(expression, in: frame)
  }

  /// `items` are all that is left to run. Nil if it is not clear what they return.
  private func decide(
    _ items: [CodeBlockItemSyntax], in frame: Frame, expecting expected: CanonicalType?
  ) -> Value? {
    for (position, item) in items.enumerated() {
      func continuing(_ inner: [CodeBlockItemSyntax]) -> Value? {
        evaluator.step { decide(inner + items[(position + 1)...], in: frame, expecting: expected) }
      }
      if evaluator.exits.stops(item) { return Value(form: .never, key: values.key(of: item, in: frame)) }
      let isImplicit: Bool = items.count == 1 && item.runsStraightThrough
      if let returned = item.item.as(ReturnStmtSyntax.self)?.expression
        ?? (isImplicit ? item.expression : nil)
      {
        return evaluator.value(of: returned, in: frame, expecting: expected)
      }
      guard !item.runsStraightThrough, items.count == 1 || item.hasToken(among: ["return"]) else { continue }
      if let check = item.item.as(GuardStmtSyntax.self) {
        return choice(
          ConditionReader(evaluator).condition(check.conditions, in: frame), { continuing([]) },
          else: { continuing(Array(check.body.statements)) })
      }
      if let block = item.item.as(IfConfigDeclSyntax.self) {
        let arms: [Arm] = block.clauses.map {
          (
            ConditionReader(evaluator).condition(of: [ConditionalBranch($0)], in: frame.file),
            $0.elements?.as(CodeBlockItemListSyntax.self).map(Array.init) ?? []
          )
        }
        return first(
          of: (block.clauses.last?.condition == nil ? arms : arms + [(.constant(true), [])])[...], continuing)
      }
      if let block = item.item.as(DoStmtSyntax.self),
        block.catchClauses.allSatisfy({ evaluator.exits.stops($0.body.statements.last) })
      {
        return continuing(Array(block.body.statements))
      }
      return item.expression.flatMap { branches(of: $0, in: frame, continuing) }
    }
    return nil
  }

  private typealias Arm = (condition: Condition, body: [CodeBlockItemSyntax])

  /// A choice between what `read` gives for each branch of an `if` or a `switch`.
  func branches(of expression: ExprSyntax, in frame: Frame, _ read: ([CodeBlockItemSyntax]) -> Value?)
    -> Value?
  {
    let conditions: ConditionReader = ConditionReader(evaluator)
    if let choice = expression.as(SwitchExprSyntax.self) {
      let cases: [SwitchCaseSyntax] = choice.cases.compactMap { $0.as(SwitchCaseSyntax.self) }
      guard cases.count == choice.cases.count, !choice.hasToken(among: ["fallthrough"]) else { return nil }
      let matches: [Condition] = conditions.conditions(of: cases, on: choice.subject, in: frame)
      return first(of: zip(matches, cases).map { ($0, Array($1.statements)) }[...], read)
    }
    var arms: [Arm] = []
    var next: IfExprSyntax? = expression.as(IfExprSyntax.self)
    while let choice = next {
      arms.append((conditions.condition(choice.conditions, in: frame), Array(choice.body.statements)))
      next = choice.elseBody?.as(IfExprSyntax.self)
      if next == nil {
        arms.append(
          (.constant(true), choice.elseBody?.as(CodeBlockSyntax.self).map { Array($0.statements) } ?? []))
      }
    }
    return first(of: arms[...], read)
  }

  /// The value of the first arm whose condition holds. The last needs no test.
  private func first(of arms: ArraySlice<Arm>, _ read: ([CodeBlockItemSyntax]) -> Value?) -> Value? {
    guard let arm = arms.first else { return nil }
    return choice(
      arms.count == 1 ? .constant(true) : arm.condition, { read(arm.body) },
      else: { evaluator.step { first(of: arms.dropFirst(), read) } })
  }

  private func choice(_ condition: Condition, _ first: () -> Value?, else second: () -> Value?) -> Value? {
    if let known = condition.constantValue { return known ? first() : second() }
    guard let some = first(), let other = second() else { return nil }
    return values.choice(condition, some, else: other)
  }
}
