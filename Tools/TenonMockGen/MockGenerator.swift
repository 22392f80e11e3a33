import TenonSource

/// Writes the mocks that a target names. The same source always gives the same text.
package func generateMocks(from index: SourceIndex, for request: MockRequest) -> MockOutput {
  let context: Context = Context(index: index, request: request)
  var demand: Demand = Demand(context)
  var problems: [MockProblem] = demand.problems
  var imports: ImportList = ImportList(context)
  var plans: [MockPlan] = []
  for wanted in demand.mocks {
    do {
      let plan: MockPlan = try MockPlan(wanted, context)
      imports.add(plan)
      demand.graph?.offer(plan)
      plans.append(plan)
    } catch {
      if let severity = wanted.severity {
        problems.append(error.problem(mocking: wanted.declaration, as: severity))
      }
    }
  }
  let graphAccess: Declaration.Access = demand.access(of: GraphDemand.typeName)
  if let graph = demand.graph {
    imports.addContainer(
      with: graph.services.filter { $0.mock != nil }.flatMap(\.modules), isPublic: graphAccess != .internal)
    problems += graph.problems
  }
  let uses: [MockNames.Use] = plans.flatMap { demand.names.uses[$0.name] ?? [] }
  if plans.contains(where: { $0.declaration.module.isGuessed && !context.isImported($0.declaration.module) })
  {
    imports.addTestableImports(of: demand.names.uses.values.joined().map(\.file))
  }

  let placeholders: PlaceholderPlanner = PlaceholderPlanner(
    mocks: plans, imports: imports, catalog: demand.catalog, context: context)
  for use in uses { placeholders.include(genericArgumentsAt: use) }
  let graph: GraphWriter? = demand.graph.map { GraphWriter(graph: $0, access: graphAccess, context: context) }
  let text: String = FileWriter(plans: plans, graph: graph, placeholders: placeholders, context: context).text
  return MockOutput(
    text: MockOutput.header + "\n// swift-format-ignore-file\n" + text, mockNames: plans.map(\.name),
    problems: problems)
}
