/// Writes the struct behind `mock`: a property for each stub, and a method that narrows it with matchers.
struct StubsWriter {
  let plan: MockPlan
  let placeholders: PlaceholderPlanner
  let context: Context

  private var access: String { plan.access.memberPrefix }

  func write(onType: Bool, to code: inout CodeBuffer) {
    let accessors: [Accessor] = plan.requirements.filter { $0.isOnType == onType }.flatMap(Accessor.all(of:))
    let sendable: String = context.systemName("Sendable")
    let head: String = (onType ? "MockStaticStubs: TenonMocks.AnyMock, " : "MockStubs: ") + sendable
    code.block("\(access)nonisolated struct \(head)") { code in
      code.line("fileprivate let _recorder: TenonMocks.Recorder")
      if onType { code.line("\(access)var _tenonStates: [any \(sendable)] { _recorder.states }") }
      for (accessor, methods) in zip(accessors, MatcherMethod.all(for: accessors)) {
        code.conditional(accessor.requirement.condition) { write(accessor, methods: methods, to: &$0) }
      }
    }
  }

  private func write(_ accessor: Accessor, methods: [MatcherMethod], to code: inout CodeBuffer) {
    let type: String = accessor.stubType(in: context)
    let availability: [String] =
      accessor.requirement.availability
      + (accessor.availability(in: plan).map { ["@available(\($0))"] } ?? [])
    var recipe: String = ""
    if !accessor.result.isVoid {
      let placeholder: Placeholder? = placeholders.placeholder(forResultOf: accessor.requirement, in: plan)
      if let placeholder, placeholder.isInline { recipe = " { maker in \(placeholder.statement) }" }
      if placeholder?.isCertain != true, !placeholders.canThrow(accessor.requirement) {
        code.line(
          "/// An unstubbed call traps, unless `\(accessor.result.text)` turns out to have a placeholder.")
      }
    }
    for attribute in availability { code.line("\(attribute)") }
    code.block("\(access)var \(accessor.stubName): \(type)") {
      let title: String = Identifier.stringLiteral(accessor.title)
      let isNonsending: Bool =
        type.contains("(nonsending)")
        || context.targetSettings.isNonsendingByDefault && type.contains(") async")
      if isNonsending { $0.line("_recorder.checkNonsendingTypes(of: \(title))") }
      $0.line("\(isNonsending ? "return " : "")_recorder.stub(\(title))\(recipe)")
    }
    for method in methods where isNeeded(method, for: accessor) {
      accessor.ifCallable(&code) { code in
        for attribute in availability { code.line("\(attribute)") }
        write(method, of: accessor, returning: type, to: &code)
      }
    }
  }

  /// The method overloads the stub's name, and the compiler does not open an existential that it reaches through
  /// an overloaded name, as in `encode(mock.send.calls[0])`. So a member that records one gets it only if it may be used.
  private func isNeeded(_ method: MatcherMethod, for accessor: Accessor) -> Bool {
    let recorded: [Parameter] = accessor.recorded
    guard recorded.contains(where: \.isExistential) else {
      return !recorded.isEmpty || method.takesResultType
    }
    return plan.matchedMembers?.contains(method.name.filter { $0 != "`" })
      ?? (plan.access != .internal || !accessor.requirement.isGeneric)
  }

  private func write(
    _ method: MatcherMethod, of accessor: Accessor, returning type: String, to code: inout CodeBuffer
  ) {
    let recorded: [Parameter] = accessor.recorded
    var (parameters, texts, tests): ([String], [String], [String]) = ([], [], [])
    for (position, parameter) in recorded.enumerated() {
      let label: String = parameter.label ?? "_"
      let names: String = label == parameter.local ? label : Identifier.label(label) + " " + parameter.local
      parameters.append("\(names): TenonMocks.ArgumentMatcher<\(parameter.recorded?.type ?? "")> = .any")
      texts.append("\(Identifier.stringLiteral(label)): \(parameter.local).text")
      tests.append("\(parameter.local).matches(\(recorded.count > 1 ? "$0.\(position)" : "$0"))")
    }
    if method.takesResultType { parameters.append("returning _: (\(accessor.output)).Type") }
    let narrowing: String =
      tests.isEmpty
      ? "" : ".matching([\(texts.joined(separator: ", "))]) { \(tests.joined(separator: " && ")) }"
    code.block("\(access)func \(method.name)(\(parameters.joined(separator: ", "))) -> \(type)") {
      $0.line("self.\(accessor.stubName)\(narrowing)")
    }
  }
}
