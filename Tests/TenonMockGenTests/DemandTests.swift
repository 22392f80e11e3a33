import TenonMockGen
import Testing

@Suite struct DemandTests {
  let core = "public protocol Store {}\npublic protocol Clock {}\nprotocol Inner {}"

  @Test func onlyNamedMocksAreGenerated() {
    let tests = """
      // MockClock()
      let text = "MockInner"
      let store = MockStore(), other = MockNothing()
      """
    #expect(generate(["Core": core, "Tests": tests]).mockNames == ["MockStore"])
  }

  @Test func allGeneratesEveryProtocolInOrderOfName() {
    #expect(generate(["Core": core], all: true).mockNames == ["MockClock", "MockInner", "MockStore"])
  }

  @Test func aHandWrittenMockKeepsItsName() {
    let output = generate([
      "Core": core + "\npublic struct MockClock {}",
      "Tests": "import Core\nenum Box { final class MockStore {} }\nlet a = Box.MockStore(), b = MockClock()",
    ])
    #expect(output.mockNames.isEmpty)
  }

  @Test func anEarlierOutputChangesNothing() {
    let first = generate(["Core": core, "Tests": "let a = MockStore(), b = MockClock()"])
    let second = generate(["Core": core, "Tests": "let a = MockStore()", "Tests": first.text])
    #expect(second.text == generate(["Core": core, "Tests": "let a = MockStore()"]).text)
  }

  @Test func importsChooseBetweenTwoProtocolsOfOneName() {
    let output = generate(["A": core, "B": core, "Tests": "import B\nlet a = MockStore()"])
    #expect(output.text.contains("class MockStore: B.Store,") && output.problems.isEmpty)
  }

  @Test func anAmbiguousNameSaysWhatToWrite() {
    let output = generate(["A": core, "B": core, "Tests": "import A\nimport B\nlet a = MockStore()"])
    #expect(
      output.problems.map(\.description) == [
        """
        Tests.swift:3:9: error: 'MockStore' could mock 'A.Store' or 'B.Store' [ambiguous-mock]
          fix: write MockAStore or MockBStore
        """
      ])
  }

  @Test func onlyASpyGetsForwardingCode() {
    let text = generate(["Core": core, "Tests": "let a = MockStore(forwardingTo: x), b = MockClock()"]).text
    #expect(text.contains("forwardingTo real: any Core.Store") && !text.contains("any Core.Clock"))
  }

  @Test func aGraphAsksForItsLiveProtocolsAndOnRequestItsOpenOnes() {
    let app = """
      protocol Live {}; protocol Plain {}; protocol Open {}; protocol Unused {}
      struct Model { init(open: Lazy<any Open>?) {} }
      let wiring = Registrations {
        Singleton((any Live).self, X.init).eager().live()
        Singleton((any Plain).self, X.init)
        Transient(Model.init)
      }
      """
    #expect(generate(["App": app, "Tests": "let g = MockGraph(wiring)"]).mockNames == ["MockLive"])
    let filling = generate(["App": app, "Tests": "let g = MockGraph(wiring, fillingOpenDependencies: true)"])
    #expect(filling.mockNames == ["MockLive", "MockOpen"])
  }

  @Test(arguments: [
    "let wiring = Singleton(Real.init).named(.main).live()",
    "let plain = Singleton((any Live).self, Real.init)\nlet wiring = plain.live()",
    "func make() -> any Live { Real() }\nlet wiring = Singleton { make() }.live()",
    "func real<T>(_ type: T.Type, _ value: T) -> some Assembly { Singleton(type) { value }.live() }\nlet wiring = real((any Live).self, Real())",
    "extension Registration { func outside() -> Self { live() } }\nlet wiring = Singleton((any Live).self, Real.init).outside()",
    "typealias Service = any Live\nlet wiring = Singleton(Service.self, Real.init).named(ServiceKey(name())).live()",
  ])
  func aGraphFindsALiveProtocolHoweverItIsSpelled(wiring: String) {
    let app = """
      protocol Live {}; struct Real: Live {}
      extension ServiceKey where Value == any Live { static let main = Self("main") }

      """
    #expect(generate(["App": app + wiring, "Tests": "let g = MockGraph(wiring)"]).mockNames == ["MockLive"])
  }

  @Test func aGraphMakesItsOwnMockBesideAHandWrittenOne() {
    let app = "protocol HTTPClient {}\nlet wiring = Singleton((any HTTPClient).self, X.init).live()"
    let text = generate(["App": app, "Tests": "struct MockHTTPClient {}\nlet g = MockGraph(wiring)"]).text
    #expect(text.contains("var httpClient: MockAppHTTPClient {"))
  }

  @Test func aTargetThatNamesNothingImportsNothing() {
    #expect(!generate(["Core": core, "Tests": "let a = 1"]).text.contains("import"))
  }
}
