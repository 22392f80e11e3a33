extension Analysis {
  /// Checks a graph. For a `child`, pass the analysis and the number of the scope that it is made in.
  package convenience init(_ graph: Graph, extending parent: (analysis: Analysis, scope: Int)? = nil) {
    self.init(scopesOf: graph, extending: parent)
    let inspection: Inspection = Inspection(self)
    let rosters: Rosters = Rosters(graph, for: self)
    Registrar(rosters, inspection).run()
    InheritanceRule.apply(inspection)
    DuplicateRule.checkDictionaryKeys(inspection)
    ParameterPlanner(inspection).run()
    OverrideRule(rosters, inspection).checkAdditions()
    DecoratorRule.shareDecoratorsOfAliases(in: self)
    checkInOrder(inspection)
    HiddenActorRule.check(inspection)
    UnseenMemberRule.check(inspection)
    TaskConfinementRule.check(inspection)
    ClosingOrderRule.check(inspection)
    findings = inspection.findings
  }

  /// Applies the rules that take each node after its dependencies, and lists each scope's nodes in that order.
  private func checkInOrder(_ inspection: Inspection) {
    let isolation: IsolationRule = IsolationRule(inspection)
    func finish(_ node: Node) {
      DepthRule.check(node, inspection)
      scope(node.scope).nodes.append(node.index)
    }
    Components.visit(firstNode..<firstNode + nodes.count) {
      node($0).dependencies
    } alone: {
      let node: Node = node($0)
      isolation.check(node)
      finish(node)
    } loop: {
      let members: [Node] = CycleRule.check(nodes(at: $0), inspection)
      isolation.check(loop: members)
      CycleRule.checkGroup(members, inspection)
      members.forEach(finish)
    }
  }
}
