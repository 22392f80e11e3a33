import TenonSource

/// Writes one mock: its type, its stubs, its initialisers and its members.
struct MockWriter {
  let plan: MockPlan
  let context: Context

  /// The parameters that tell a mock where it was made.
  static let place: String =
    "fileID: StaticString = #fileID, filePath: StaticString = #filePath, line: UInt = #line"

  /// What keeps a member of the mock callable from anywhere.
  var nonisolated: String {
    plan.ancestry.isActor || plan.superclass?.isIsolated == true ? "nonisolated " : ""
  }

  var convenience: String { plan.ancestry.isActor ? "" : "convenience " }

  /// How another initialiser of the mock hands over to its first.
  func delegation(passing place: String) -> String {
    plan.superclass == nil ? "self.init(\(place))" : "self.init()"
  }

  func write(to code: inout CodeBuffer) {
    code.blankLine()
    code.conditional(plan.condition) { code in
      code.line("/// A test double for `\(plan.protocolType)`.")
      for attribute in plan.availability { code.line("\(attribute)") }
      code.block("\(head)") { code in
        // Left to itself, the compiler infers these from the members, and can find them ambiguous.
        for name in plan.generics.parameters.map(Identifier.escaped) {
          code.line("typealias \(name) = \(name)")
        }
        for (name, type) in plan.generics.fixed {
          code.line("typealias \(Identifier.escaped(name)) = \(type.text)")
        }
        writeStubs(onType: false, to: &code)
        if plan.requirements.contains(where: \.isOnType) { writeStubs(onType: true, to: &code) }
        writeInitializer(to: &code)
        if plan.isSpy { writeSpyMembers(to: &code) }
        writeIdentity(to: &code)
        for requirement in plan.requirements {
          code.blankLine()
          code.conditional(requirement.condition) { write(requirement, to: &$0) }
        }
      }
    }
  }

  private var head: String {
    let constraints: [String] = plan.generics.constraints
    let tail: String = constraints.isEmpty ? "" : " where " + constraints.joined(separator: ", ")
    if plan.ancestry.isActor { return "actor \(plan.type): \(plan.protocolType)\(tail)" }
    let superclass: String = plan.superclass.map { $0.type + ", " } ?? ""
    return (plan.superclass?.actor ?? "nonisolated")
      + " final class \(plan.type): \(superclass)\(plan.protocolType), @unchecked Sendable\(tail)"
  }

  private func writeStubs(onType: Bool, to code: inout CodeBuffer) {
    let type: String = onType ? "MockStaticStubs" : "MockStubs"
    let name: String = Identifier.stringLiteral(plan.name)
    code.block("nonisolated struct \(type): Sendable") { code in
      code.line("fileprivate let _recorder: TenonMocks.Recorder")
      for requirement in plan.requirements where requirement.isOnType == onType {
        code.conditional(requirement.condition) { code in
          for accessor in Accessor.all(of: requirement) {
            for attribute in requirement.availability { code.line("\(attribute)") }
            code.block("var \(accessor.stubName): \(stubType(of: accessor))") {
              $0.line("_recorder.stub(\(Identifier.stringLiteral(accessor.title)))")
            }
          }
        }
      }
    }
    code.blankLine()
    if onType {
      code.line("/// The stubs of static members and initialisers, which all tests share.")
      code.block("\(nonisolated)static var \(plan.stubsProperty): \(type)") {
        $0.line("\(type)(_recorder: .shared(by: Self.self, \(name)))")
      }
    } else if plan.superclass == nil {
      code.line("\(nonisolated)let \(plan.stubsProperty): \(type)")
    } else {
      // With no initialiser of its own, the mock inherits all of its superclass's.
      code.line("\(nonisolated)let \(plan.stubsProperty) = \(type)(_recorder: .init(\(name)))")
    }
    code.blankLine()
  }

  private func stubType(of accessor: Accessor) -> String {
    let failure: String =
      switch accessor.effects.throwing {
      case .untyped: context.errorType
      case .typed(let type): type
      case .never, .rethrows, .generic: context.systemName("Never")
      }
    let recorded: [Parameter] = accessor.recorded
    let arguments: String =
      recorded.count > 1
      ? "("
        + recorded.map { "\(Identifier.label($0.name)): \($0.recorded?.type ?? "")" }.joined(separator: ", ")
        + ")"
      : recorded.first?.recorded?.type ?? "Void"
    let output: String = accessor.result.erased(keepingConstraints: false)
    let parameters: String = parameterList(accessor.parameters.compactMap(\.handled?.type))
    let handler: String =
      "\(handlerAttributes(of: accessor))(\(parameters))\(accessor.effects.erased.text) -> \(output)"
    return "TenonMocks.Stub<\(arguments), \(output), \(failure), \(handler)>"
  }

  /// A handler runs where its member does, and must be `Sendable` if the member can be called from anywhere.
  private func handlerAttributes(of accessor: Accessor) -> String {
    let sendable: String = plan.ancestry.isSendable ? "@Sendable " : ""
    let staysWithCaller: Bool =
      accessor.requirement.isolation == .actor
      || accessor.parameters.contains { $0.isIsolated && $0.handled == nil }
    if staysWithCaller, accessor.effects.isAsync { return "nonisolated(nonsending) " + sendable }
    if case .global(let actor) = accessor.requirement.isolation { return actor + " " }
    return (accessor.requirement.asyncSpelling.map { $0 + " " } ?? "") + sendable
  }

  private func writeInitializer(to code: inout CodeBuffer) {
    if let superclass = plan.superclass {
      // Default isolation would put the implicit override on the main actor, which is an error.
      if superclass.hasNonisolatedImplicitInitializer, context.targetSettings.isMainActorByDefault {
        code.line("nonisolated override init() { super.init() }")
      }
      return
    }
    code.block("init(\(Self.place))") {
      let name: String = Identifier.stringLiteral(plan.name)
      $0.line("\(plan.stubsProperty) = MockStubs(_recorder: .init(\(name), fileID, filePath, line))")
    }
  }

  /// A mock equals only itself, unless the protocol asks for `==` by name.
  private func writeIdentity(to code: inout CodeBuffer) {
    let markers: Set<String> = plan.ancestry.markers
    guard plan.superclass?.isHashable != true, markers.contains("Equatable") || markers.contains("Hashable")
    else { return }
    if !plan.requirements.contains(where: { $0.name == "==" }) {
      code.blankLine()
      code.line("\(nonisolated)static func == (lhs: \(plan.type), rhs: \(plan.type)) -> Bool { lhs === rhs }")
    }
    if markers.contains("Hashable"), !plan.requirements.contains(where: { $0.fullName == "hash(into:)" }) {
      code.blankLine()
      code.block("\(nonisolated)func hash(into hasher: inout \(context.systemName("Hasher")))") {
        $0.line("hasher.combine(ObjectIdentifier(self))")
      }
    }
  }
}
