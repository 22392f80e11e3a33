import SwiftSyntax
import TenonGraph
import TenonSource

/// Finds the calls of `start()`, to tell whether a container may have been started when it is used.
package final class StartFinder {
  private let accesses: AccessReader

  init(accesses: AccessReader) { self.accesses = accesses }

  /// For the container that `layer` makes.
  package func mayBeStarted(_ layer: ContainerSite.Layer, of site: ContainerSite, before access: Access)
    -> Bool
  {
    starts(before: access, of: site).contains { path in
      guard path.steps.isEmpty else { return false }
      if case .made(let id, _) = path.start { return id == layer.id } else { return true }
    }
  }

  /// For a scope that `enter` opens.
  package func mayBeStarted(scopeOf seed: TypeID, of site: ContainerSite, before access: Access) -> Bool {
    starts(before: access, of: site).contains { path in
      path.steps.last.map { $0.seed == nil || $0.seed == seed } ?? (path.start == .anywhere)
    }
  }

  /// The calls that come after the access, or after a call that leads to it, are left out, if that is in the function
  /// that makes the container.
  private func starts(before access: Access, of site: ContainerSite) -> [ContainerPath] {
    let home: Syntax? = site.call.enclosingMember
    guard all.contains(where: { $0.call.enclosingMember?.id == home?.id }) else {
      return all.flatMap(\.paths)
    }
    var spots: [Spot] = [access.spot]
    for _ in 0..<CheckLimits.callDepth / 2
    where !spots.contains(where: { $0.node.enclosingMember?.id == home?.id }) {
      // A closure may run at any later time.
      spots = spots.filter { $0.node.enclosingCode?.kind == .functionDecl }.compactMap(
        accesses.chains.member(around:)
      )
      .flatMap(accesses.chains.runners(of:)).filter(\.isSure).map(\.spot)
    }
    let early: [Spot] = spots.filter { $0.node.enclosingMember?.id == home?.id }
    return all.filter { start in !early.contains { $0.node.precedes(start.call) } }.flatMap(\.paths)
  }

  private lazy var all: [(call: Syntax, paths: [ContainerPath])] = ["start", "run"].flatMap(
    accesses.index.search.mentions(of:)
  ).compactMap { token, file in
    guard let reference = token.reference, file.isActive(token) != .no else { return nil }
    let frame: Frame = accesses.values.rootFrame(of: file)
    guard let call = token.call else {
      // As a value, it may be called anywhere.
      return reference.operand.flatMap { accesses.evaluator.value(of: $0, in: frame).containerTypeName }.map {
        _ in (Syntax(reference), [.anywhere])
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
    return (Syntax(call), accesses.containers.paths(of: receiver))
  }
}
