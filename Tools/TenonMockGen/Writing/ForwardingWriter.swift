import TenonSource

/// Writes the statements that pass one call on: to a spy's real object, or to a default implementation.
struct ForwardingWriter {
  /// How a call can reach another conformer.
  enum Route {
    /// It cannot: the call counts as unstubbed.
    case none
    /// Through `any P`, or `super`.
    case direct
    /// Only where the other's type, and so its associated types, are known.
    case concrete
    /// On the executor that the mock shares with the other actor.
    case sharedExecutor

    init(_ requirement: Requirement) {
      let isVariadic: Bool = requirement.parameters.contains(where: \.isVariadic)
      let isAssociated: Bool = requirement.mentions.contains(.associatedType) && !requirement.isOverride
      let isUnreachable: Bool =
        requirement.kind == .initializer || requirement.isContested || requirement.mentions.contains(.`self`)
        || requirement.declaration.modifiers.contains("optional")
        || requirement.isStandard && requirement.name.hasSuffix("Iterator")
        || requirement.isResultNoncopyable && requirement.kind != .function
        || isVariadic && (requirement.isGeneric || requirement.isMutating || requirement.kind == .subscript)
        || isVariadic && requirement.effects.isAsync && requirement.isolation != .none
      if isUnreachable {
        self = .none
      } else if requirement.isolation == .actor {
        let isSpellable: Bool = !requirement.parameters.contains { $0.declared.contains("some ") }
        self = isAssociated || isVariadic || !isSpellable ? .none : .sharedExecutor
      } else if isAssociated || requirement.isStatic && !requirement.isOverride {
        self = isVariadic ? .none : .concrete
      } else {
        self = .direct
      }
    }
  }

  let host: Host
  let accessor: Accessor

  private var requirement: Requirement { accessor.requirement }

  func writeCallOfRealObject(to code: inout CodeBuffer) {
    let spied: String = host.mock + "." + Host.spied
    write(callOn: spied + ".real", if: "answer.forwards(to: \(spied))", to: &code)
  }

  func writeCallOfDefault(to code: inout CodeBuffer) {
    switch requirement.defaultImplementation {
    case nil: return
    case .inherited(let isAutomatic):
      write(
        callOn: "super", if: isAutomatic ? "answer.isUnstubbed || answer.runsDefault" : "answer.runsDefault",
        to: &code)
    case .ofExtension(let number, let effects):
      let twin: String =
        requirement.isStatic ? Host(plan: host.plan, twin: number).type : "\(host.mock)._tenonTwin\(number)"
      let isConcrete: Bool = requirement.isMutating || accessor.isSetter || Route(requirement) == .concrete
      guard isConcrete, Route(requirement) != .none, Route(requirement) != .sharedExecutor else {
        return write(callOn: "(\(twin) as any \(host.plan.mockedType))", if: "answer.runsDefault", to: &code)
      }
      write(accessor.call(on: twin, effects: effects), if: "answer.runsDefault", to: &code)
    }
  }

  private func write(callOn receiver: String, if test: String, to code: inout CodeBuffer) {
    switch Route(requirement) {
    case .none, .concrete: return
    case .sharedExecutor: code.block("if \(test)") { writeActorCall(on: receiver, to: &$0) }
    case .direct where accessor.parameters.contains(where: \.isVariadic):
      code.block("if \(test)") { writeVariadicCall(on: receiver, to: &$0) }
    case .direct: write(accessor.call(on: receiver), if: test, to: &code)
    }
  }

  private func write(_ call: String, if test: String, to code: inout CodeBuffer) {
    let statement: String = accessor.isSetter ? "\(call); return" : "return \(call)"
    // The compiler does not see that a closure which has been through a conversion is still the caller's.
    let isConverted: Bool =
      accessor.effects.throwing == .rethrows && call.hasPrefix("try ") && call.contains("MockConversion")
    code.line("if \(test) { \(isConverted ? accessor.rethrowing(statement) : statement) }")
  }

  /// Swift cannot pass an array for a variadic parameter, though the two are the same to the callee.
  private func writeVariadicCall(on receiver: String, to code: inout CodeBuffer) {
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
      "let call: \(prefix)(\(variadic))\(tail) = \(receiver).\(Identifier.escaped(requirement.name))(\(labels))"
    )
    code.line("let forward: \(prefix)(\(arrays))\(tail) = TenonMocks.MockConversion.function(call)")
    code.line("\(accessor.rethrowing("return \(accessor.effects.callPrefix)forward(\(arguments))"))")
  }

  /// The other actor's member is isolated to it, and this code to the mock. They share one executor, so
  /// `isolated` may be moved from one to the other.
  private func writeActorCall(on receiver: String, to code: inout CodeBuffer) {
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
    // It captures nothing, since Swift 6.2 would take what it captures as sent off the actor.
    code.block(
      "func forward<MockReal: \(host.plan.mockedType)>(to real: MockReal, _ spied: isolated \(host.type)\(declared))\(tail)"
    ) { code in
      code.block("func call(_ real: isolated MockReal, _: \(host.type)\(declared))\(tail)") {
        $0.line("\(accessor.call(on: "real"))")
      }
      code.line(
        "let shared: (MockReal, isolated \(host.type)\(types))\(tail) = TenonMocks.MockConversion.function(call)"
      )
      code.line("return \(prefix)shared(real, spied\(arguments))")
    }
    code.line(
      "\(accessor.rethrowing("return " + accessor.returning("\(prefix)forward(to: \(receiver), self\(arguments))")))"
    )
  }
}
