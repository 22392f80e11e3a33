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

  /// The calls that come after the access, or after a call that leads to it, are left out, if that is in the function
  /// that makes the container.
  private func starts(before access: Access, of site: ContainerSite) -> [Start] {
    let home: Syntax? = site.call.enclosingMember
    guard all.contains(where: { $0.spot.node.enclosingMember?.id == home?.id }) else { return all }
    var spots: [Spot] = [access.spot]
    for _ in 0..<CheckLimits.callDepth / 2
    where !spots.contains(where: { $0.node.enclosingMember?.id == home?.id }) {
      // A closure may run at any later time.
      spots = spots.filter { $0.node.enclosingCode?.kind == .functionDecl && accesses.evaluator.spend() }
        .compactMap(
          accesses.chains.member(around:)
        )
        .flatMap(accesses.chains.runners(of:)).filter(\.isSure).map(\.spot)
    }
    let early: [Spot] = spots.filter { $0.node.enclosingMember?.id == home?.id }
    return all.filter { start in !early.contains { $0.node.precedes(start.spot.node) } }
  }

  private typealias Start = (spot: Spot, paths: [ContainerPath])

  private lazy var all: [Start] = ["start", "run"].flatMap(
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
    let isTenons: Bool =
      token.text == "run"
      ? call.arguments.contains { $0.label?.name == "draining" }
      : call.hasOnlyLabels(["within", "file", "line"])
    guard isTenons, call.isAwaited, CallReader(accesses.evaluator).candidates(of: call, in: frame).isEmpty,
      let receiver = accesses.containers.receiver(of: call, in: frame),
      receiver.type == nil || receiver.containerTypeName != nil
    else { return nil }
    return ((Syntax(call), file), accesses.containers.paths(of: receiver))
  }
}
