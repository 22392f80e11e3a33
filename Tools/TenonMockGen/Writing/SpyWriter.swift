/// Writes what makes a mock a spy: the real object, and the initialiser that takes it.
struct SpyWriter {
  let host: Host
  let context: Context

  private var plan: MockPlan { host.plan }

  func write(to code: inout CodeBuffer) {
    code.blankLine()
    code.line("fileprivate \(host.nonisolated)let \(Host.spied) = TenonMocks.Spied<any \(plan.mockedType)>()")
    if plan.shape.isActor {
      code.line(
        "\(host.access)nonisolated var unownedExecutor: \(context.systemName("UnownedSerialExecutor")) { \(Host.spied).executor }"
      )
    }
    code.blankLine()
    code.line("/// A spy: it records every call, and passes those that have no answer on to `real`.")
    code.block(initializerHead) { code in
      code.line("\(host.delegation(passing: "fileID: fileID, filePath: filePath, line: line"))")
      code.line("let spied = self.\(Host.spied)")
      code.line("spied.real = real")
      for requirement in plan.requirements where needsClosure(requirement) {
        code.conditional(requirement.condition) { code in
          for accessor in Accessor.all(of: requirement) {
            accessor.ifCallable(&code) { writeClosure(for: accessor, to: &$0) }
          }
        }
      }
    }
  }

  private var initializerHead: Line {
    let prefix: String = host.access + host.convenience
    let sameTypes: [String] =
      plan.generics.parameters.map(Identifier.escaped).map { "MockReal.\($0) == \($0)" }
      + plan.generics.fixed.filter { !$0.type.mentions.contains(.`self`) }
      .map { "MockReal.\(Identifier.escaped($0.name)) == \($0.type.text)" }
    guard !sameTypes.isEmpty else {
      return "\(prefix)init(forwardingTo real: any \(plan.mockedType), \(context.placeParameters))"
    }
    return """
      \(prefix)init<MockReal: \(plan.mockedType) & \(context.systemName("SendableMetatype"))>(forwardingTo real: MockReal, \
      \(context.placeParameters)) where \(sameTypes.joined(separator: ", "))
      """
  }

  /// Only the initialiser knows the real type, so it makes a closure for each member that needs that.
  private func needsClosure(_ requirement: Requirement) -> Bool {
    ForwardingWriter.Route(requirement) == .concrete && !requirement.isStatic && !requirement.isGeneric
      && requirement.availability.isEmpty && !requirement.mentions.contains(.recentFunction)
  }

  private func writeClosure(for accessor: Accessor, to code: inout CodeBuffer) {
    let names: String = accessor.parameters.compactMap { parameter in
      parameter.handled.map { $0.value.hasPrefix("&") ? parameter.local : $0.value }
    }.joined(separator: ", ")
    let stub: String = "self.\(plan.stubsProperty).\(accessor.stubName)"
    let closure: String = "{ (\(names)) in \(accessor.call(on: "spied[as: MockReal.self]")) }"
    guard accessor.requirement.isSendable, accessor.requirement.isolation == .none,
      !plan.generics.constraints.isEmpty
    else {
      return code.line("\(stub).forwards \(closure)")
    }
    // A `Sendable` closure may not use a constrained generic parameter, though the real object does so anyway.
    code.line(
      "\(stub).forwards(TenonMocks.MockConversion.function(\(closure) as (\(accessor.handlerType(isSendable: false)))))"
    )
  }
}
