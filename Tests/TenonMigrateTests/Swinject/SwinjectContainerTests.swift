import Testing

struct SwinjectContainerTests {
  private let open = "try! Container(Registrations {"
  private let close = "}.uncheckedSendable())"
  private let store = "Transient(Store.self, Disk.init).perResolve()"

  @Test func statementsAfterAContainerIsMadeGoInsideIt() throws {
    let rest =
      "func make() -> Clock {\n  let container = Container()\n  \(registerStore)\n  let clock = Clock()\n  \(registerModel)\n  return clock\n}"
    let result = try Converted(swinjectApp(rest: rest))
    #expect(
      result.has(
        "let clock = Clock()", "let container = " + open, store, "Transient(Model.init).perResolve()", close,
        "return clock"))
  }

  @Test func aPropertyThatOneFunctionFillsIsMadeThere() throws {
    let rest =
      "final class App {\n  let container = Container()\n  func setUp() {\n    \(registerStore)\n  }\n}"
    let result = try Converted(swinjectApp(rest: rest))
    #expect(
      result.has(
        "private(set) var container = try! Container {}", "func setUp() {", "container = " + open, store,
        close))
  }

  @Test func eachTestGetsItsOwnContainer() throws {
    func tests(setUp: String) -> String {
      """
      import Swinject
      import XCTest

      final class Tests: XCTestCase {
        var container: Container!
        override func setUp() {
          container = Container()
          \(setUp)
        }
        func testOne() {
          \(registerModel)
        }
        func testTwo() {
          container.register(Clock.self) { _ in Clock() }
        }
      }
      """
    }
    let fresh = try Converted(["Services.swift": swinjectApp(), "Tests.swift": tests(setUp: "")])
    #expect(
      fresh.has("func testTwo() {", "container = " + open, "Transient(Clock.init).perResolve()", close)
        && fresh.reasons == [])
    let added = try Converted(["Services.swift": swinjectApp(), "Tests.swift": tests(setUp: registerStore)])
    #expect(
      added.has("container = try! container.child {", "Registrations {", "Transient(Model.init).perResolve()")
        && added.reasons == [])
  }

  @Test func aFunctionThatRegistersBecomesABuilder() throws {
    let helper = "func add(_ count: Int, to container: Container) {\n  \(registerStore)\n}"
    let result = try Converted(swinjectApp("add(1, to: container)", rest: helper))
    #expect(
      result.has("@RegistrationBuilder func add(_ count: Int) -> Registrations {", store)
        && result.has("add(1)"))
  }

  @Test func whatIsListedTwiceIsListedOnce() throws {
    let helper =
      "extension Container {\n  func addStore() {\n    register(Store.self) { _ in Disk() }\n  }\n}"
    let result = try Converted(
      swinjectApp("container.addStore()", registerModel, "container.addStore()", rest: helper))
    #expect(
      result.has("Container.addStore()", "Transient(Model.init).perResolve()", "}") && result.reasons == [])
  }

  @Test func aChildThatOnlyAddsIsConverted() throws {
    let child =
      "struct Inner: Assembly {\n  func assemble(container: Container) {\n    \(registerModel).inObjectScope(.container)\n  }\n}\nlet inner = Assembler([Inner()], parent: assembler)"
    let result = try Converted(swinjectApp(registerStore, rest: child))
    #expect(
      result.has("Scoped(Model.init)") && result.has("let inner = try! assembler.child {")
        && result.reasons == [])
  }

  @Test func aChildOverridesWhatNothingInItsParentNeeds() throws {
    let child =
      "struct Inner: Assembly {\n  func assemble(container: Container) {\n    \(registerStore)\n  }\n}"
    let result = try Converted(
      swinjectApp(registerStore, rest: child + "\nlet inner = Assembler([Inner()], parent: assembler)"))
    #expect(result.has(store + ".overriding()") && result.reasons == [])
  }

  @Test func targetsThatEachDeclareAContainerKeepTheirOwn() throws {
    let shared = """
      import Swinject
      extension Assembler {
        static let container = Container()
        static let all = Assembler([Main()], container: container)
      }
      """
    let result = try Converted([
      "Services.swift": swinjectApp(registerStore), "Phone.swift": shared, "TV.swift": shared,
    ])
    #expect(["Phone.swift", "TV.swift"].allSatisfy { result[$0].contains("static let container = all") })
  }

  @Test func lineEndingsStay() throws {
    let source = swinjectApp(registerStore, "guard flag else {", "return", "}").replacing("\n", with: "\r\n")
    let bytes = Array(try Converted(source).text.utf8)
    #expect(bytes.count { $0 == 10 } == bytes.count { $0 == 13 } && bytes != Array(source.utf8))
  }
}
