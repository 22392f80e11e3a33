extension Analysis {
  /// Checks a graph. For a `child`, pass the analysis and the number of the scope that it is made in.
  package convenience init(_ graph: Graph, extending parent: (analysis: Analysis, scope: Int)? = nil) {
    self.init(scopesOf: graph, extending: parent)
    let inspection: Inspection = Inspection(self)
    var registrar: Registrar = Registrar(graph, inspection)
    registrar.run()
    InheritanceRule.apply(inspection)
    DuplicateRule.checkDictionaryKeys(inspection)
    var parameters: ParameterPlanner = ParameterPlanner(inspection)
    parameters.run()
    OverrideRule.checkAdditions(registrar.additions, in: graph, inspection)
    DecoratorRule.shareDecoratorsOfAliases(in: self)

    let isolation: IsolationRule = IsolationRule(inspection)
    Components.forEach(of: nodes, dependencies: \.dependencies) { component in
      let members: [Node] = CycleRule.check(component, inspection)
      isolation.check(members)
      CycleRule.checkGroup(members, inspection)
      for member in members {
        DepthRule.check(member, inspection)
        scope(member.scope).nodes.append(member.index)
      }
    }
    HiddenActorRule.check(inspection)
    UnseenMemberRule.check(inspection)
    TaskConfinementRule.check(inspection)
    ClosingOrderRule.check(inspection)
    findings = inspection.findings
  }
}
