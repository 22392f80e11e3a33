import TenonSource

extension MockWriter {
  /// How a spy passes a call on to the real object.
  private enum Route {
    /// It cannot: the call counts as unstubbed.
    case none
    /// Through `any P`, from the member itself.
    case direct
    /// Through a closure that the initialiser makes, where the real type and its associated types are known.
    case closure
    /// On the executor that the spy shares with the real actor.
    case sharedExecutor
  }

  private var spied: String { "self." + plan.spiedProperty }

  private func route(of requirement: Requirement) -> Route {
    let isVariadic: Bool = requirement.parameters.contains(where: \.isVariadic)
    let isAssociated: Bool = requirement.mentions.contains(.associatedType)
    let isUnreachable: Bool =
      requirement.isOnType || requirement.isContested || requirement.mentions.contains(.`self`)
      || requirement.declaration.modifiers.contains("optional")
      || requirement.isStandard && requirement.name.hasSuffix("Iterator")
      || isVariadic && (requirement.isGeneric || requirement.isMutating || requirement.kind == .subscript)
      || isVariadic && requirement.effects.isAsync && requirement.isolation != .none
    if isUnreachable { return .none }
    if requirement.isolation == .actor {
      let isSpellable: Bool = !requirement.parameters.contains { $0.declared.contains("some ") }
      return isAssociated || isVariadic || !isSpellable ? .none : .sharedExecutor
    }
    guard isAssociated else { return .direct }
    return requirement.isGeneric || isVariadic || !requirement.availability.isEmpty ? .none : .closure
  }

  func writeSpyMembers(to code: inout CodeBuffer) {
    code.blankLine()
    code.line(
      "private \(nonisolated)let \(plan.spiedProperty) = TenonMocks.Spied<any \(plan.protocolType)>()")
    if plan.ancestry.isActor {
      code.line("nonisolated var unownedExecutor: UnownedSerialExecutor { \(spied).executor }")
    }
    code.blankLine()
    code.line("/// A spy: it records every call, and passes those that have no answer on to `real`.")
    let sameTypes: [String] =
      plan.generics.parameters.map(Identifier.escaped).map { "MockReal.\($0) == \($0)" }
      + plan.generics.fixed.filter { !$0.type.mentions.contains(.`self`) }
      .map { "MockReal.\(Identifier.escaped($0.name)) == \($0.type.text)" }
    let head: Line =
      sameTypes.isEmpty
      ? "\(convenience)init(forwardingTo real: any \(plan.protocolType), \(Self.place))"
      : """
      \(convenience)init<MockReal: \(plan.protocolType) & SendableMetatype>(forwardingTo real: MockReal, \
      \(Self.place)) where \(sameTypes.joined(separator: ", "))
      """
    code.block(head) { code in
      code.line("\(delegation(passing: "fileID: fileID, filePath: filePath, line: line"))")
      code.line("let spied = \(spied)")
      code.line("spied.real = real")
      for requirement in plan.requirements where route(of: requirement) == .closure {
        code.conditional(requirement.condition) { code in
          for accessor in Accessor.all(of: requirement) {
            accessor.ifCallable(&code) { writeClosure(for: accessor, to: &$0) }
          }
        }
      }
    }
  }

  private func writeClosure(for accessor: Accessor, to code: inout CodeBuffer) {
    let names: String = accessor.parameters.compactMap { parameter in
      parameter.handled.map { $0.value.hasPrefix("&") ? parameter.local : $0.value }
    }.joined(separator: ", ")
    // A typed error is not inferred; and a closure that says `async`, or has a capture list, does
    // not infer where it runs.
    let effects: String = accessor.effects.isAsync ? "" : accessor.effects.erased.text
    let head: String = "(\(names))\(effects) in"
    code.line("self.\(plan.stubsProperty).\(accessor.stubName).forwards { \(head)")
    code.indented { $0.line("\(accessor.call(on: "spied[as: MockReal.self]"))") }
    code.line("}")
  }

  func writeForwarding(of accessor: Accessor, to code: inout CodeBuffer) {
    let test: String = "if answer.forwards(to: \(spied))"
    switch route(of: accessor.requirement) {
    case .none, .closure: return
    case .sharedExecutor: code.block("\(test)") { writeActorCall(of: accessor, to: &$0) }
    case .direct where accessor.parameters.contains(where: \.isVariadic):
      code.block("\(test)") { writeVariadicCall(of: accessor, to: &$0) }
    case .direct:
      let call: String = accessor.call(on: "\(spied).real")
      code.line(accessor.isSetter ? "\(test) { \(call); return }" : "\(test) { return \(call) }")
    }
  }

  /// Swift cannot pass an array for a variadic parameter, though the two are the same to the callee.
  private func writeVariadicCall(of accessor: Accessor, to code: inout CodeBuffer) {
    let requirement: Requirement = accessor.requirement
    let prefix: String = requirement.asyncSpelling.map { $0 + " " } ?? ""
    let tail: String = "\(accessor.effects.erased.text) -> \(accessor.result.stored)"
    let variadic: String = accessor.parameters.map {
      $0.declared.hasSuffix("!") ? $0.forwarded.type : $0.declared
    }
    .joined(separator: ", ")
    let arrays: String = accessor.parameters.map {
      $0.declared.contains("@autoclosure") ? $0.declared : $0.forwarded.type
    }.joined(separator: ", ")
    let labels: String = accessor.parameters.map { Identifier.label($0.label ?? "_") + ":" }.joined()
    let arguments: String = accessor.parameters.map(\.forwarded.value).joined(separator: ", ")
    code.line(
      "let call: \(prefix)(\(variadic))\(tail) = \(spied).real.\(Identifier.escaped(requirement.name))(\(labels))"
    )
    code.line("let forward: \(prefix)(\(arrays))\(tail) = TenonMocks.MockConversion.function(call)")
    writeRethrowing("return \(accessor.effects.callPrefix)forward(\(arguments))", from: accessor, to: &code)
  }

  /// The real actor's member is isolated to it, and this code to the spy. They share one executor, so
  /// `isolated` may be moved from one to the other.
  private func writeActorCall(of accessor: Accessor, to code: inout CodeBuffer) {
    let locals: [String] = accessor.parameters.map {
      $0.beforeRecording == nil ? $0.local : $0.forwarded.value
    }
    let declared: String = zip(locals, accessor.parameters).map { ", _ \($0): \($1.forwarded.type)" }.joined()
    let types: String = accessor.parameters.map { ", " + $0.forwarded.type }.joined()
    let arguments: String = zip(locals, accessor.parameters).map { local, parameter in
      ", " + (parameter.forwarded.type.hasPrefix("inout ") ? "&" : "") + local
    }.joined()
    let tail: String = "\(accessor.effects.erased.text) -> \(accessor.result.stored)"
    let prefix: String = accessor.effects.callPrefix
    code.block("func forward<MockReal: \(plan.protocolType)>(to real: MockReal)\(tail)") { code in
      code.block("func call(_ real: isolated MockReal, _: \(plan.type)\(declared))\(tail)") {
        $0.line("\(accessor.call(on: "real"))")
      }
      code.line(
        "let shared: (MockReal, isolated \(plan.type)\(types))\(tail) = TenonMocks.MockConversion.function(call)"
      )
      code.line("return \(prefix)shared(real, self\(arguments))")
    }
    writeRethrowing(
      "return " + returning("\(prefix)forward(to: \(spied).real)", from: accessor), from: accessor,
      to: &code)
  }
}
