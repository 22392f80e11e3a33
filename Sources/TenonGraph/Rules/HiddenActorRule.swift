/// `hidden-actor`: no service is built, or given a value, on the strength of an actor that the compiler may have hidden.
enum HiddenActorRule {
  /// What one word cures: an assembly or, for lines outside any, the code of one file.
  private struct Place: Hashable {
    let assembly: TypeID?
    let file: String
    let isOnMainActor: Bool
  }

  /// Every node's needs are known.
  static func check(_ inspection: Inspection) {
    var reported: Set<Place> = []
    for node in inspection.analysis.nodes
    where node.declaration.traits.contains(.hiddenIsolation) && !isSafeEitherWay(node, inspection.analysis) {
      let place: Place = Place(
        assembly: node.declaration.assembly, file: node.location.file,
        isOnMainActor: node.declaration.traits.contains(.writtenOnMainActor))
      guard reported.insert(place).inserted else { continue }
      inspection.report(.hiddenActor, at: node) { reporter in
        let word: String = place.isOnMainActor ? "@MainActor" : "nonisolated"
        let example: String? = place.assembly.map { ", as in '\(word) struct \(reporter.shortName($0))'" }
        return (
          "Swift 5 hides whether \(reporter.quoted(node)) must be built on the main actor",
          [
            "it does so for every line of code that states no isolation, unless concurrency checking is complete"
          ],
          "write '\(word)' before the assembly or function that has this line" + (example ?? "")
        )
      }
    }
  }

  /// It is built on the main actor anyway, and may take its parameters even if it is nonisolated.
  private static func isSafeEitherWay(_ node: Node, _ analysis: Analysis) -> Bool {
    guard node.needs.contains(.ownMainActor) else { return false }
    return !node.declaration.traits.isDisjoint(with: [.notSendable, .uncheckedSendable])
      || !node.bindings.flatMap(\.immediateTargets).contains { analysis.node($0).needs.contains(.confined) }
  }
}
