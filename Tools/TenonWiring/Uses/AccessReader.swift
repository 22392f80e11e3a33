import SwiftSyntax
import TenonGraph
import TenonSource

/// Describes the code around one place at which a service is asked for.
struct AccessReader: EvaluatorPart {
  let chains: CallChains
  let executors: ExecutorReader
  let containers: ContainerFlow
  private let closings: Closings
  var evaluator: Evaluator { chains.evaluator }

  init(evaluator: Evaluator, catalog: SourceCatalog, actors: ActorReader) {
    chains = CallChains(evaluator)
    closings = Closings(chains: chains)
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
    let isBypassed: Deferred<Bool> = Deferred { steps.contains { chains.isBypassed($0.call, in: $0.frame) } }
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
        if isBypassed.value { return "no value in reach leads to this line" }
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
          || node.isInOptionalClosure
          || !(makesContainer(around: outermost) || chains.isAlwaysReached(outermost))
      },
      isRuledOut: Deferred {
        steps.contains { step in
          chains.isRuledOut(step.call, in: step.frame)
            || step.call.as(FunctionCallExprSyntax.self).map { chains.followsProbe($0, in: step.frame) }
              == true
        }
      },
      isBypassed: isBypassed, isCaught: isCaught,
      closing: Deferred {
        let found: Diagnostic.Location? = node.as(FunctionCallExprSyntax.self).flatMap {
          closings.closing(before: $0, in: frame)
        }
        // A line that runs only in some phase of its container is ready for that.
        return found != nil
          && evaluator.reachability.requirements(before: node, in: frame).contains {
            $0.names.contains("phase")
          } ? nil : found
      },
      closeWithoutOutcome: Deferred {
        node.as(FunctionCallExprSyntax.self).flatMap { closings.closeWithoutOutcome(after: $0, in: frame) }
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

  /// Whether it is a method that the only initialiser of its type always calls.
  private func isCalledByInitializer(_ code: Syntax, in frame: Frame) -> Bool {
    guard code.kind == .functionDecl, let method = frame.file.declaration(for: code), !method.isStatic,
      let initializers = method.parent?.members.filter({ $0.kind == .initializer }), initializers.count == 1,
      let body = initializers[0].node.as(InitializerDeclSyntax.self)?.body
    else { return false }
    return body.statements.compactMap(\.call).contains { call in
      call.methodName == method.name && [nil, "self"].contains(call.receiver?.compactText)
        && CallReader(evaluator).candidates(of: call, in: frame).map { $0.declaration === method } == [true]
        && chains.isUnconditional(Syntax(call), in: frame)
    }
  }

  private func isPartOfBuild(_ node: Syntax, in frame: Frame) -> Bool {
    guard let code = node.enclosingCode, frame.caller == nil else { return false }
    let registration: String? = code.as(ExprSyntax.self)?.receivingCall?.functionName
    guard
      code.kind == .initializerDecl || registration.map(KnownNames.registrations.contains) == true
        || isCalledByInitializer(code, in: frame)
    else {
      return false
    }
    return !node.isInBranch(of: code) && chains.isUnconditional(node, in: frame)
      && !chains.isAutoclosure(node, in: frame)
  }
}
