import TenonSource

/// Writes `value`: the mocked struct, each of whose closures calls the mock's method of its name.
struct ClosureValueWriter {
  let host: Host

  private var plan: MockPlan { host.plan }

  func write(from arguments: [Initializer.Argument], to code: inout CodeBuffer) {
    code.blankLine()
    code.line("/// A value whose closures call this mock.")
    code.block("\(host.access)var \(plan.shape.unusedName("value")): \(plan.mockedType)") { code in
      var values: [String] = []
      for (argument, requirement) in zip(arguments, plan.requirements) {
        let accessor: Accessor = Accessor(requirement: requirement, isSetter: false)
        let local: String = "closure\(values.count + 1)"
        // Inside `make`, a closure would take the main actor.
        if let type = requirement.closureType {
          code.line("let \(local): \(type) = \(closure(calling: accessor))")
        }
        let label: String = argument.label.map { Identifier.label($0) + ": " } ?? ""
        values.append(label + (requirement.closureType == nil ? accessor.call(on: "self") : local))
      }
      // Source does not always show whether the initialiser belongs to the main actor. See `PlaceholderMaker.Recipe`.
      code.line(
        "let make: @MainActor () -> \(plan.mockedType) = { .init(\(values.joined(separator: ", "))) }")
      code.line("let anywhere: () -> \(plan.mockedType) = TenonMocks.MockConversion.function(make)")
      code.line("return \(plan.stubsProperty)._recorder.offTheRecord(anywhere)")
    }
  }

  private func closure(calling accessor: Accessor) -> String {
    let arguments: [String] = accessor.parameters.map { parameter in
      let isEvaluated: Bool = parameter.beforeRecording != nil
      return (parameter.label.map { Identifier.label($0) + ": " } ?? "")
        + (isEvaluated ? parameter.local + "()" : parameter.forwarded.value)
    }
    let effects: Effects = accessor.effects
    let names: String = accessor.parameters.map(\.local).joined(separator: ", ")
    // A typed error is not inferred.
    return "{ (\(names))\(effects.erased == effects ? "" : effects.text) in "
      + "\(effects.callPrefix)self.\(Identifier.escaped(accessor.requirement.name))(\(arguments.joined(separator: ", "))) }"
  }
}
