import SwiftSyntax
import TenonGraph
import TenonSource

/// Finds the calls of `start()`, to tell whether a container may have been started when it is used.
package final class StartFinder {
  private let accesses: AccessReader

  init(accesses: AccessReader) { self.accesses = accesses }

  /// How far a container has come when it is used.
  package enum Progress: Comparable {
    case notStarted
    /// It is started only in a task that nothing waits for.
    case racing
    case mayBeStarted
  }

  /// For the container that `layer` makes.
  package func progress(of layer: ContainerSite.Layer, of site: ContainerSite, before access: Access)
    -> Progress
  {
    progress(before: access, of: site) { path in
      guard path.steps.isEmpty else { return false }
      if case .made(let id, _) = path.start { return id == layer.id } else { return true }
    }
  }

  /// For a scope that `enter` opens.
  package func progress(ofScope seed: TypeID, of site: ContainerSite, before access: Access) -> Progress {
    progress(before: access, of: site) { path in
      path.steps.last.map { $0.seed == nil || $0.seed == seed } ?? (path.start == .anywhere)
    }
  }

  private func progress(
    before access: Access, of site: ContainerSite, where isWanted: (ContainerPath) -> Bool
  ) -> Progress {
    starts(before: access, of: site).filter { $0.paths.contains(where: isWanted) }.map { start in
      // A condition around the access may be there to test whether the start has ended.
      isUnawaited(start.spot)
        && accesses.chains.isUnconditional(
          access.spot.node, in: accesses.values.rootFrame(of: access.spot.file))
        ? .racing : .mayBeStarted
    }.max() ?? .notStarted
  }

  /// Whether a call is all that a `Task` does at its end, and nothing reads that task's result.
  private func isUnawaited(_ start: Spot) -> Bool {
    guard let closure = start.node.enclosingCode?.as(ClosureExprSyntax.self),
      let task = ExprSyntax(closure).receivingCall,
      ["Task", "Task.detached"].contains(task.calledExpression.compactText),
      closure.statements.last?.expression?.endPosition == start.node.endPosition,
      start.node.as(FunctionCallExprSyntax.self)?.methodName == "start",
      ExprSyntax(task).continuation == nil, ExprSyntax(task).receivingCall == nil
    else { return false }
    let holder: String? =
      task.parent?.parent?.as(PatternBindingSyntax.self)?.pattern.boundNames.first
      ?? task.parent?.as(ExprListSyntax.self)?.first?.lastToken(viewMode: .sourceAccurate)?.name
    guard let holder, holder != "_" else {
      return task.parent?.kind != .returnStmt
        && task.enclosingCode?.as(FunctionDeclSyntax.self)?.signature.returnClause == nil
    }
    return accesses.index.search.mentions(of: holder).allSatisfy { token, _ in
      token.reference.map { $0.assignedElements != nil } ?? true
    }
  }

  /// The calls are left out that never run, or that run only after the access or a call that leads to it.
  private func starts(before access: Access, of site: ContainerSite) -> [Start] {
    let chains: CallChains = accesses.chains
    var (early, spots): ([Spot], [Spot]) = ([], [access.spot])
    var isUnconditional: Bool = true
    for _ in 0...CheckLimits.callDepth / 2 where !all.isEmpty {
      isUnconditional =
        isUnconditional
        && spots.allSatisfy { chains.isUnconditional($0.node, in: chains.values.rootFrame(of: $0.file)) }
      // A condition may keep a function from the access until a later call of it, unless each call makes a container.
      early += spots.filter {
        isUnconditional || $0.node.enclosingMember?.id == site.call.enclosingMember?.id
      }
      // A closure may run at any later time.
      spots = spots.filter { $0.node.enclosingCode?.kind == .functionDecl && accesses.evaluator.spend() }
        .compactMap(chains.member(around:)).flatMap(chains.runners(of:)).filter(\.isSure).map(\.spot)
    }
    return all.filter { start in
      !early.contains { runs(start.spot, onlyAfter: $0.node) }
        && (!site.isInApp || chains.isReached(start.spot))
    }
  }

  private func runs(_ spot: Spot, onlyAfter other: Syntax, depth: Int = 0) -> Bool {
    if other.precedes(spot.node) { return true }
    guard depth < CheckLimits.callDepth / 2, spot.node.enclosingMember?.id != other.enclosingMember?.id,
      accesses.evaluator.spend(), let member = accesses.chains.member(around: spot), member.kind == .function,
      accesses.evaluator.callers.isComplete(member), case let runners = accesses.chains.runners(of: member),
      !runners.isEmpty
    else { return false }
    return runners.allSatisfy { runs($0.spot, onlyAfter: other, depth: depth + 1) }
  }

  private typealias Start = (spot: Spot, paths: [ContainerPath])

  private lazy var all: [Start] = calls + handovers

  /// The containers that are passed to code of another package, such as a server's, which may start them.
  private lazy var handovers: [Start] =
    !accesses.index.files.contains(where: accesses.index.importsUnreadModule)
    ? []
    : containerNames.flatMap(accesses.index.search.mentions(of:)).compactMap { token, file in
      let frame: Frame = accesses.values.rootFrame(of: file)
      guard let reference = token.reference, let call = reference.receivingCall, file.isActive(token) != .no,
        call.methodName != "print", accesses.index.importsUnreadModule(file),
        case let value = accesses.evaluator.value(of: reference, in: frame),
        value.type?.unwrapped.externalName == "Container",
        CallReader(accesses.evaluator).candidates(of: call, in: frame).isEmpty
      else { return nil }
      return ((Syntax(call), file), accesses.containers.paths(of: value))
    }

  /// The variables and parameters that are declared beside the word `Container`.
  private lazy var containerNames: [String] = Set(
    accesses.index.search.mentions(of: "Container").flatMap { token, _ -> [String] in
      let holder: Syntax? = token.ancestors.first {
        [.patternBinding, .functionParameter, .codeBlockItem].contains($0.kind)
      }
      return holder?.as(PatternBindingSyntax.self)?.pattern.boundNames
        ?? holder?.as(FunctionParameterSyntax.self).map { [($0.secondName ?? $0.firstName).name] } ?? []
    } + ["container"]
  ).sorted()

  private lazy var calls: [Start] = ["start", "run"].flatMap(
    accesses.index.search.mentions(of:)
  ).compactMap { token, file in
    guard let reference = token.reference, file.isActive(token) != .no else { return nil }
    let frame: Frame = accesses.values.rootFrame(of: file)
    guard let call = token.call else {
      // As a value, it may be called anywhere.
      return reference.operand.flatMap { accesses.evaluator.value(of: $0, in: frame).containerTypeName }.map {
        _ in ((Syntax(reference), file), [.anywhere])
      }
    }
    let labels: Set<String?> =
      token.text == "run" ? ["startingWithin", "draining", "closingWithin"] : ["within"]
    guard call.hasOnlyLabels(labels.union(["file", "line"])), call.isAwaited,
      CallReader(accesses.evaluator).candidates(of: call, in: frame).isEmpty,
      let receiver = accesses.containers.receiver(of: call, in: frame),
      receiver.containerTypeName != nil || (receiver.type == nil && receiver.namedType == nil)
    else { return nil }
    return ((Syntax(call), file), accesses.containers.paths(of: receiver))
  }
}
