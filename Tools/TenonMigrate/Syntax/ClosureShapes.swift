import SwiftSyntax
import TenonSource

extension ClosureExprSyntax {
  /// Empty if it has no signature, as when it uses `$0`.
  var parameters: [(name: TokenSyntax, type: TypeSyntax?)] {
    switch signature?.parameterClause {
    case .simpleInput(let names): names.map { ($0.name, nil) }
    case .parameterClause(let clause): clause.parameters.map { ($0.secondName ?? $0.firstName, $0.type) }
    default: []
    }
  }

  var parameterNames: [String] { parameters.map(\.name.name) }

  var saysMainActor: Bool { signature?.attributes.hasToken(among: ["MainActor"]) == true }

  /// Its own `$0`, `$1`…, without those of closures inside it.
  var anonymousParameters: [TokenSyntax] {
    statements.tokens(viewMode: .sourceAccurate).filter {
      $0.text.hasPrefix("$") && Int($0.text.dropFirst()) != nil && $0.parent?.kind == .declReferenceExpr
        && $0.enclosing(ClosureExprSyntax.self)?.id == id
    }
  }
}
