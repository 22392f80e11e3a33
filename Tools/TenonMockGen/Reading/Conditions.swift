import SwiftSyntax
import TenonSource

extension Declaration {
  /// One condition for the undecided `#if` branches around it, other than `outer`.
  func condition(after outer: [ConditionalBranch]) -> String? {
    let open: [ConditionalBranch] = branches.filter { branch in
      !outer.contains { $0.clause.id == branch.clause.id } && module.conditions.evaluate([branch]) != .yes
    }
    return conditionText(of: open, in: module)
  }
}

/// The module's own flags are not set in the target that compiles the mock, so they are written as `true`.
func conditionText(of branches: [ConditionalBranch], in module: SourceModule) -> String? {
  func text(_ condition: ExprSyntax) -> String {
    condition.tokens(viewMode: .sourceAccurate).map { token in
      // In `canImport(Name)` the name is not a flag.
      let isFlag: Bool =
        module.conditions.flags.contains(token.text)
        && token.parent?.parent?.parent?.parent?.is(FunctionCallExprSyntax.self) != true
      return isFlag ? "true" : ["&&", "||"].contains(token.text) ? " \(token.text) " : token.text
    }.joined()
  }
  let terms: [String] = branches.flatMap { branch in
    branch.earlierConditions.map { "!(\(text($0)))" } + (branch.condition.map { [text($0)] } ?? [])
  }
  guard terms.count > 1 else { return terms.first }
  return terms.map { $0.contains("|") ? "(\($0))" : $0 }.joined(separator: " && ")
}
