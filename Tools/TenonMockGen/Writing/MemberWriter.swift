import TenonSource

/// Writes the member that satisfies a requirement, or overrides a class's.
struct MemberWriter {
  let host: Host
  let context: Context

  private var plan: MockPlan { host.plan }

  func write(_ requirement: Requirement, to code: inout CodeBuffer) {
    for attribute in requirement.availability { code.line("\(attribute)") }
    if requirement.isDiscardable { code.line("@discardableResult") }
    let accessors: [Accessor] = Accessor.all(of: requirement)
    code.block(head(of: requirement)) { code in
      let isProperty: Bool = requirement.kind == .variable || requirement.kind == .subscript
      guard isProperty, accessors.count > 1 || requirement.effects != Effects() else {
        return writeBody(of: accessors[0], to: &code)
      }
      for accessor in accessors {
        code.block(accessor.isSetter ? "set" : "get\(accessor.effects.text)") {
          writeBody(of: accessor, to: &$0)
        }
      }
    }
  }

  private func head(of requirement: Requirement) -> Line {
    let prefix: String =
      isolation(of: requirement) + host.access + (requirement.isOverride ? "override " : "")
      + (requirement.isStatic ? "static " : "")
    let name: String =
      Identifier.isOperator(requirement.name) ? requirement.name + " " : Identifier.escaped(requirement.name)
    if requirement.kind == .variable { return "\(prefix)var \(name): \(requirement.result.text)" }
    let parameters: String = requirement.parameters.map { parameter in
      let label: String = Identifier.label(parameter.label ?? "_")
      let isOneName: Bool = label == parameter.local && requirement.kind != .subscript
      return (isOneName ? label : label + " " + parameter.local) + ": "
        + marked(parameter.declared, with: requirement.isOverride ? parameter.ownership : [])
        + (parameter.defaultValue.map { " = " + $0 } ?? "")
    }.joined(separator: ", ")
    let (generics, constraints): (String, String) = (requirement.genericClause, requirement.whereClause)
    let effects: String = requirement.effects.text
    switch requirement.kind {
    case .initializer:
      return
        "\(prefix)\(host.convenience)init\(requirement.failability)\(generics)(\(parameters))\(effects)\(constraints)"
    case .subscript:
      return "\(prefix)subscript\(generics)(\(parameters)) -> \(requirement.result.full)\(constraints)"
    default:
      let result: String = requirement.result.isVoid ? "" : " -> " + requirement.result.full
      let fixity: String = requirement.declaration.modifiers.first { $0 == "prefix" || $0 == "postfix" } ?? ""
      return
        "\(prefix)\(fixity)\(fixity.isEmpty ? "" : " ")func \(name)\(generics)(\(parameters))\(effects)\(result)\(constraints)"
    }
  }

  private func isolation(of requirement: Requirement) -> String {
    switch requirement.isolation {
    case .actor, .inherited: return ""
    case .global(let actor): return actor + " "
    case .none:
      // An actor's initialiser has an isolation of its own.
      if requirement.kind == .initializer, plan.shape.isActor { return "" }
      if requirement.asyncSpelling == "nonisolated(nonsending)" { return "nonisolated(nonsending) " }
      let needsNone: Bool = requirement.parameters.contains(where: \.isIsolated)
      // Left unsaid, the isolation of a restated member would be inferred from one of its requirements.
      let keyword: String = requirement.isContested ? "nonisolated " : host.nonisolated
      return (requirement.asyncSpelling.map { $0 + " " } ?? "") + (needsNone ? "" : keyword)
    }
  }

  private func writeBody(of accessor: Accessor, to code: inout CodeBuffer) {
    // An initialiser must still call another, and draws no warning.
    if accessor.requirement.kind == .initializer { return writeStatements(of: accessor, to: &code) }
    accessor.ifCallable(&code) { writeStatements(of: accessor, to: &$0) }
  }

  private func writeStatements(of accessor: Accessor, to code: inout CodeBuffer) {
    let requirement: Requirement = accessor.requirement
    let stubs: String = host.stubs(onType: requirement.isOnType)
    if requirement.kind == .initializer {
      code.line("\(host.delegation(passing: "fileID: #fileID, filePath: #filePath, line: #line"))")
    }
    writeAvailabilityCheck(of: accessor, to: &code)
    let parameters: [Parameter] = accessor.parameters
    for parameter in parameters {
      if requirement.isOverride, parameter.ownership.contains(where: ["borrowing", "consuming"].contains) {
        code.line("let \(parameter.local) = copy \(parameter.local)")
      }
      if let statement = parameter.beforeRecording { code.line("\(statement)") }
    }
    let values: [String] = parameters.compactMap(\.recorded?.value)
    let arguments: String = values.count == 1 ? values[0] : "(" + values.joined(separator: ", ") + ")"
    code.line("let answer = \(stubs).\(accessor.stubName).answer(\(arguments))")
    writeHandlerCall(of: accessor, to: &code)
    let getter: String = stubs + "." + Identifier.escaped(requirement.stubName)
    if accessor.isSetter, requirement.isStored {
      code.line("\(accessor.call(on: "super"))")
      return code.line("\(getter).runsDefault()")
    }
    let forwarder: ForwardingWriter = ForwardingWriter(host: host, accessor: accessor)
    if plan.isSpy { forwarder.writeCallOfRealObject(to: &code) }
    forwarder.writeCallOfDefault(to: &code)

    if accessor.isSetter {
      if requirement.kind == .variable, !requirement.isResultNoncopyable {
        code.line("\(getter).returns(newValue)")
      }
      return
    }
    if plan.keepsTime, requirement.isStandard, requirement.name == "sleep" {
      code.line("if answer.isUnstubbed { return try await \(host.mock)._tenonTime.sleep(until: deadline) }")
    }
    let result: String =
      (accessor.effects.throwsFreely ? "try " : "") + "answer." + resultCall(of: requirement)
    if requirement.isResultNoncopyable {
      return code.line(requirement.result.isOptional ? "_ = \(result); return nil" : "\(result)")
    }
    code.line(requirement.kind == .initializer ? "\(result)" : "return \(accessor.returning(result))")
  }

  private func writeAvailabilityCheck(of accessor: Accessor, to code: inout CodeBuffer) {
    guard let systems = accessor.availability(in: plan) else { return }
    let call: String =
      "\(host.stubs(onType: accessor.requirement.isOnType))._recorder.unavailable(\(Identifier.stringLiteral(accessor.title)))"
    // The result itself may be what cannot be a generic argument.
    let hasResult: Bool =
      accessor.requirement.kind != .initializer && !accessor.result.mentions.contains(.recentFunction)
      && !accessor.requirement.isResultNoncopyable
    let exit: String =
      hasResult
      ? "return " + accessor.returning(call)
      : "\(call) as Swift.Void; " + (accessor.result.isVoid ? "return" : "Swift.fatalError()")
    code.line("guard #available(\(systems)) else { \(exit) }")
  }

  private func resultCall(of requirement: Requirement) -> String {
    if requirement.result.isGeneric { return "castResult()" }
    if requirement.isResultNoncopyable, !requirement.result.isOptional { return "noncopyableResult()" }
    if requirement.result.text == plan.type, !requirement.isStatic { return "result(or: self)" }
    guard requirement.isStandard else { return "result()" }
    // Printing a mock, or asking a clock the time, must not fail the test.
    switch requirement.name {
    case "description", "debugDescription": return "result(orQuietly: \(Identifier.stringLiteral(plan.name)))"
    case "now" where plan.keepsTime: return "result(orQuietly: \(host.mock)._tenonTime.now)"
    case "minimumResolution": return "result(orQuietly: .zero)"
    default: return "result()"
    }
  }

  private func writeHandlerCall(of accessor: Accessor, to code: inout CodeBuffer) {
    let parameters: [Parameter] = accessor.parameters
    let arguments: String = parameters.compactMap(\.handled?.value).joined(separator: ", ")
    var call: String = "\(accessor.effects.callPrefix)handler(\(arguments))"
    if accessor.result.isGeneric { call = "answer.cast(\(call))" }
    let statement: String =
      accessor.requirement.kind == .initializer ? call + "; return" : "return " + accessor.returning(call)
    let preparation: [String] = parameters.flatMap(\.beforeHandler)
    guard !preparation.isEmpty || accessor.effects.erased != accessor.effects else {
      return code.line("if let handler = answer.handler { \(statement) }")
    }
    code.block("if let handler = answer.handler") { code in
      for line in preparation + [accessor.rethrowing(statement)] { code.line("\(line)") }
    }
  }
}
