import SwiftSyntax

extension TokenSyntax {
  /// The identifier without its backticks.
  package var name: String {
    let text: String = self.text
    // Not `first`, which is generic, and so slow in a build without optimisation.
    let isEscaped: Bool = !text.isEmpty && text.utf8[text.startIndex] == UInt8(ascii: "`")
    return isEscaped ? String(text.dropFirst().dropLast()) : text
  }
}

extension SyntaxProtocol {
  /// The node's parent, that one's parent, and so on up to the file.
  package var ancestors: Ancestors { Ancestors(of: Syntax(self)) }

  package func hasToken(among texts: Set<String>) -> Bool {
    tokens(viewMode: .sourceAccurate).contains { texts.contains($0.text) }
  }

  /// The node's tokens with nothing between them: a key that spacing, comments and backticks do not change.
  package var compactText: String { tokens(viewMode: .sourceAccurate).map(\.name).joined() }
}

extension ExprSyntax {
  /// The expression inside any redundant parentheses.
  package var withoutParentheses: ExprSyntax {
    var expression: ExprSyntax = self
    while let tuple = expression.as(TupleExprSyntax.self), tuple.elements.count == 1,
      let only = tuple.elements.first, only.label == nil
    {
      expression = only.expression
    }
    return expression
  }
}

extension GenericArgumentClauseSyntax {
  /// Each argument's type; nil for a value, as in `InlineArray<3, Int>`.
  package var types: [TypeSyntax?] { arguments.map { Syntax($0.argument).as(TypeSyntax.self) } }
}
