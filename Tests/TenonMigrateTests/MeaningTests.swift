import Testing

/// Forms that look like those which are converted, and mean something else.
struct MeaningTests {
  private func model(_ body: String, _ rest: String = "") throws -> Converted {
    try Converted(factories("var model: Factory<Model> { self { \(body) } }", rest))
  }

  @Test(arguments: [
    ("Flags.count = 1; return Model(store: self.store())", true),
    ("Flags.count += 1; return Model(store: self.store())", true),
    ("var count = 0; count += 1; return Model(store: self.store())", false),
    ("Model(store: later(self.store()))", true), ("Model(store: unread(self.store()))", true),
    ("Model(store: same(self.store()))", false),
  ])
  func aRequestStaysWhereItIsIfSomethingComesFirst(body: String, staysACall: Bool) throws {
    let rest = """
      enum Flags { static var count = 0 }
      func later(_ store: @autoclosure () -> any Store) -> any Store { Disk() }
      func same(_ store: any Store) -> any Store { store }
      """
    #expect(try model(body, rest).text.contains("resolver.require((any Store).self)") == staysACall)
  }

  @Test func anotherVariableOfTheSameNameIsLeftAlone() throws {
    let others = [
      "func pack(container: Basket) { container.store(); container.reset() }",
      "boxes.forEach { all in print(all.store()) }",
    ]
    let result = try Converted(
      factories(
        "",
        """
        struct Basket { func store() {}; func reset() {} }
        func use(container: Container) { print(container.store()) }
        \(others[0])
        func show(boxes: [Basket]) {
          let all = Container.shared
          print(all.store())
          \(others[1])
        }
        """))
    #expect(others.allSatisfy { result.has($0) } && result.reasons == [])
    #expect(result.has("func use(container: Container) { print(container.require((any Store).self)) }"))
    #expect(result.has("print(Container.shared.require((any Store).self))"))
  }

  @Test func aContainerThatConformsToTheAppsProtocolStays() throws {
    let result = try Converted(factories("", "protocol HasClock {}\nextension Container: HasClock {}"))
    #expect(result.migration?.convertedCount == 0 && result.reasons.first?.contains("HasClock") == true)
  }

  @Test(arguments: ["Store&Sendable", "()->Void", "any Store & Sendable"])
  func aLooseTypeGetsParentheses(type: String) throws {
    #expect(
      try Converted(factories("var odd: Factory<\(type)> { self { make() } }")).text.contains(
        "((\(type)).self)"))
  }

  @Test func theCommentsOfAContainerOutliveIt() throws {
    let result = try Converted(
      """
      import Factory

      struct Clock {}

      // MARK: - Wiring
      final class Tools: SharedContainer {
        // One for the app.
        static let shared = Tools()
        let manager = ContainerManager()
      }

      // Time.
      extension Tools {
        /// The clock.
        var clock: Factory<Clock> { self { Clock() } }
        // To do: a calendar.
      }
      """)
    for comment in [
      "// MARK: - Wiring", "// One for the app.", "// Time.", "/// The clock.", "// To do: a calendar.",
    ] {
      #expect(result.text.ranges(of: comment).count == 1, "\(comment) in \(result.text)")
    }
    #expect(!result.text.contains("SharedContainer"))
  }

  @Test func anAppsFileThatCanImportATestFrameworkIsNoTest() throws {
    let late =
      "#if canImport(XCTest)\nimport XCTest\n#endif\nfunc swap() { Container.shared.store.register { Disk() } }"
    #expect(try Converted(factories("", late)).reasons.first?.contains("while the app runs") == true)
  }

  private func filling(_ statements: String) throws -> Converted {
    try Converted(
      """
      import Swinject
      final class Launch {
        let container = Container()
        func warmUp() { print(container.resolve(Int.self)!) }
        func start() {
          var name = "a"
          \(statements)
        }
      }
      """)
  }

  @Test(arguments: [
    ("warmUp()", ["what it resolves is not there yet"]), (#"name = "b""#, ["the value that it assigns"]),
    ("print(1)", []), ("let limit = 3", []),
  ])
  func aStatementBetweenRegistrationsIsReportedIfItCouldTell(statement: String, endings: [String]) throws {
    let result = try filling(
      """
      container.register(Int.self, name: name) { _ in 1 }
      \(statement)
      container.register(Bool.self) { _ in true }
      """)
    #expect(result.reasons.elementsEqual(endings) { $0.hasSuffix($1) }, "\(result.reasons)")
  }

  @Test func aStatementOnTheLastRegistrationsLineStays() throws {
    #expect(try filling("container.register(Int.self) { _ in 1 }; warmUp()").text.contains("; warmUp()"))
  }

  @Test func onlyARegisteredTypeIsTakenForSwinjectsOnAnUnknownValue() throws {
    let asking =
      "func use() async { print(Vendor.shared.resolve(Thing.self), await Unread.all.resolve(Store.self)) }"
    let result = try Converted(["Services.swift": swinjectApp(registerStore), "Use.swift": asking])
    #expect(result["Use.swift"].contains("resolve(Thing.self), await Unread.all.require(Store?.self)"))
    #expect(result.reasons.count == 1)
  }

  @Test func aBreakIsAnEmptyCaseOrADecision() throws {
    let choice = try Converted(
      swinjectApp("switch mode {", "case 1: \(registerStore)", "default: break", "}"))
    #expect(choice.has("default: Registrations {}") && choice.reasons == [])
    let named = "container.register(Store.self, name: name) { _ in Disk() }"
    let loop = try Converted(swinjectApp("for name in names {", "if name.isEmpty { break }", named, "}"))
    #expect(loop.has("if name.isEmpty { break }") && loop.reasons.count == 1)
  }

  @Test func anOptionalCollectionThatNothingProvidesStaysNil() throws {
    let result = try Converted(
      swinjectApp("container.register(Pair.self) { r in Pair(r.resolve([Clock].self), 1) }"))
    #expect(result.text.contains("require([Clock]?.self)"), "\(result.text)")
  }

  @Test func aNameThatALoopMayRegisterTooIsADecision() throws {
    let result = try Converted(
      swinjectApp(
        "for name in names { container.register(Store.self, name: name) { _ in Disk() } }",
        #"container.register(Store.self, name: "a") { _ in Memory() }"#))
    #expect(result.reasons.contains { $0.hasPrefix("a loop registers") }, "\(result.reasons)")
  }

  @Test(arguments: [
    "[Main()].forEach { $0.assemble(container: container) }",
    "for each in [Main()] { each.assemble(container: container) }",
  ])
  func assembliesThatALoopAppliesAreListed(loop: String) throws {
    let source = swinjectApp(registerStore).replacing(
      "let assembler = Assembler([Main()])",
      with: "func launch() -> Container {\nlet container = Container()\n\(loop)\nreturn container\n}")
    let result = try Converted(source)
    #expect(!result.text.contains("assemble(") && result.reasons == [], "\(result.text)")
  }

  @Test func aStrayImportGetsNoNeighbour() throws {
    let result = try Converted(factories("", "import Foundation\nimport Dispatch"))
    #expect(result.text.hasPrefix("import Tenon\n"), "\(result.text)")
  }

  @Test func aLongChainOfMembersIsReadOnce() throws {
    let chain =
      "final class Link { var next: Link! }\nfunc show(link: Link) { print(link\(String(repeating: ".next", count: 60))) }"
    #expect(try filling("container.register(Int.self) { _ in 1 }\n" + chain).reasons == [])
  }
}
