import SwiftSyntax
import TenonGraph
import TenonSource

/// Finds the registrations whose build runs some code.
struct Builders {
  let accesses: AccessReader
  private var chains: CallChains { accesses.chains }

  /// Those that create a property's owner.
  func places(creatingOwnerOf property: TenonSource.Declaration) -> [Diagnostic.Location] {
    (property.parent.map(chains.makers(of:)) ?? []).flatMap(chains.runners(of:)).compactMap {
      registration(running: $0.spot)
    }
  }

  /// Those that run a spot, and whether nothing else does. It may stand in the registration's closure, in an
  /// initialiser, in a default argument of one, or in the first value of a property.
  func places(running spot: Spot) -> (places: [Diagnostic.Location], isAll: Bool) {
    if let own = registration(running: spot) { return ([own], true) }
    guard let member = spot.node.enclosingCode.flatMap({ spot.file.declaration(for: $0) }),
      member.kind == .initializer || chains.isFirstValue(spot, of: member)
    else { return ([], false) }
    let (runners, isOpen): ([Spot], Bool) = chains.runners(of: spot, in: member)
    let places: [Diagnostic.Location] = runners.compactMap(registration(running:))
    return (places, places.count == runners.count && !isOpen)
  }

  /// The registration whose function the spot is, or whose closure always runs it.
  private func registration(running spot: Spot) -> Diagnostic.Location? {
    let isCall: Bool = spot.node.kind != .memberAccessExpr
    guard let function = (isCall ? spot.node.enclosingCode : spot.node)?.as(ExprSyntax.self),
      function.receivingCall?.functionName.map(KnownNames.registrations.contains) == true,
      !isCall || !spot.node.isInBranch(of: Syntax(function)),
      case .declaring(let place) = accesses.containers.declaring(function, in: spot.file).start
    else { return nil }
    return place
  }
}
