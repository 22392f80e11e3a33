import SwiftSyntax

/// A condition's `!`, `&&` and `||`, which the parser leaves as a flat list, around terms it does not read.
package indirect enum BooleanExpression {
  case constant(Bool)
  case term(ExprSyntax)
  case not(BooleanExpression)
  case all([BooleanExpression])
  case any([BooleanExpression])

  package init(_ written: ExprSyntax) {
    let expression: ExprSyntax = written.withoutParentheses
    if let literal = expression.as(BooleanLiteralExprSyntax.self) {
      self = .constant(literal.literal.text == "true")
    } else if let prefix = expression.as(PrefixOperatorExprSyntax.self), prefix.operator.text == "!" {
      self = .not(BooleanExpression(prefix.expression))
    } else if let sequence = expression.as(SequenceExprSyntax.self) {
      self = Self.split(Array(sequence.elements)) ?? .term(expression)
    } else {
      self = .term(expression)
    }
  }

  private static func split(_ elements: [ExprSyntax]) -> BooleanExpression? {
    func isOperator(_ text: String) -> (ExprSyntax) -> Bool {
      { $0.as(BinaryOperatorExprSyntax.self)?.operator.text == text }
    }
    // The ternary operator binds more loosely than these two.
    guard elements.contains(where: isOperator("||")) || elements.contains(where: isOperator("&&")),
      !elements.contains(where: { $0.is(UnresolvedTernaryExprSyntax.self) })
    else { return nil }
    return .any(
      elements.split(whereSeparator: isOperator("||")).map { alternative in
        .all(
          alternative.split(whereSeparator: isOperator("&&")).map { part in
            part.count == 1
              ? BooleanExpression(part[part.startIndex])
              : .term(ExprSyntax(SequenceExprSyntax(elements: ExprListSyntax(Array(part)))))
          })
      })
  }

  /// The expression's value, given that of each term. Terms that cannot matter are not asked for.
  package func evaluate(_ value: (ExprSyntax) -> Truth) -> Truth {
    switch self {
    case .constant(let constant): Truth(constant)
    case .term(let term): value(term)
    case .not(let operand): operand.evaluate(value).negated
    case .all(let parts): parts.reduce(.yes) { $0 == .no ? $0 : $0.and($1.evaluate(value)) }
    case .any(let parts): parts.reduce(.no) { $0 == .yes ? $0 : $0.or($1.evaluate(value)) }
    }
  }
}
