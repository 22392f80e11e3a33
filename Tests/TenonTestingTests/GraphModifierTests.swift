import Tenon
import TenonMocks
import Testing

protocol Titled: Sendable { func title() -> String }
protocol Catalogue: Titled {}
protocol Logger: Sendable { func log(_ text: String) }
protocol Socket: Sendable { func send(_ text: String) }
protocol Route: Sendable { func respond() -> String }
protocol Settings: Sendable { var port: Int { get } }
protocol Transaction { func commit() }

struct Untouchable: Catalogue, Logger, Socket, Route, Transaction {
  init() { Issue.record("a live service was built") }
  init(room: Room) { self.init() }
  func title() -> String { "real" }
  func log(_ text: String) {}
  func send(_ text: String) {}
  func respond() -> String { "real" }
  func commit() {}
}

struct Home: Route {
  func respond() -> String { "home" }
}

struct Room: Hashable, Sendable { let name: String }
struct Listener: Sendable { let port: Int }
struct Router: Sendable { let routes: [String: any Route], middleware: [any Route] }
struct Work { let transaction: any Transaction }

struct LoggingAssembly: Assembly {
  var body: Registrations { Singleton((any Logger).self) { Untouchable() }.live() }
}

struct ModifiersAssembly: Assembly {
  var body: Registrations {
    LoggingAssembly().fallback()
    Singleton((any Catalogue).self) { Untouchable() }.live().alias { $0 as any Titled }
      .onRun { _ in Issue.record("a live service's work was run") }
    Singleton((any Socket).self, Untouchable.init(room:)).per(Room.self).live()
    Transient((any Route).self) { Untouchable() }.inDictionary(as: "/live").live()
    Transient((any Route).self, Home.init).inDictionary(as: "/")
    Transient((any Route).self, Home.init).inCollection(order: 2)
    Transient((any Route).self) { Untouchable() }.inCollection(order: 1).perResolve().live()
    Transient(Router.init)
    Singleton(Listener.init).using { (settings: any Settings) in settings.port }
    Scope(Customer.self) {
      Scoped((any Transaction).self) { Untouchable() }.live()
      Scoped(Work.init)
    }.confinedToTask()
  }
}

/// A mock stands in for a `.live()` service, whatever other modifiers that has.
@Suite struct GraphModifierTests {
  let graph: MockGraph

  init() throws {
    graph = try MockGraph(ModifiersAssembly(), fillingOpenDependencies: true)
  }

  @Test func anAliasLeadsToTheMockAndTheRealWorkNeverRuns() async throws {
    graph.catalogue.mock.title.returns("mock")
    graph.settings.mock.port.returns(0)
    try await graph.container.start()
    #expect(try await graph.container.resolve((any Titled).self).title() == "mock")
    try await graph.container.close()
  }

  @Test func aFallbackIsMockedUnlessSomethingElseProvidesIt() throws {
    try graph.container.resolve((any Logger).self).log("hello")
    graph.logger.mock.log("hello").verify(times: 1)

    let own = MockLogger()
    let other = try MockGraph(
      Registrations {
        LoggingAssembly().fallback()
        Instance((any Logger).self, own)
      })
    #expect(try other.container.resolve((any Logger).self) as? MockLogger === own)
  }

  @Test func oneMockServesEveryArgument() throws {
    for name in ["a", "b"] {
      try graph.container.resolve((any Socket).self, with: Room(name: name)).send(name)
    }
    #expect(graph.socket.mock.send.calls == ["a", "b"])
  }

  @Test func aMockKeepsItsKeyAndItsPlaceInOrder() throws {
    graph.route.mock.respond.returns("mock")
    let router = try graph.container.resolve(Router.self)
    #expect(router.routes.mapValues { $0.respond() } == ["/live": "mock", "/": "home"])
    #expect(router.middleware.map { $0.respond() } == ["mock", "home"])
  }

  @Test func theSourceOfADerivedValueIsAnOpenDependency() throws {
    graph.settings.mock.port.returns(8080)
    #expect(try graph.container.resolve(Listener.self).port == 8080)
  }

  @Test func aScopeThatIsConfinedToATaskGetsTheMock() async throws {
    let scopes = try await graph.container.resolve(ScopeFactory<Customer, Work>.self)
    try await scopes.withConfinedScope(Customer(name: "ada")) { $0.transaction.commit() }
    graph.transaction.mock.commit.verify(times: 1)
  }
}
