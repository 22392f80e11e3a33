import Observation
import Tenon
import Testing

@testable import TenonUI

/// A view reads a slot, and passes the slot's container to `.container(_:)`.
@MainActor struct ScopeSlotTests {
  let events = Events()
  let app: Container
  let login: ScopeSlot<User, Connection>

  init() throws {
    app = try Container { [events] in
      ScreenAssembly(events: events)
      Singleton(ScopeSlot<User, Connection>.init)
    }
    login = try ServiceSlot().service(
      for: ServiceRequest(file: "", line: 1), from: ViewContainer(borrowing: app))
  }

  var environment: ViewContainer? { login.container.map(ViewContainer.init(borrowing:)) }

  func model(in property: ServiceSlot<Model>, from source: ViewContainer?) throws -> Model {
    try property.service(for: ServiceRequest(with: 1, file: "", line: 1), from: source)
  }

  @Test func loggingInAndOutRedrawsTheView() async throws {
    func draw(_ name: String) {
      withObservationTracking {
        _ = login.container
      } onChange: { [events] in
        events.record(name)
      }
    }
    draw("logged in")
    try await login.open(User(name: "ada"))
    #expect(events.log == ["start ada", "logged in"])
    draw("logged out")
    try await login.close()
    #expect(events.log.contains("logged out") && environment == nil)
  }

  @Test func aModelLastsThroughRedrawsAndGoesWithItsLogin() async throws {
    let property = ServiceSlot<Model>()
    try await login.open(User(name: "ada"))
    let first = try model(in: property, from: environment)
    #expect(try model(in: property, from: environment) === first)
    try await login.open(User(name: "bob"))
    #expect(try model(in: property, from: environment) !== first)
    #expect(events.log == ["start ada", "close ada", "start bob"])
  }

  @Test func aViewThatOutlastsTheLoginKeepsWhatItHasReadAndCanReadMore() async throws {
    let property = ServiceSlot<Model>()
    try await login.open(User(name: "ada"))
    let old = environment
    let first = try model(in: property, from: old)
    try await login.close()
    #expect(try model(in: property, from: old) === first)
    #expect(try model(in: ServiceSlot(), from: old) !== first)
    let connection = try ServiceSlot<Connection>().service(for: ServiceRequest(file: "", line: 1), from: old)
    #expect(connection.user.name == "ada")
    #expect(events.log == ["start ada", "close ada"])
  }

  @Test func aScopeViewInsideTheLoginClosesBeforeIt() async throws {
    let session = ScopeSession<Account>()
    try await login.open(User(name: "ada"))
    await session.show(Account(id: 1), in: environment)
    #expect(session.drawn(Account(id: 1), in: environment).scope != nil)
    try await login.open(User(name: "bob"))
    #expect(events.log == ["start ada", "close account 1", "close ada", "start bob"])
    #expect(session.drawn(Account(id: 1), in: environment).isLoading)
  }
}
