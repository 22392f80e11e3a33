import SwiftSyntax
import TenonSource

/// Finds whether a program carries on after a call throws.
struct ErrorHandling {
  let chains: CallChains
  private var evaluator: Evaluator { chains.evaluator }
  private var exits: Exits { evaluator.exits }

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

  private func fate(at spot: Spot, depth: Int = 0) -> Fate {
    guard depth < CheckLimits.callDepth, evaluator.spend() else { return .handled }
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
      if node.id == spot.node.enclosingMember?.id { return .passedOn }
      if let binding = node.as(PatternBindingSyntax.self),
        binding.parent?.parent?.as(VariableDeclSyntax.self)?.isAsyncLet == true
      {
        return fate(ofWaitsFor: spot.file.declaration(for: binding), depth: depth) ?? .fatal
      }
      guard let code = node.as(ExprSyntax.self),
        code.kind == .closureExpr || code.parent?.kind == .labeledExpr
      else { continue }
      if let own = fate(leaving: code, in: spot.file, depth: depth) { return own }
    }
    return .fatal
  }

  /// For an error that leaves a closure or an argument. Nil if the expression around that throws it on.
  private func fate(leaving code: ExprSyntax, in file: SourceFile, depth: Int) -> Fate? {
    guard let call = code.receivingCall else {
      return code.kind == .closureExpr && code.continuation == nil ? .fatal : nil
    }
    if let taker = ClosureCalls(evaluator, of: code, in: evaluator.values.rootFrame(of: file)) {
      guard let calls = taker.calls else { return taker.escapes ? .fatal : taker.canThrow ? nil : .handled }
      let fates: [Fate] = calls.map { fate(at: (Syntax($0), taker.frame.file), depth: depth + 1) }
      return fates.contains(.fatal) ? .fatal : fates.contains(.passedOn) ? nil : .handled
    }
    guard code.kind == .closureExpr else { return nil }
    let next: String? = ExprSyntax(call).continuation?.as(MemberAccessExprSyntax.self)?.declName.baseName.name
    switch call.calledExpression.compactText.prefix(while: { $0 != "<" }) {
    case "Result": return next == "get" ? nil : .handled
    case "Task", "Task.detached":
      if let next { return next == "value" ? nil : .handled }
      return fate(ofWaitsFor: Syntax(call).boundVariable(in: file), depth: depth) ?? .fatal
    default: return KnownNames.callingAtOnce.contains(call.methodName ?? "") ? nil : .fatal
    }
  }

  /// For an error that a task or an `async let` keeps in a local constant. Nil if nothing waits for it.
  private func fate(ofWaitsFor constant: Declaration?, depth: Int) -> Fate? {
    guard let constant, constant.isLocal, let block = constant.node.parent?.parent else { return nil }
    let fates: [Fate] = block.tokens(viewMode: .sourceAccurate).filter { $0.name == constant.name }
      .compactMap(\.reference)
      .filter { $0.kind == .declReferenceExpr && $0.position >= constant.node.endPosition && $0.isAwaited }
      .map {
        $0.continuation?.lastToken(viewMode: .sourceAccurate)?.text == "result"
          ? .handled : fate(at: (Syntax($0), constant.file), depth: depth + 1)
      }
    return fates.first { $0 != .handled } ?? fates.first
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
