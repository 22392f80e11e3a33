/// Writes all that follows the header of a generated file.
struct FileWriter {
  let plans: [MockPlan]
  let graph: GraphWriter?
  let placeholders: PlaceholderPlanner
  let context: Context

  var text: String {
    var body: CodeBuffer = CodeBuffer()
    var pending: [MockPlan] = plans
    var extraCount: Int = 0
    // Writing a mock plans its placeholders, and those may be further mocks.
    while !pending.isEmpty {
      for plan in pending {
        MockWriter(plan: plan, placeholders: placeholders, context: context).write(to: &body)
      }
      pending = Array(placeholders.extraMocks[extraCount...])
      extraCount = placeholders.extraMocks.count
    }
    graph?.write(to: &body)
    guard !body.isEmpty else { return "" }
    if !plans.isEmpty { PlaceholderWriter(recipes: placeholders.recipes).write(to: &body) }

    var head: CodeBuffer = CodeBuffer()
    head.blankLine()
    for (statement, condition) in placeholders.imports.statements {
      head.conditional(condition) { $0.line("\(statement)") }
    }
    return head.text + body.text
  }
}
