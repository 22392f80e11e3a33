/// Initialisers form no loop. A loop through `.afterInit` is allowed where one synchronous step can build it.
enum CycleRule {
  /// Checks one strongly connected component, and returns it in the order of its initialisers.
  static func check(_ component: [Node], in analysis: Analysis) -> [Node] {
    guard isLoop(component, \.dependencies) else { return component }
    let parts: [[Node]] = Components.of(component, dependencies: initialiserTargets)
    let members: [Node] = Array(parts.joined())
    let loops: [[Node]] = parts.filter { isLoop($0, initialiserTargets) }
    for part in loops {
      let loop: [Node] = shortestLoop(in: part, from: part.min { $0.origin < $1.origin }, initialiserTargets)
      analysis.drafts.append(
        draft(loop) { _ in
          ([], "take one of these as a Lazy or a Provider, or move what they share into a new service")
        })
    }
    if loops.isEmpty {
      let group: [Int] = members.map(\.index)
      for member in members { member.group = group }
    }
    return members
  }

  /// Checks a loop through `.afterInit`, once its members' needs are known.
  static func checkGroup(_ members: [Node], in analysis: Analysis) {
    guard !members[0].group.isEmpty else { return }
    let faults: [(node: Node, reason: String)] = members.compactMap { node in fault(node).map { (node, $0) } }
    let stranded: Bool = members.allSatisfy { $0.lifetime != .shared }
    guard let (node, reason) = faults.first ?? (stranded ? (members[0], "is not shared") : nil) else {
      if members.contains(where: { $0.needs.contains(.inlineAwait) }) { refuseAwait(members, in: analysis) }
      return
    }
    refuse(members, because: node, reason, in: analysis)
  }

  private static func fault(_ node: Node) -> String? {
    if node.needs.contains(.ownAwait) { return "is not synchronous" }
    if node.declaration.kind == .alias && node.declaration.modifiers.injections.isEmpty { return nil }
    if node.lifetime != .shared { return "is not shared" }
    let isOnMainActor: Bool = node.needs.contains(.ownMainActor) || node.declaration.isolation == .unknown
    return isOnMainActor ? nil : "is not built on the main actor"
  }

  private static func refuseAwait(_ members: [Node], in analysis: Analysis) {
    let node: Node? = members.first { member in
      member.dependencies.lazy.map(analysis.node).contains {
        $0.group != member.group && $0.lifetime != .shared && $0.needs.contains(.inlineAwait)
      }
    }
    refuse(
      members, because: node ?? members[0], "needs an unshared service that is not synchronous", in: analysis)
  }

  private static func refuse(_ members: [Node], because node: Node, _ reason: String, in analysis: Analysis) {
    analysis.drafts.append(
      draft(shortestLoop(in: members, from: node, \.dependencies)) { reporter in
        (
          ["\(reporter.quoted(node)) \(reason)"],
          "a loop through .afterInit needs synchronous shared services on the main actor; otherwise use a Lazy"
        )
      })
  }

  private static func draft(_ loop: [Node], advice: @escaping (Reporter) -> (notes: [String], fix: String))
    -> Draft
  {
    Draft(loop) { reporter in
      let (notes, fix): ([String], String) = advice(reporter)
      return Diagnostic(
        .cycle, "\(reporter.quoted(loop[0])) needs itself", at: loop[0].location,
        path: reporter.steps(loop + [loop[0]]), notes: notes, fix: fix)
    }
  }

  private static func initialiserTargets(_ node: Node) -> [Int] { node.bindings.flatMap(\.immediateTargets) }

  private static func isLoop(_ component: [Node], _ targets: (Node) -> [Int]) -> Bool {
    component.count > 1 || targets(component[0]).contains(component[0].index)
  }

  private static func shortestLoop(in component: [Node], from start: Node?, _ targets: (Node) -> [Int])
    -> [Node]
  {
    let start: Node = start ?? component[0]
    let members: [Int: Node] = Dictionary(uniqueKeysWithValues: component.map { ($0.index, $0) })
    var cameFrom: [Int: Node] = [:]
    var queue: [Node] = [start]
    var next: Int = 0
    while next < queue.count {
      let node: Node = queue[next]
      next += 1
      for target in targets(node) {
        if target == start.index { return sequence(first: node) { cameFrom[$0.index] }.reversed() }
        guard let member = members[target], cameFrom[target] == nil else { continue }
        cameFrom[target] = node
        queue.append(member)
      }
    }
    return [start]
  }
}
