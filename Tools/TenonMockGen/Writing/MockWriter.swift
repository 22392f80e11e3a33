import TenonSource

/// Writes one mock, and its twins: the types themselves, with what holds their stubs.
struct MockWriter {
  let plan: MockPlan
  let placeholders: PlaceholderPlanner
  let context: Context

  private var host: Host { Host(plan: plan) }

  func write(to code: inout CodeBuffer) {
    code.blankLine()
    code.conditional(plan.condition) { code in
      code.line("/// A test double for `\(plan.mockedType)`.")
      writeType(host, to: &code) { code in
        writeStubs(to: &code)
        writeInitializer(to: &code)
        if plan.isSpy { SpyWriter(host: host, context: context).write(to: &code) }
        if case .closures(let arguments) = plan.shape.kind {
          ClosureValueWriter(host: host).write(from: arguments, to: &code)
        }
        for twin in twins {
          // Settable, so that a `mutating` default can be called on it.
          code.line(
            "fileprivate \(host.nonisolated)var _tenonTwin\(twin.number): \(twin.host.type) { get { .init(self) } set {} }"
          )
        }
      }
      for twin in twins { writeTwin(twin.host, to: &code) }
    }
  }

  private var twins: [(number: String, host: Host)] {
    Set(plan.requirements.compactMap(\.twin)).sorted().map { (String($0), Host(plan: plan, twin: $0)) }
  }

  private func writeType(_ host: Host, to code: inout CodeBuffer, storage: (inout CodeBuffer) -> Void) {
    for attribute in plan.availability { code.line("\(attribute)") }
    code.block("\(head(of: host))") { code in
      if case .conformer = plan.shape.kind {
        // Left to itself, the compiler infers these from the members, and can find them ambiguous.
        let open: [(String, String)] = plan.generics.parameters.map { ($0, Identifier.escaped($0)) }
        for (name, type) in open + plan.generics.fixed.map({ ($0.name, $0.type.text) }) {
          code.line("\(host.access)typealias \(Identifier.escaped(name)) = \(type)")
        }
      }
      storage(&code)
      writeIdentity(of: host, to: &code)
      let members: MemberWriter = MemberWriter(host: host, context: context)
      for requirement in plan.requirements where host.twin == nil || requirement.twin != host.twin {
        code.blankLine()
        code.conditional(requirement.condition) { members.write(requirement, to: &$0) }
      }
    }
  }

  private func head(of host: Host) -> String {
    let access: String = host.twin != nil || plan.access == .private ? "private " : host.access
    var parents: [String] = host.twin == nil ? ["TenonMocks.AnyMock"] : []
    var isolation: String = "nonisolated "
    switch plan.shape.kind {
    case .conformer:
      parents = (plan.superclass.map { [$0.type] } ?? []) + [plan.mockedType] + parents
      isolation = plan.superclass?.actor.map { $0 + " " } ?? isolation
    case .subclass: (parents, isolation) = ([plan.mockedType] + parents, "")
    case .closures: break
    }
    if !plan.shape.isActor, !context.forbidsSendable(plan.shape.sources) {
      parents.append("@unchecked " + context.systemName("Sendable"))
    }
    let keyword: String = plan.shape.isActor ? "actor" : isolation + "final class"
    return "\(access)\(keyword) \(host.type): \(parents.joined(separator: ", "))\(plan.generics.whereClause)"
  }

  /// The expression that makes a recorder.
  private func recorder(at place: String = "") -> String {
    let observing: String = plan.shape.markers.contains("Observable") ? ", isObservable: true" : ""
    return
      ".init(\(Identifier.stringLiteral(plan.name))\(place), placeholders: \(PlaceholderWriter.table)\(observing))"
  }

  private func writeStubs(to code: inout CodeBuffer) {
    let prefix: String = host.access + host.nonisolated
    let stubs: StubsWriter = StubsWriter(plan: plan, placeholders: placeholders, context: context)
    stubs.write(onType: false, to: &code)
    code.blankLine()
    let value: String = plan.inheritsInitializers ? " = MockStubs(_recorder: \(recorder()))" : ""
    code.line("\(prefix)let \(plan.stubsProperty): MockStubs\(value)")
    code.line(
      "\(prefix)var _tenonStates: [any \(context.systemName("Sendable"))] { \(plan.stubsProperty)._recorder.states }"
    )
    if plan.keepsTime { code.line("fileprivate let _tenonTime = TenonMocks.ImmediateTime()") }
    if plan.publishesChanges {
      code.conditional("canImport(Combine)") {
        $0.line(
          "\(prefix)var objectWillChange: Combine.ObservableObjectPublisher { \(plan.stubsProperty)._recorder.objectWillChange }"
        )
      }
    }
    code.blankLine()
    guard plan.requirements.contains(where: \.isOnType) else { return }
    stubs.write(onType: true, to: &code)
    code.blankLine()
    code.line("/// The stubs of static members and initialisers, which all tests share.")
    code.block("\(prefix)static var \(plan.stubsProperty): MockStaticStubs") {
      $0.line("MockStaticStubs(_recorder: .shared(by: Self.self, \(recorder())))")
    }
    code.blankLine()
  }

  private func writeInitializer(to code: inout CodeBuffer) {
    guard !plan.inheritsInitializers else {
      // Default isolation would put the implicit override on the main actor, which is an error.
      guard let superclass = plan.superclass, superclass.hasNonisolatedImplicitInitializer,
        context.targetSettings.isMainActorByDefault
      else { return }
      // Before Swift 6, the superclass's is on the main actor too.
      let language: LanguageSettings? = superclass.classes.last?.module.language
      guard language?.isSwift5 != true else { return }
      return code.conditional(language == nil ? "swift(>=6)" : nil) {
        $0.line("\(host.access)nonisolated override init() { super.init() }")
      }
    }
    code.block("\(host.access)init(\(context.placeParameters))") {
      $0.line("\(plan.stubsProperty) = MockStubs(_recorder: \(recorder(at: ", fileID, filePath, line")))")
    }
  }

  /// A mock equals only itself, unless the protocol asks for `==` by name.
  private func writeIdentity(of host: Host, to code: inout CodeBuffer) {
    let markers: Set<String> = plan.shape.markers
    guard plan.superclass?.isHashable != true, markers.contains("Equatable") || markers.contains("Hashable")
    else { return }
    let prefix: String = host.access + host.nonisolated
    if !plan.requirements.contains(where: { $0.name == "==" }) {
      let mock: Substring = host.mock.dropFirst("self".count)
      code.blankLine()
      code.line(
        "\(prefix)static func == (lhs: \(host.type), rhs: \(host.type)) -> \(context.systemName("Bool")) { lhs\(String(mock)) === rhs\(String(mock)) }"
      )
    }
    if markers.contains("Hashable"), !plan.requirements.contains(where: { $0.fullName == "hash(into:)" }) {
      code.blankLine()
      code.block("\(prefix)func hash(into hasher: inout \(context.systemName("Hasher")))") {
        $0.line("hasher.combine(\(context.systemName("ObjectIdentifier"))(\(host.mock)))")
      }
    }
  }

  private func writeTwin(_ twin: Host, to code: inout CodeBuffer) {
    code.blankLine()
    code.line(
      "/// Lacks some members of `\(plan.name)`, so that their default implementations can be called.")
    writeType(twin, to: &code) { code in
      code.line("\(twin.nonisolated)let _tenonMock: \(plan.type)")
      code.line("init(_ mock: \(plan.type)) { _tenonMock = mock }")
      if plan.shape.isActor {
        code.line(
          "nonisolated var unownedExecutor: \(context.systemName("UnownedSerialExecutor")) { _tenonMock.unownedExecutor }"
        )
      }
    }
  }
}
