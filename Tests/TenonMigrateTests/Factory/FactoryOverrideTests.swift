import Testing

struct FactoryOverrideTests {
  private static let app = factories(
    """
    var model: Factory<Model> { self { Model(store: self.store()) }.cached }
    var limit: Factory<Int> { self { 3 } }
    """,
    #"""
    final class Screen { @LazyInjected(\.store) var store }
    final class Page { @Injected(\.store) var store }
    final class Editor { @Injected(\.model) var model }
    func makeEditor() -> Editor { .init() }
    """#)

  private func test(_ members: String) throws -> Converted {
    try Converted([
      "Services.swift": Self.app,
      "main.swift": "",
      "AppTests/Tests.swift": """
      import Factory
      import XCTest
      @testable import App
      final class Tests: XCTestCase {
        var fake: Disk!
        \(members)
      }
      """,
    ])
  }

  @Test func aCleanUpThatWouldLoseTheClasssSetUpIsADecision() throws {
    let result = try test(
      """
      override class func setUp() { Container.shared.limit.register { 4 } }
      override func tearDown() { Container.shared.store.reset() }
      """)
    #expect(result.reasons.contains { $0.contains("the class's set-up") }, "\(result.reasons)")
  }

  @Test func aStaticObjectThatKeepsItsFirstContainerIsReported() throws {
    let result = try Converted([
      "Services.swift": factories(
        "", "final class Hub {\nstatic let shared = Hub()\n@LazyInjected(\\.store) var store\n}"),
      "main.swift": "",
      "AppTests/Tests.swift": """
      import Factory
      import XCTest
      @testable import App
      final class Tests: XCTestCase {
        override func setUp() {
          Container.shared.reset()
          Container.shared.store.register { Disk() }
        }
        func testIt() {}
      }
      """,
    ])
    #expect(result.reasons.count == 1 && result.reasons[0].hasPrefix("'Hub.shared' keeps the container"))
  }

  @Test func aSetUpThatRegistersMakesOneContainer() throws {
    let result = try test(
      """
      override func setUp() {
        Container.shared.reset()
        fake = Disk()
        Container.shared.store.register { self.fake }
      }
      func testIt() {}
      """)
    #expect(
      result.has(
        "override func setUp() {", "fake = Disk()", "try! Container(testing: AppAssembly()) {",
        "Instance((any Store).self, uncheckedSendable: self.fake)", "}.installAsDefault()"))
    #expect(result.reasons == [])
  }

  @Test(arguments: [
    "func testIt() {\nlet screen = Screen()\nContainer.shared.store.register { Disk() }\n}",
    "override func setUp() { screen = Screen() }\nfunc testIt() {\nContainer.shared.store.register { Disk() }\n}",
    "func testIt() {\nlet editor = makeEditor()\nContainer.shared.store.register { Disk() }\n}",
    "func testIt() {\nopen()\nfake()\n}\nfunc open() { _ = Editor() }\nfunc fake() {\nContainer.shared.store.register { Disk() }\n}",
    "func testIt() {\nif flag {\nContainer.shared.store.register { Disk() }\n}\n}",
  ])
  func aRegisterThatMayComeTooLateIsReported(members: String) throws {
    let result = try test(members)
    #expect(result.has("Container.shared.store.register { Disk() }"))
    #expect(result.reasons.count == 1 && result.reasons[0].contains("no longer reaches"))
  }

  @Test func aResetThatEndsATestGivesANewContainer() throws {
    let result = try test(
      "func testIt() {\nContainer.shared.store.register { Disk() }\nrun()\nContainer.shared.reset()\n}")
    #expect(
      result.has("}.installAsDefault()", "run()", "try! Container(testing: AppAssembly()).installAsDefault()")
    )
  }

  @Test func overridesThatATestTargetRegistersForItselfAreNotLost() throws {
    let result = try test(
      "}\nextension Container: AutoRegistering {\npublic func autoRegister() {\nstore.register { Disk() }\n}")
    #expect(result.has("ServicesAssembly().uncheckedSendable()", "AppOverrides().uncheckedSendable()"))
    #expect(result.reasons == ["a test that makes no container gets the app's, which lacks 'AppOverrides'"])
  }

  @Test func aTestsResetReachesBothContainersWhileAFactoryStays() throws {
    let result = try test(
      "override func tearDown() { Container.shared.reset() }\n}\nextension Container {\nvar none: Factory<Clock?> { self { nil } }"
    )
    #expect(result["AppTests/Tests.swift"].contains("{ Container.shared.reset()"))
    #expect(result.has("try! Tenon.Container(testing: AppAssembly()).installAsDefault() }"))
  }

  @Test func aPreviewGetsItsOverrides() throws {
    let result = try Converted(
      factories("", "#Preview {\n  let _ = Container.shared.store.register { Disk() }\n  Screen()\n}"))
    #expect(result.has("let _ = try! Container(AppAssembly()) {", "Transient((any Store).self, Disk.init)"))
  }

  @Test(arguments: ["let name = Sample.name(1).uppercased()", "let page = Page()"])
  func codeThatHoldsNothingSharedMayComeFirst(code: String) throws {
    let result = try test("func testIt() {\n\(code)\nContainer.shared.limit.register { 9 }\n}")
    #expect(result.has(code, "try! Container(testing: AppAssembly()) {") && onlyWarnsOfLeftovers(result))
  }

  /// In a file with no reset, one test could have relied on what another registered.
  private func onlyWarnsOfLeftovers(_ result: Converted) -> Bool {
    result.reasons.count == 1 && result.reasons[0].hasSuffix("without other tests' overrides")
  }

  @Test func aTestsContainerRepeatsTheOverridesOfItsSetUp() throws {
    let result = try test(
      """
      override func setUp() {
        fake = Disk()
        Container.shared.store.register { self.fake }
        page = Page()
      }
      func testIt() throws {
        Container.shared.limit.register { 9 }
      }
      """)
    #expect(
      result.has(
        "try Container(testing: AppAssembly()) {", "Instance((any Store).self, uncheckedSendable: self.fake)",
        "Instance(Int.self, 9).named(.limit)", "}.installAsDefault()"))
    #expect(onlyWarnsOfLeftovers(result))
  }

  @Test func parallelTestsEachKeepAContainerOfTheirOwn() throws {
    let result = try Converted([
      "Services.swift": Self.app, "main.swift": "",
      "AppTests/Tests.swift": """
      import FactoryKit
      import FactoryTesting
      import Testing
      @testable import App

      @Suite(.container) struct Tests {
        @Test func one() async {
          Container.shared.limit.register { 9 }
          #expect(Container.shared.limit() == 9)
        }

        @Test(.container { $0.limit.register { 7 } }) func two() {}
      }
      """,
    ])
    #expect(
      result["AppTests/Tests.swift"] == """
        import Tenon
        import TenonTesting
        import Testing
        @testable import App

        @Suite(.container { try Container(testing: AppAssembly()) }) struct Tests {
          @Test func one() async {
            try! await Container(testing: AppAssembly()) {
              Instance(Int.self, 9).named(.limit)
            }.withCurrent {
              #expect(Container.shared.require(.limit) == 9)
            }
          }

          @Test(.container {
            try Container(testing: AppAssembly()) {
              Instance(Int.self, 7).named(.limit)
            }
          }) func two() {}
        }
        """)
    #expect(result.reasons == [])
  }
}
