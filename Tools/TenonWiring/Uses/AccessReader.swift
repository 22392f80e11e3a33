import SwiftSyntax
import TenonGraph
import TenonSource

/// Describes the code around one place at which a service is asked for.
struct AccessReader: EvaluatorPart {
  let chains: CallChains
  let executors: ExecutorReader
  let containers: ContainerFlow
  private let closes: Landmarks = Landmarks { $0.hasToken(among: ["close"]) }
  var evaluator: Evaluator { chains.evaluator }

  init(evaluator: Evaluator, catalog: SourceCatalog, actors: ActorReader) {
    chains = CallChains(evaluator)
    executors = ExecutorReader(chains: chains, actors: actors)
    containers = ContainerFlow(evaluator: evaluator, catalog: catalog)
  }

  /// `frame` may have callers, if the access is in a generic wrapper. `canThrow` is false for one that traps.
  func access(
    _ node: some SyntaxProtocol, in frame: Frame, at location: Diagnostic.Location, canThrow: Bool,
    canAwait: Bool
  ) -> Access {
    let steps: [(call: Syntax, frame: Frame)] = [(Syntax(node), frame)] + frame.calls
    let spots: [Spot] = steps.map { ($0.call, $0.frame.file) }
    let outermost: Spot = spots[spots.count - 1]
    let errors: ErrorHandling = ErrorHandling(chains: chains)
    let isCaught: Deferred<Bool> = Deferred { canThrow && spots.contains(where: errors.isHandledNearby) }
    let isInApp: Bool = evaluator.entryPoints.isInApp(outermost.file.module)
    let circumstances: Access.Circumstances = Access.Circumstances(
      executor: Deferred {
        // A wrapper that leaves the choice to its callers is asked about this caller alone.
        let own: Access.Executor = executors.executor(
          at: spots[0], depth: spots.count > 1 ? CheckLimits.callDepth : 0)
        let followsCaller: Bool =
          spots.count > 1 && own == .unknown && node.enclosingCode?.kind != .closureExpr
          && frame.member.map {
            executors.actors.ofMember($0).isolation == .nonisolated
              && !$0.node.hasToken(among: ["isMainThread"])
          } == true
        return followsCaller ? executors.executor(at: spots[1]) : own
      },
      doubt: Deferred {
        if steps.contains(where: { chains.isRuledOut($0.call, in: $0.frame) }) {
          return "this line never runs"
        }
        if spots.contains(where: { $0.file.isActive($0.node) != .yes }) {
          return "this line is under an #if that was not decided"
        }
        if isCaught.value || (canThrow && errors.isHandled(outermost)) { return "the error is caught" }
        let isBesideContainer: Bool =
          outermost.node.enclosingMember?.hasToken(among: ["Container"]) == true
          && makesContainer(around: outermost)
        return isInApp && !isBesideContainer && !chains.isReached(outermost)
          ? "nothing in reach runs this line" : nil
      },
      isConditional: Deferred {
        !steps.allSatisfy { chains.isUnconditional($0.call, in: $0.frame) }
          || !(makesContainer(around: outermost) || chains.isAlwaysReached(outermost))
      },
      isRuledOut: Deferred { steps.contains { chains.isRuledOut($0.call, in: $0.frame) } },
      isCaught: isCaught,
      closing: Deferred { node.as(FunctionCallExprSyntax.self).flatMap { closing(before: $0, in: frame) } },
      closeWithoutOutcome: Deferred {
        node.as(FunctionCallExprSyntax.self).flatMap { closeWithoutOutcome(after: $0, in: frame) }
      },
      escape: Deferred { executors.escape(ofResultOf: outermost) },
      ways: { chains.ways(to: Syntax(node), in: frame, from: $0) })
    let isAwaited: Bool = canAwait && node.isAwaited && !frame.file.isTopLevelCode(node)
    return Access(
      outermost, at: location, isAwaited: isAwaited,
      isPartOfBuild: isPartOfBuild(Syntax(node), in: frame),
      circumstances: circumstances)
  }

  private func makesContainer(around spot: Spot) -> Bool {
    (spot.node.enclosingMember ?? spot.node.root).tokens(viewMode: .sourceAccurate).contains {
      $0.call != nil && ($0.text == "Container" || $0.text == "child")
    }
  }

  private func isPartOfBuild(_ node: Syntax, in frame: Frame) -> Bool {
    guard let code = node.enclosingCode, frame.caller == nil else { return false }
    let registration: String? = code.as(ExprSyntax.self)?.receivingCall?.functionName
    guard code.kind == .initializerDecl || registration.map(KnownNames.registrations.contains) == true else {
      return false
    }
    return !node.isInBranch(of: code) && !chains.isAutoclosure(node, in: frame)
  }

  /// The `close()` of the call's container, or of the root around it, among the statements that lead to it.
  private func closing(before call: FunctionCallExprSyntax, in frame: Frame) -> Diagnostic.Location? {
    guard let used = call.receiver.map({ evaluator.value(of: $0, in: frame) }),
      let variable = used.variable
    else { return nil }
    let code: Syntax? = call.enclosingCode
    for item in call.ancestors.prefix(while: { $0.id != code?.id }) where item.kind == .codeBlockItem {
      for earlier in item.parent?.as(CodeBlockItemListSyntax.self).map({ closes.before(item, in: $0) }) ?? []
      {
        guard let close = earlier.closeCall,
          let closed = close.receiver.map({ evaluator.value(of: $0, in: frame) }),
          closed.containerTypeName != nil
        else { continue }
        if variable.isConstant
          ? isSame(closed, used) || isOpened(used, from: closed)
          : closed.key == used.key && keeps(variable, from: earlier, to: call)
        {
          return frame.file.place(of: close).location
        }
      }
    }
    return nil
  }

  /// The next `close` of the call's container, if it stands in the same block, has no `after:`, and throws its error on.
  private func closeWithoutOutcome(after call: FunctionCallExprSyntax, in frame: Frame) -> Diagnostic
    .Location?
  {
    guard let used = call.receiver.map({ evaluator.value(of: $0, in: frame) }),
      used.variable?.isConstant == true,
      let item = call.ancestors.first(where: { $0.kind == .codeBlockItem }), !call.isInBranch(of: item),
      let next = item.parent?.as(CodeBlockItemListSyntax.self).map(closes.all)?.first(where: {
        $0.position > item.position
      }),
      let close = next.closeCall, close.hasOnlyLabels(["draining", "within"]),
      close.receiver.map({ isSame(evaluator.value(of: $0, in: frame), used) }) == true,
      !ErrorHandling(chains: chains).isHandledNearby((Syntax(close), frame.file))
    else { return nil }
    return frame.file.place(ofCall: close).location
  }

  /// Whether a variable is sure to keep its value from one statement to a later call: nothing between them names it,
  /// waits, or calls a function of the source.
  private func keeps(
    _ variable: TenonSource.Declaration, from statement: CodeBlockItemSyntax, to call: FunctionCallExprSyntax
  ) -> Bool {
    guard variable.getter == nil, !variable.node.hasToken(among: ["didSet"]) else { return false }
    let between: [TokenSyntax] = Array(
      sequence(first: statement.lastToken(viewMode: .sourceAccurate)) {
        $0?.nextToken(viewMode: .sourceAccurate)
      }
      .dropFirst().lazy.compactMap { $0 }.prefix { $0.position < call.position })
    return between.allSatisfy { token in
      guard token.name != variable.name else { return false }
      if let wait = token.parent?.as(AwaitExprSyntax.self) { return call.ancestors.contains(Syntax(wait)) }
      return token.call == nil || token.text == "print"
    }
  }

  /// Two calls of one function have equal keys, though each may open a scope of its own.
  private func isSame(_ first: Value, _ second: Value) -> Bool {
    first.key == second.key
      && (first.variable === second.variable
        || [first, second].contains { $0.variable?.initialValue?.kind == .declReferenceExpr })
  }

  private func isOpened(_ scope: Value, from parent: Value) -> Bool {
    guard case .call(let call, let frame) = scope.origin, ["enter", "child"].contains(call.methodName),
      let outer = call.receiver.map({ evaluator.value(of: $0, in: frame) }),
      outer.variable?.isConstant == true
    else { return false }
    return isSame(outer, parent) || isOpened(outer, from: parent)
  }
}

extension CodeBlockItemSyntax {
  /// The call, if the statement is `try await something.close(…)`.
  fileprivate var closeCall: FunctionCallExprSyntax? {
    let call: FunctionCallExprSyntax? = expression?.as(TryExprSyntax.self)?.expression.as(
      AwaitExprSyntax.self)?.expression.as(FunctionCallExprSyntax.self)
    return call?.methodName == "close" ? call : nil
  }
}
