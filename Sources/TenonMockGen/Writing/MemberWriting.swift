import TenonSource

extension MockWriter {
  /// Writes the member that satisfies a requirement.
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
    let prefix: String = isolation(of: requirement) + (requirement.isStatic ? "static " : "")
    let name: String =
      Identifier.isOperator(requirement.name) ? requirement.name + " " : Identifier.escaped(requirement.name)
    if requirement.kind == .variable { return "\(prefix)var \(name): \(requirement.result.text)" }
    let parameters: String = requirement.parameters.map { parameter in
      let label: String = Identifier.label(parameter.label ?? "_")
      let isOneName: Bool = label == parameter.local && requirement.kind != .subscript
      return (isOneName ? label : label + " " + parameter.local) + ": " + parameter.declared
    }.joined(separator: ", ")
    let (generics, constraints): (String, String) = (requirement.genericClause, requirement.whereClause)
    let effects: String = requirement.effects.text
    switch requirement.kind {
    case .initializer:
      return
        "\(prefix)\(convenience)init\(requirement.failability)\(generics)(\(parameters))\(effects)\(constraints)"
    case .subscript:
      return "\(prefix)subscript\(generics)(\(parameters)) -> \(requirement.result.full)\(constraints)"
    default:
      let result: String = requirement.result.text == "Void" ? "" : " -> " + requirement.result.full
      let fixity: String = requirement.declaration.modifiers.first { $0 == "prefix" || $0 == "postfix" } ?? ""
      return
        "\(prefix)\(fixity)\(fixity.isEmpty ? "" : " ")func \(name)\(generics)(\(parameters))\(effects)\(result)\(constraints)"
    }
  }

  private func isolation(of requirement: Requirement) -> String {
    switch requirement.isolation {
    case .actor: return ""
    case .global(let actor): return actor + " "
    case .none:
      // An actor's initialiser has an isolation of its own.
      if requirement.kind == .initializer, plan.ancestry.isActor { return "" }
      if requirement.asyncSpelling == "nonisolated(nonsending)" { return "nonisolated(nonsending) " }
      let needsNone: Bool = requirement.parameters.contains(where: \.isIsolated)
      // Left unsaid, the isolation of a restated member would be inferred from one of its requirements.
      let keyword: String = requirement.isContested ? "nonisolated " : nonisolated
      return (requirement.asyncSpelling.map { $0 + " " } ?? "") + (needsNone ? "" : keyword)
    }
  }

  private func writeBody(of accessor: Accessor, to code: inout CodeBuffer) {
    accessor.ifCallable(&code) { writeStatements(of: accessor, to: &$0) }
  }

  private func writeStatements(of accessor: Accessor, to code: inout CodeBuffer) {
    let requirement: Requirement = accessor.requirement
    let stubs: String = (requirement.isOnType ? "Self." : "self.") + plan.stubsProperty
    if requirement.kind == .initializer {
      code.line("\(delegation(passing: "fileID: #fileID, filePath: #filePath, line: #line"))")
    }
    let parameters: [Parameter] = accessor.parameters
    for parameter in parameters {
      if let statement = parameter.beforeRecording { code.line("\(statement)") }
    }
    let values: [String] = parameters.compactMap(\.recorded?.value)
    let arguments: String = values.count == 1 ? values[0] : "(" + values.joined(separator: ", ") + ")"
    code.line("let answer = \(stubs).\(accessor.stubName).answer(\(arguments))")
    writeHandlerCall(of: accessor, to: &code)
    if plan.isSpy { writeForwarding(of: accessor, to: &code) }

    if accessor.isSetter {
      if requirement.kind == .variable {
        code.line("\(stubs).\(Identifier.escaped(requirement.stubName)).returns(newValue)")
      }
      return
    }
    let result: String =
      (accessor.effects.throwsFreely ? "try " : "") + "answer." + resultCall(of: requirement)
    code.line(requirement.kind == .initializer ? "\(result)" : "return \(returning(result, from: accessor))")
  }

  private func resultCall(of requirement: Requirement) -> String {
    if requirement.result.isGeneric { return "castResult()" }
    if requirement.result.text == plan.type, !requirement.isStatic { return "result(or: self)" }
    // Printing a mock must not fail the test.
    let isDescription: Bool = requirement.isStandard && requirement.name.lowercased().hasSuffix("description")
    return isDescription ? "result(orQuietly: \(Identifier.stringLiteral(plan.name)))" : "result()"
  }

  private func writeHandlerCall(of accessor: Accessor, to code: inout CodeBuffer) {
    let parameters: [Parameter] = accessor.parameters
    let arguments: String = parameters.compactMap(\.handled?.value).joined(separator: ", ")
    var call: String = "\(accessor.effects.callPrefix)handler(\(arguments))"
    if accessor.result.isGeneric { call = "answer.cast(\(call))" }
    let statement: String =
      accessor.requirement.kind == .initializer
      ? call + "; return" : "return " + returning(call, from: accessor)
    let preparation: [String] = parameters.flatMap(\.beforeHandler)
    guard !preparation.isEmpty || accessor.effects.erased != accessor.effects else {
      return code.line("if let handler = answer.handler { \(statement) }")
    }
    code.block("if let handler = answer.handler") { code in
      for line in preparation { code.line("\(line)") }
      writeRethrowing(statement, from: accessor, to: &code)
    }
  }

  /// Writes a statement that may throw anything, in a member that may throw only what its closure does.
  func writeRethrowing(_ statement: String, from accessor: Accessor, to code: inout CodeBuffer) {
    switch accessor.effects.throwing {
    case .rethrows: code.line("do { \(statement) } catch { try TenonMocks.RethrownError(error).rethrow() }")
    case .typed where !accessor.effects.isAsync: code.line("\(statement)")
    case .generic(let type), .typed(let type):
      code.line("do { \(statement) } catch { throw answer.cast(error) as \(type) }")
    default: code.line("\(statement)")
    }
  }

  func returning(_ value: String, from accessor: Accessor) -> String {
    accessor.result.marks.contains("sending") ? "TenonMocks.MockConversion.sending(\(value))" : value
  }
}
