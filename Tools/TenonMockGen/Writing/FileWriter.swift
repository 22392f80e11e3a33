/// Writes all that follows the header of a generated file.
struct FileWriter {
  let plans: [MockPlan]
  let graph: GraphWriter?
  let placeholders: PlaceholderPlanner
  let context: Context

  /// Whether the target, or a module that it imports, names a mock or imports their library.
  private var mayUseSharedMocks: Bool {
    (context.targetFiles + context.dependencies.flatMap(\.files)).contains { file in
      file.imports.contains { $0.module == "TenonMocks" } || !file.tokens(startingWith: "Mock").isEmpty
    }
  }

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
    if !plans.isEmpty { PlaceholderWriter(recipes: placeholders.recipes).write(to: &body) }
    var imports: ImportList = placeholders.imports
    if !body.isEmpty || mayUseSharedMocks, FrameworksWriter.isNeeded(in: context) {
      for (module, declarations) in FrameworksWriter.imports { imports.add(declarations, ifThereIs: module) }
      imports.makePublic("TenonMocks")
      FrameworksWriter(context: context).write(to: &body)
    }
    guard !body.isEmpty else { return "" }

    var head: CodeBuffer = CodeBuffer()
    head.blankLine()
    for (statement, condition) in imports.statements {
      head.conditional(condition) { $0.line("\(statement)") }
    }
    return head.text + body.text
  }
}
