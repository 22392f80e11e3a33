/// `cycle`: initialisers form no loop. A loop through `.afterInit` is allowed where one synchronous step can build it.
package enum CycleRule {
  /// Checks a strongly connected component that holds a loop, and returns it in the order of its initialisers.
  static func check(_ component: [Node], _ inspection: Inspection) -> [Node] {
    let (members, loops): ([Node], [[Node]]) = Components.of(component, targets: initialiserTargets)
    for part in loops {
      let first: Node = part.min { $0.origin < $1.origin } ?? part[0]
      let loop: [Node] = Components.shortestLoop(in: part, from: first, initialiserTargets)
      inspection.report(draft(loop) { ([], fix(forLoop: loop, $0)) })
    }
    if loops.isEmpty {
      let group: [Int] = members.map(\.index)
      for member in members { member.group = group }
    }
    return members
  }

  /// Checks a loop through `.afterInit`, once its members' needs are known.
  static func checkGroup(_ members: [Node], _ inspection: Inspection) {
    guard !members[0].group.isEmpty else { return }
    guard let (node, reason) = fault(in: members, inspection.analysis) else {
      return checkLifetimes(members, inspection)
    }
    let fitsOneRequest: Bool = members.allSatisfy {
      ($0.lifetime == .transient || $0.lifetime == .perResolve) && $0.arguments.isEmpty
        && !$0.needs.contains(.anyAwait) && $0.kind == .transient
    }
    inspection.report(
      draft(Components.shortestLoop(in: members, from: node, \.dependencies)) { reporter in
        (
          ["\(reporter.quoted(node)) \(reason)"],
          fitsOneRequest
            ? "add .perResolve() to each service in the loop, or take one as a Lazy"
            : "a loop through .afterInit needs synchronous shared services, all on the main actor or all "
              + ".uncheckedSendable(); otherwise use a Lazy"
        )
      })
  }

  /// For builds that have been found waiting for one another. Each of `known` was waiting for the next, though
  /// perhaps through services whose initialisers had not begun; the last is the first again.
  package static func running(_ known: [Node], at location: Diagnostic.Location) -> Draft {
    Draft(known) { reporter in
      var loop: [Node] = []
      for node in known {
        loop += loop.last.map { path(from: $0, to: node, in: reporter.analysis) } ?? [node]
      }
      let subject: String = known.last.map { reporter.quoted($0) } ?? "a Lazy"
      return Diagnostic(
        .cycle, "\(subject) was asked for by something that its own build is waiting for", at: location,
        path: reporter.steps(loop), notes: known.last.map { ["it is registered at \($0.location)"] } ?? [],
        fix: "use the Lazy, Provider or Resolver after the initialiser has returned")
    }
  }

  /// The shortest way from one node to another, without its start; just the end if the graph shows no way.
  private static func path(from start: Node, to end: Node, in analysis: Analysis) -> [Node] {
    let count: Int = analysis.firstNode + analysis.nodes.count
    func isKnown(_ node: Node) -> Bool { node.index < count && analysis.node(node.index) === node }
    guard isKnown(start), isKnown(end) else { return [end] }
    let way: [Int]? = Components.shortestWay(from: start.index, to: end.index) {
      $0 == start.index ? start.edges.map(\.target) : analysis.node($0).dependencies
    }
    return (way?.dropFirst().map(analysis.node) ?? []) + [end]
  }

  /// A member that ends before the others would be built again alone, and they would not be told of it.
  private static func checkLifetimes(_ members: [Node], _ inspection: Inspection) {
    let built: [Node] = members.filter(isBuilt)
    guard let brief = built.first(where: { $0.lifetime != .shared }),
      let other = built.first(where: { $0.lifetime != brief.lifetime })
    else { return }
    inspection.report(
      draft(Components.shortestLoop(in: members, from: brief, \.dependencies)) { reporter in
        let modifier: String = brief.lifetime == .weak ? ".weak()" : ".perResolve()"
        return (
          [
            "\(reporter.quoted(brief)) is \(modifier) and \(reporter.quoted(other)) is not, so one could be rebuilt alone"
          ],
          "give every service in the loop the same lifetime"
        )
      })
  }

  private static func isBuilt(_ node: Node) -> Bool {
    !node.isView || !node.modifiers.injections.isEmpty
  }

  private static func fault(in members: [Node], _ analysis: Analysis) -> (node: Node, reason: String)? {
    let built: [Node] = members.filter(isBuilt)
    func isOnMainActor(_ node: Node) -> Bool { !node.needs.isDisjoint(with: [.ownMainActor, .taskConfined]) }
    // No other request sees these, so they need no actor to keep a half-made loop out of sight.
    let isPerResolve: Bool = built.allSatisfy { $0.lifetime == .perResolve }
    let isUnchecked: Bool =
      built.allSatisfy { $0.has(.uncheckedSendable) }
      && !members.contains(where: isOnMainActor)
    for node in members {
      if node.needs.contains(.ownAwait) { return (node, "is not synchronous") }
      guard built.contains(where: { $0 === node }) else { continue }
      switch node.lifetime {
      case .transient: return (node, "is not shared, and has no .perResolve()")
      case .perArgument, .weakPerArgument: return (node, "has .per")
      case .shared, .weak, .perResolve: break
      }
      let isUnknown: Bool =
        node.declaration.isolation == .unknown || node.has(.hiddenIsolation)
      if isPerResolve || isUnchecked || isUnknown || isOnMainActor(node) { continue }
      return (node, "is \(node.lifetime == .weak ? ".weak(), and " : "")not built on the main actor")
    }
    if built.isEmpty { return (members[0], "is not shared") }
    guard members.contains(where: { $0.needs.contains(.inlineAwait) }) else { return nil }
    let node: Node? = members.first { member in
      analysis.nodes(at: member.dependencies).contains {
        $0.group != member.group && $0.lifetime == .transient && $0.needs.contains(.inlineAwait)
      }
    }
    return (node ?? members[0], "needs an unshared service that is not synchronous")
  }

  private static func fix(forLoop loop: [Node], _ reporter: Reporter) -> String {
    let node: Node = loop[0]
    if loop.count == 1, node.has(.anyOverride) {
      return
        "an override cannot take what it replaces: write Decorator(\(reporter.metatype(node.service.type)), …), "
        + "without .overriding()"
    }
    if loop.count == 1, node.kind != .decorator {
      return
        "to wrap another \(reporter.quoted(node.service)), register that one, and make this a Decorator; "
        + "to use this very service later, take it as a Lazy"
    }
    return "take one of these as a Lazy or a Provider, or move what they share into a new service"
  }

  private static func draft(
    _ loop: [Node], advice: @escaping @Sendable (Reporter) -> (notes: [String], fix: String)
  ) -> Draft {
    Draft(loop) { reporter in
      let (notes, fix): ([String], String) = advice(reporter)
      return Diagnostic(
        .cycle, "\(reporter.quoted(loop[0])) needs itself", at: loop[0].location,
        path: reporter.steps(loop + [loop[0]]), notes: notes, fix: fix)
    }
  }

  private static func initialiserTargets(_ node: Node) -> [Int] { node.bindings.immediateTargets }
}
