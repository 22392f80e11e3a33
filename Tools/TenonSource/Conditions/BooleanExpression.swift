import SwiftSyntax

/// A condition's `!`, `&&` and `||`, which the parser leaves as a flat list, around terms it does not read.
package indirect enum BooleanExpression {
  case constant(Bool)
  /// One expression, or operands with the operators between them.
  case term([ExprSyntax])
  case not(BooleanExpression)
  case all([BooleanExpression])
  case any([BooleanExpression])

  package init(_ elements: [ExprSyntax]) {
    func split(at text: String) -> [BooleanExpression]? {
      // The ternary operator binds more loosely than these two.
      if elements.contains(where: { $0.is(UnresolvedTernaryExprSyntax.self) }) { return nil }
      let parts: [[ExprSyntax]] = elements.split { $0.binaryOperator == text }.map { Array($0) }
      return parts.count > 1 ? parts.map(BooleanExpression.init) : nil
    }
    guard elements.count == 1, let expression = elements.first?.withoutParentheses else {
      self = split(at: "||").map(Self.any) ?? split(at: "&&").map(Self.all) ?? .term(elements)
      return
    }
    if let literal = expression.as(BooleanLiteralExprSyntax.self) {
      self = .constant(literal.literal.text == "true")
    } else if let prefix = expression.as(PrefixOperatorExprSyntax.self), prefix.operator.text == "!" {
      self = .not(BooleanExpression([prefix.expression]))
    } else if let sequence = expression.as(SequenceExprSyntax.self) {
      self = BooleanExpression(Array(sequence.elements))
    } else {
      self = .term([expression])
    }
  }

  /// The expression's value, given that of each term. Terms that cannot matter are not asked for.
  package func evaluate(_ value: ([ExprSyntax]) -> Truth) -> Truth {
    switch self {
    case .constant(let constant): Truth(constant)
    case .term(let term): value(term)
    case .not(let operand): operand.evaluate(value).negated
    case .all(let parts): parts.reduce(.yes) { $0 == .no ? $0 : $0.and($1.evaluate(value)) }
    case .any(let parts): parts.reduce(.no) { $0 == .yes ? $0 : $0.or($1.evaluate(value)) }
    }
  }
}

extension ExprSyntax {
  /// The operator's text, if this element of a sequence is a binary operator.
  package var binaryOperator: String? { self.as(BinaryOperatorExprSyntax.self)?.operator.text }
}
