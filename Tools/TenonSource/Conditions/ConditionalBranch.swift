import SwiftSyntax

/// One branch of an `#if`: it is compiled when its condition holds and no earlier one does.
package struct ConditionalBranch: Sendable {
  package let clause: IfConfigClauseSyntax

  package init(_ clause: IfConfigClauseSyntax) { self.clause = clause }

  /// The branch's own condition; nil for `#else`.
  package var condition: ExprSyntax? { clause.condition }

  /// The conditions of the branches above it.
  package var earlierConditions: [ExprSyntax] {
    let clauses: IfConfigClauseListSyntax? = clause.parent?.as(IfConfigClauseListSyntax.self)
    return clauses?.prefix { $0.id != clause.id }.compactMap(\.condition) ?? []
  }

  /// One condition that selects this branch, to write after `#if`: `!(DEBUG) && (os(iOS))`.
  package var text: String {
    if earlierConditions.isEmpty, let condition { return condition.trimmedDescription }
    let earlier: [String] = earlierConditions.map { "!(\($0.trimmedDescription))" }
    return (earlier + (condition.map { ["(\($0.trimmedDescription))"] } ?? [])).joined(separator: " && ")
  }

  /// The branches around a node, outermost first.
  package static func enclosing(_ node: some SyntaxProtocol) -> [ConditionalBranch] {
    node.ancestors.compactMap { $0.as(IfConfigClauseSyntax.self).map(ConditionalBranch.init) }.reversed()
  }
}
