/// `.closing(after:)` must name a service, and must not contradict the order that dependencies and scopes give.
enum ClosingOrderRule {
  /// Call it once every parameter is bound.
  static func check(_ inspection: Inspection) {
    let analysis: Analysis = inspection.analysis
    let stating: [Node] = analysis.unusual.filter { !$0.modifiers.closesAfter.isEmpty }
    guard !stating.isEmpty else { return }
    var byType: [ServiceID: [Node]] = [:]
    for node in analysis.allNodes where node.kind != .derived {
      byType.add(node, to: ServiceID(node.service.type))
    }
    var scopes: Set<Int> = []
    for node in stating {
      scopes.insert(node.scope)
      for type in node.modifiers.closesAfter {
        bind(node, after: type, candidates: byType[ServiceID(type)] ?? [], inspection)
      }
    }
    for scope in analysis.scopes where scopes.contains(scope.index) { checkLoops(in: scope, inspection) }
  }

  private static func bind(_ node: Node, after type: TypeID, candidates: [Node], _ inspection: Inspection) {
    let analysis: Analysis = inspection.analysis
    let scope: ScopeIndex = analysis.scope(node.scope)
    var others: [Node] = candidates.filter { $0.core !== node }
    let own: [Node] = others.filter { $0.scope == node.scope }
    // An alias has no hooks of its own, so it stands for what it is a view of.
    for view in own where view.isView { others += analysis.nodes(at: view.dependencies) }
    for other in others where other.scope == node.scope { node.closesAfter.append(other.index) }
    // Scopes inside this one close before it anyway.
    guard own.isEmpty, !others.contains(where: { analysis.scope($0.scope).isInside(scope) }) else { return }
    if let outer = others.first(where: { scope.isInside(analysis.scope($0.scope)) }) {
      inspection.report(.cycle, at: node) { reporter in
        (
          "\(reporter.quoted(node)) cannot close after \(reporter.quoted(outer)), whose scope closes later",
          ["\(reporter.quoted(outer)) is registered at \(outer.location)"],
          "remove .closing(after:), or declare both in one scope"
        )
      }
      return
    }
    inspection.report(
      Draft([node], absent: ServiceID(type)) { reporter in
        Diagnostic(
          .missing,
          "nothing provides '\(reporter.name(type))', which \(reporter.quoted(node)) is to close after",
          at: node.location,
          fix: "name the type of another service of \(reporter.name(scope)), or remove .closing(after:)")
      })
  }

  private static func checkLoops(in scope: ScopeIndex, _ inspection: Inspection) {
    let nodes: [Node] = inspection.analysis.nodes(at: scope.nodes)
    var later: [Int: [Int]] = [:]
    for node in nodes {
      later[node.index, default: []] += CloseOrder.firmTargets(of: node)
      for other in node.closesAfter { later[other, default: []].append(node.index) }
    }
    for component in Components.of(nodes, targets: { later[$0.index] ?? [] }).loops {
      let inside: Set<Int> = Set(component.map(\.index))
      guard
        let node = component.filter({ $0.closesAfter.contains(where: inside.contains) }).max(by: {
          $0.origin < $1.origin
        })
      else { continue }
      let loop: [Node] = Components.shortestLoop(in: component, from: node) { later[$0.index] ?? [] }
      inspection.report(
        Draft(loop) { reporter in
          Diagnostic(
            .cycle, "\(reporter.quoted(node)) would have to close after itself", at: node.location,
            path: loop.indices.map {
              "\(reporter.name(loop[$0])) closes before \(reporter.name(loop[($0 + 1) % loop.count]))"
            },
            notes: ["a service closes before everything that it needs"], fix: "remove this .closing(after:)")
        })
    }
  }
}
