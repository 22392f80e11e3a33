import SwiftSyntax
import TenonSource

/// Knows the statements after which the next may not run.
final class Exits {
  private let index: SourceIndex

  init(_ index: SourceIndex) { self.index = index }

  /// Whether it throws, traps, or calls a function of the source that never returns.
  func stops(_ statement: CodeBlockItemSyntax?) -> Bool {
    guard let statement else { return false }
    return statement.item.is(ThrowStmtSyntax.self) || isTrap(statement.call)
  }

  func isTrap(_ call: FunctionCallExprSyntax?) -> Bool {
    call?.functionName.map(KnownNames.traps.contains) == true
      || call?.methodName.map(ownTraps.contains) == true
  }

  func mayStop(_ node: some SyntaxProtocol) -> Bool { node.hasToken(among: stoppers) }

  func mayExit(_ statement: CodeBlockItemSyntax) -> Bool {
    statement.assertedCondition != nil || (!statement.runsStraightThrough && statement.hasToken(among: exits))
  }

  /// Those that ``mayExit(_:)``.
  private(set) lazy var direct: Landmarks = Landmarks { [unowned self] in mayExit($0) }
  /// Those, and the calls, whose functions may throw or trap.
  private(set) lazy var possible: Landmarks = Landmarks { [unowned self] in
    mayExit($0) || $0.call != nil || $0.expression?.isBranching == true
  }

  private lazy var stoppers: Set<String> = KnownNames.traps.union(ownTraps).union([
    "throw", "precondition", "assert",
  ])
  private lazy var exits: Set<String> = stoppers.union(["guard", "return", "continue", "break"])

  /// The names of the functions that return `Never`, unless another function has the name too.
  private lazy var ownTraps: Set<String> = Set(
    index.search.mentions(of: "Never").compactMap { token, _ in
      token.parent?.parent?.as(ReturnClauseSyntax.self)?.parent?.parent?.as(FunctionDeclSyntax.self)?.name
        .name
    }
  ).filter { name in
    index.search.mentions(of: name).compactMap { $0.token.parent?.as(FunctionDeclSyntax.self) }.allSatisfy {
      $0.signature.returnClause?.type.compactText == "Never"
    }
  }
}

extension CodeBlockItemSyntax {
  /// The call that is all of the statement, or all of a variable's value. In a builder, one is written `let _ = f()`.
  var call: FunctionCallExprSyntax? {
    var value: ExprSyntax? =
      expression ?? item.as(VariableDeclSyntax.self)?.bindings.first?.initializer?.value
    if let attempt = value?.as(TryExprSyntax.self), !Syntax(attempt).isOptionalTry {
      value = attempt.expression
    }
    return (value?.as(AwaitExprSyntax.self)?.expression ?? value)?.as(FunctionCallExprSyntax.self)
  }

  /// What a `precondition` or an `assert` tests.
  var assertedCondition: ExprSyntax? {
    guard let call, let name = call.functionName, name == "precondition" || name == "assert" else {
      return nil
    }
    return call.arguments.first?.expression
  }
}

extension TryExprSyntax {
  /// Whether it is a `try?` whose nil ends the program, as in `guard let value = try? … else { fatalError() }`.
  func trapsOnNil(exits: Exits) -> Bool {
    if parent?.parent?.parent?.parent?.kind == .forceUnwrapExpr { return true }
    let check: GuardStmtSyntax? = parent?.parent?.as(OptionalBindingConditionSyntax.self)?.parent?.parent?
      .parent?.as(
        GuardStmtSyntax.self)
    return exits.isTrap(check?.body.statements.last?.call)
  }
}

extension CatchClauseSyntax {
  /// False if it takes only errors of other types, as `catch is CancellationError` does.
  var mayCatchWiringError: Bool {
    catchItems.isEmpty
      || catchItems.contains { item in
        guard let pattern = item.pattern else { return true }
        let isNarrow: Bool = pattern.hasToken(among: ["is", "as", "."])
        return !isNarrow || pattern.hasToken(among: ["WiringError", "Error", "NSError", "any"])
      }
  }
}
