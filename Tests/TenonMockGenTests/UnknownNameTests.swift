import TenonMockGen
import Testing

@Suite struct UnknownNameTests {
  let core = "public protocol Store {}\npublic protocol RouterProtocol {}\npublic struct User {}"

  func problems(in tests: String) -> [String] {
    generate(["Core": core, "Tests": "import Core\n" + tests]).problems.map(\.description)
  }

  @Test func aMisspeltNameGetsTheNearestOne() {
    #expect(
      problems(in: "let a = MockStoer()") == [
        """
        Tests.swift:2:9: warning: cannot make 'MockStoer': no type named 'Stoer' is among the files read \
        [unknown-mock]
          fix: did you mean MockStore?
        """
      ])
    #expect(problems(in: "var a: MockRouter").first?.hasSuffix("did you mean MockRouterProtocol?") == true)
  }

  @Test func aFrameworksTypeGetsAWayRound() {
    #expect(
      problems(in: "let a = MockFileManagerDelegate()").first?.contains("inherits 'FileManagerDelegate'")
        == true)
    #expect(problems(in: "let a = MockURLSession()").first?.contains("mock a protocol of your own") == true)
  }

  @Test(arguments: [
    "let a = Fixtures.MockUser, b: Fixtures.MockThing", "func f() { let MockUser = 1; print(MockUser) }",
    "enum Kind { case MockUser }", "func f<MockThing>(_: MockThing) {}", "let a = Mocking()",
    "extension User: MockPlaceholder {}\nvar a: MockError", "import Other\nlet a = MockThing()",
  ])
  func aNameThatMeansSomethingElseIsLeftAlone(tests: String) {
    #expect(problems(in: tests).isEmpty)
  }

  @Test func aRefusalIsOnlyAWarningIfAModuleThatWasNotReadMayHaveTheName() {
    #expect(problems(in: "let a = MockUser()").first?.contains("error: cannot mock 'User'") == true)
    #expect(
      problems(in: "import Other\nlet a = MockUser()").first?.contains("warning: cannot mock 'User'") == true)
  }

  @Test func aProtocolHidesAClassOfItsNameAndAUsersClockHidesTheStandardOne() {
    let text = generate([
      "A": "public protocol Store {}\npublic protocol Clock {}", "B": "open class Store {}",
      "Tests": "import A\nimport B\nlet a = MockStore(), b = MockClock(), c = MockBStore()",
    ]).text
    #expect(text.contains("MockStore: A.Store") && text.contains("MockClock: A.Clock"))
    #expect(text.contains("MockBStore: B.Store"))
  }

  @Test(arguments: ["OSLog", "CoreData", "MapKit"]) func aSystemModuleHoldsNoMocks(module: String) {
    #expect(
      problems(in: "import \(module)\nlet a = MockUser()").first?.contains("error: cannot mock") == true)
    #expect(problems(in: "import \(module)\nlet a = MockThing()").count == 1)
  }
}
