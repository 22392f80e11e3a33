/// `hidden-actor`: no service is built, or given a value, on the strength of an actor that the compiler may have hidden.
enum HiddenActorRule {
  /// Every node's needs are known.
  static func check(_ inspection: Inspection) {
    var reported: [Node] = []
    for node in inspection.analysis.unusual
    where node.has(.hiddenIsolation) && !isSafeEitherWay(node, inspection.analysis)
      && !reported.contains(where: { haveOneCure($0, node) })
    {
      reported.append(node)
      inspection.report(.hiddenActor, at: node) { reporter in
        let word: String = node.has(.writtenOnMainActor) ? "@MainActor" : "nonisolated"
        let example: String? = node.declaration.assembly.map {
          ", as in '\(word) struct \(reporter.shortName($0))'"
        }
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

  /// One word cures an assembly or, for lines outside any, the code of one file.
  private static func haveOneCure(_ first: Node, _ second: Node) -> Bool {
    first.declaration.assembly == second.declaration.assembly && first.location.file == second.location.file
      && first.has(.writtenOnMainActor) == second.has(.writtenOnMainActor)
  }

  /// It is built on the main actor anyway, and may take its parameters even if it is nonisolated.
  private static func isSafeEitherWay(_ node: Node, _ analysis: Analysis) -> Bool {
    guard node.needs.contains(.ownMainActor) else { return false }
    return node.has([.notSendable, .uncheckedSendable])
      || !node.bindings.immediateTargets.contains { analysis.node($0).needs.contains(.confined) }
  }
}
