import SwiftSyntax
import TenonSource

/// Finds whether a program carries on after a call throws.
struct ErrorHandling {
  let chains: CallChains
  private var exits: Exits { chains.evaluator.exits }

  private enum Fate {
    case handled
    /// It ends the program or its launch, or nothing is known to catch it.
    case fatal
    /// The function around it throws it on.
    case passedOn
  }

  /// Whether the function around the call catches its error, and goes on.
  func isHandledNearby(_ spot: Spot) -> Bool { fate(at: spot) == .handled }

  /// Whether that holds for the function or, if it throws the error on, for each of its callers.
  func isHandled(_ spot: Spot, depth: Int = 0) -> Bool {
    let own: Fate = fate(at: spot)
    guard own == .passedOn, depth < CheckLimits.callDepth, chains.evaluator.spend(),
      let member = chains.member(around: spot),
      !member.node.makesContainer, case let runners = chains.runners(of: member), !runners.isEmpty
    else { return own == .handled }
    return runners.allSatisfy { isHandled($0.spot, depth: depth + 1) }
  }

  private func fate(at spot: Spot) -> Fate {
    var child: Syntax = spot.node
    for node in spot.node.ancestors {
      defer { child = node }
      if let attempt = node.as(TryExprSyntax.self), let mark = attempt.questionOrExclamationMark {
        return mark.text == "?" && !attempt.trapsOnNil(exits: exits) ? .handled : .fatal
      }
      if let block = node.as(DoStmtSyntax.self), child.id == block.body.id,
        case let clauses = Array(block.catchClauses).filter(\.mayCatchWiringError), !clauses.isEmpty
      {
        guard let going = clauses.first(where: { !exits.stops($0.body.statements.last) }) else {
          if clauses.contains(where: { $0.hasToken(among: ["throw"]) }) { continue }
          return .fatal
        }
        return onlyReports(going, after: block, in: spot.file) ? .fatal : .handled
      }
      if let closure = node.as(ClosureExprSyntax.self) {
        let name: String? = ExprSyntax(closure).receivingCall?.methodName
        if name == "Result" { return .handled }
        guard name.map(KnownNames.callingAtOnce.contains) ?? (ExprSyntax(closure).continuation != nil)
        else {
          return .fatal
        }
      } else if node.id == spot.node.enclosingMember?.id {
        return .passedOn
      }
    }
    return .fatal
  }

  /// Whether a `catch` shows the error of a launch, or of the whole program, and has no other plan.
  private func onlyReports(_ clause: CatchClauseSyntax, after block: DoStmtSyntax, in file: SourceFile)
    -> Bool
  {
    guard clause.catchItems.isEmpty, clause.body.hasToken(among: ["error"]) else { return false }
    if block.body.makesContainer { return true }
    let list: CodeBlockItemListSyntax? = block.parent?.parent?.as(CodeBlockItemListSyntax.self)
    guard list?.last?.id == block.parent?.id,
      list?.first?.id == block.parent?.id || block.body.statements.count > 1
    else { return false }
    return chains.member(around: (Syntax(block), file)).map(chains.evaluator.entryPoints.isMain) ?? true
  }
}

extension SyntaxProtocol {
  fileprivate var makesContainer: Bool {
    tokens(viewMode: .sourceAccurate).contains { $0.text == "Container" && $0.call != nil }
  }
}
