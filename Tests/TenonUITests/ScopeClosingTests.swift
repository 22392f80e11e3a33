import Tenon
import Testing

@testable import TenonUI

@MainActor @Suite(.timeLimit(.minutes(5))) struct ScopeClosingTests {
  let events = Events()
  let root: ViewContainer
  let ada = User(name: "ada")
  let bob = User(name: "bob")

  init() throws { root = ViewContainer(borrowing: try Container(ScreenAssembly(events: events))) }

  /// Opens and drops another scope, so that a close begun earlier has had its chance to run.
  func letClosesRun() async {
    await ScopeSession<User>().show(User(name: "marker"), in: root)
    await events.wait(for: "close marker")
  }

  @Test func removingTheViewClosesItsScopeAndNotItsParent() async throws {
    var session: ScopeSession<User>? = ScopeSession()
    await session?.show(ada, in: root)
    let container = try #require(session?.drawn(ada, in: root).scope?.container)
    session = nil
    await events.wait(for: "close ada")
    let error = await #expect(throws: WiringError.self) { try await container.resolve(Connection.self) }
    #expect(codes(of: error) == ["closed"])
    _ = try root.container.enter(bob)
  }

  @Test func aViewAnimatingOutKeepsItsReplacedScopeOpen() async throws {
    let session = ScopeSession<User>()
    await session.show(ada, in: root)
    var environment = session.drawn(ada, in: root).scope
    await session.show(bob, in: root)
    await letClosesRun()
    #expect(try await environment?.container.resolve(Connection.self).user == ada)
    #expect(!events.log.contains("close ada"))
    environment = nil
    await events.wait(for: "close ada")
    #expect(!events.log.contains("close bob"))
    #expect(session.drawn(bob, in: root).scope != nil)
  }

  @Test func aResolvedPropertyKeepsItsScopeOpen() async throws {
    var session: ScopeSession<User>? = ScopeSession()
    var slot: ServiceSlot<Connection>? = ServiceSlot()
    await session?.show(ada, in: root)
    _ = try slot?.service(for: ServiceRequest(file: "", line: 1), from: session?.drawn(ada, in: root).scope)
    session = nil
    await letClosesRun()
    #expect(!events.log.contains("close ada"))
    slot = nil
    await events.wait(for: "close ada")
  }

  @Test func anOuterScopeStaysOpenForTheViewsOfAnInnerOne() async throws {
    var outer: ScopeSession<User>? = ScopeSession()
    var inner: ScopeSession<Account>? = ScopeSession()
    await outer?.show(ada, in: root)
    await inner?.show(Account(id: 1), in: outer?.drawn(ada, in: root).scope)
    var environment = inner?.drawn(Account(id: 1), in: outer?.drawn(ada, in: root).scope).scope
    (outer, inner) = (nil, nil)
    await letClosesRun()
    #expect(try await environment?.container.resolve(Connection.self).user == ada)
    environment = nil
    await events.wait(for: "close ada")
    #expect(events.log.suffix(2) == ["close account 1", "close ada"])
  }

  @Test func aFailingCloseHookIsReported() async {
    var recipe = ScopeRecipe<User>.entering
    recipe.onCloseFailure = { [events] error in
      events.record(
        "\((error as? CloseError)?.failures.map(\.error).map { ($0 as? Failure)?.reason ?? "" } ?? [])")
      events.record("reported")
    }
    await ScopeSession<User>().show(User(name: "sticky"), in: root, by: recipe)
    await events.wait(for: "reported")
    #expect(events.log.contains(#"["close"]"#))
  }
}
