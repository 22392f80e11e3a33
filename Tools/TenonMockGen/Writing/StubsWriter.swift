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
      for (accessor, matcherName) in zip(accessors, Self.matcherNames(of: accessors)) {
        code.conditional(accessor.requirement.condition) {
          write(accessor, matcherName: matcherName, to: &$0)
        }
      }
    }
  }

  private func write(_ accessor: Accessor, matcherName: String, to code: inout CodeBuffer) {
    let type: String = accessor.stubType(in: context)
    let availability: [String] =
      accessor.requirement.availability
      + (accessor.availability(in: plan).map { ["@available(\($0))"] } ?? [])
    var recipe: String = ""
    if accessor.result.text != "Void" {
      let placeholder: Placeholder? = placeholders.placeholder(forResultOf: accessor.requirement, in: plan)
      if let placeholder, placeholder.isInline { recipe = " { maker in \(placeholder.statement) }" }
      if placeholder?.isCertain != true, !placeholders.canThrow(accessor.requirement) {
        code.line(
          "/// An unstubbed call traps, unless `\(accessor.result.text)` turns out to have a placeholder.")
      }
    }
    for attribute in availability { code.line("\(attribute)") }
    code.block("\(access)var \(accessor.stubName): \(type)") {
      $0.line("_recorder.stub(\(Identifier.stringLiteral(accessor.title)))\(recipe)")
    }
    guard needsMatchers(accessor, named: matcherName) else { return }
    accessor.ifCallable(&code) { code in
      for attribute in availability { code.line("\(attribute)") }
      writeMatchers(of: accessor, named: matcherName, returning: type, to: &code)
    }
  }

  /// The method overloads the stub's name, and the compiler does not open an existential that it reaches through
  /// an overloaded name, as in `encode(mock.send.calls[0])`. So a member that records one gets it only if it may be used.
  private func needsMatchers(_ accessor: Accessor, named name: String) -> Bool {
    let recorded: [Parameter] = accessor.recorded
    guard recorded.contains(where: \.isExistential) else { return !recorded.isEmpty }
    return plan.matchedMembers?.contains(name.filter { $0 != "`" })
      ?? (plan.access != .internal || !accessor.requirement.isGeneric)
  }

  private func writeMatchers(
    of accessor: Accessor, named name: String, returning type: String, to code: inout CodeBuffer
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
    code.block("\(access)func \(name)(\(parameters.joined(separator: ", "))) -> \(type)") {
      $0.line(
        "self.\(accessor.stubName).matching([\(texts.joined(separator: ", "))]) { \(tests.joined(separator: " && ")) }"
      )
    }
  }

  /// The member's own name, as in `find(id:)`, unless the labels do not tell it from another. Then its stub's.
  private static func matcherNames(of accessors: [Accessor]) -> [String] {
    func labels(_ accessor: Accessor) -> String {
      "(" + accessor.recorded.map { ($0.label ?? "_") + ":" }.joined()
    }
    func ownName(_ accessor: Accessor) -> String {
      let isNamed: Bool =
        accessor.requirement.kind == .function && !Identifier.isOperator(accessor.requirement.name)
      return isNamed ? Identifier.escaped(accessor.requirement.name) : accessor.stubName
    }
    guard accessors.contains(where: { ownName($0) != $0.stubName }) else { return accessors.map(\.stubName) }
    var claims: [String: Set<String>] = [:]
    for accessor in accessors {
      for name in [ownName(accessor), accessor.stubName] {
        claims[name + labels(accessor), default: []].insert(accessor.stubName)
      }
    }
    return accessors.map { claims[ownName($0) + labels($0)]?.count == 1 ? ownName($0) : $0.stubName }
  }
}
