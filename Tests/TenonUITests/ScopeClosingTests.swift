import Tenon
import Testing

@testable import TenonUI

@MainActor @Suite(.timeLimit(.minutes(5))) struct ScopeClosingTests {
  let events = Events()
  let root: ViewContainer
  let ada = User(name: "ada")
  let bob = User(name: "bob")

  init() throws { root = ViewContainer(borrowing: try Container(ScreenAssembly(events: events))) }

  /// Opens and drops a scope of another container, so that a close begun earlier has had its chance to run.
  func letClosesRun() async throws {
    let other = ViewContainer(borrowing: try Container(ScreenAssembly(events: events)))
    await ScopeSession<User>().show(User(name: "marker"), in: other)
    await events.wait(for: "close marker")
    withExtendedLifetime(other) {}
  }

  func connection(from source: ViewContainer?) throws -> Connection {
    try ServiceSlot().service(for: ServiceRequest(file: "", line: 1), from: source)
  }

  @Test func removingTheViewClosesItsScopeAndNotItsParent() async throws {
    var session: ScopeSession<User>? = ScopeSession()
    await session?.show(ada, in: root)
    let container = try #require(session?.drawn(ada, in: root).scope?.container)
    session = nil
    await events.wait(for: "close ada")
    // The hook has run. This only waits for the rest of that close.
    try await container.close()
    let error = await #expect(throws: WiringError.self) { try await container.resolve(Connection.self) }
    #expect(codes(of: error) == ["closed"])
    _ = try root.container.enter(bob)
  }

  @Test(arguments: [false, true])
  func aScopeThatViewsStillHoldClosesBeforeItsSuccessorStarts(isAnotherView: Bool) async throws {
    var session = ScopeSession<User>()
    await session.show(ada, in: root)
    let environment = session.drawn(ada, in: root).scope
    if isAnotherView { session = ScopeSession() }
    await session.show(bob, in: root)
    #expect(events.log == ["start ada", "close ada", "start bob"])
    #expect(try connection(from: environment).user == ada)
    #expect(session.drawn(bob, in: root).scope != nil)
  }

  @Test func aClosedScopesValuesAreFreedWithItsLastView() async throws {
    let session = ScopeSession<User>()
    await session.show(ada, in: root)
    var environment = session.drawn(ada, in: root).scope
    await session.show(bob, in: root)
    weak let built = try connection(from: environment)
    #expect(built != nil)
    environment = nil
    #expect(built == nil)
  }

  @Test(arguments: [false, true]) func itsTransactionsCommit(isClosedByItsParent: Bool) async throws {
    let app = try Container { [events] in
      Scope(User.self) {
        Scoped(Connection.init).eager().onClose { _, error in
          events.record(error == nil ? "commit" : "roll back")
        }
      }
    }
    let session = ScopeSession<User>()
    await session.show(ada, in: ViewContainer(borrowing: app))
    if isClosedByItsParent {
      try await app.close()
    } else {
      await session.show(bob, in: ViewContainer(borrowing: app))
    }
    #expect(events.log == ["commit"])
    withExtendedLifetime(session) {}
  }

  @Test func aResolvedPropertyKeepsItsScopeOpen() async throws {
    var session: ScopeSession<User>? = ScopeSession()
    var slot: ServiceSlot<Connection>? = ServiceSlot()
    await session?.show(ada, in: root)
    _ = try slot?.service(for: ServiceRequest(file: "", line: 1), from: session?.drawn(ada, in: root).scope)
    session = nil
    try await letClosesRun()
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
    try await letClosesRun()
    #expect(try await environment?.container.resolve(Connection.self).user == ada)
    environment = nil
    await events.wait(for: "close ada")
    #expect(events.log.suffix(2) == ["close account 1", "close ada"])
  }

  @Test func aFailingCloseHookIsReported() async {
    var recipe = ScopeRecipe<User>.entering
    recipe.onCloseFailure = { [events] error in
      events.record("\((error as? CloseError)?.failures.map { ($0.error as? Failure)?.reason ?? "" } ?? [])")
      events.record("reported")
    }
    await ScopeSession<User>().show(User(name: "sticky"), in: root, by: recipe)
    await events.wait(for: "reported")
    #expect(events.log.contains(#"["close"]"#))
  }

  @Test func aFailedCloseIsReportedOnceAndTheNextScopeOpens() async throws {
    var recipe = ScopeRecipe<User>.entering
    recipe.onCloseFailure = { [events] _ in events.record("reported") }
    let session = ScopeSession<User>()
    await session.show(User(name: "sticky"), in: root, by: recipe)
    await session.show(ada, in: root, by: recipe)
    try await letClosesRun()
    #expect(events.log.prefix(4) == ["start sticky", "close sticky", "reported", "start ada"])
    #expect(events.log.count { $0 == "reported" } == 1)
    #expect(session.drawn(ada, in: root).scope != nil)
  }

  @Test func aFailedStartIsNotAlsoAFailedClose() async {
    var recipe = ScopeRecipe<User>.entering
    recipe.onCloseFailure = { [events] error in events.record("reported \(error)") }
    let session = ScopeSession<User>()
    await session.show(User(name: "flaky"), in: root, by: recipe)
    await session.show(ada, in: root, by: recipe)
    #expect(!events.log.contains { $0.hasPrefix("reported") })
  }
}
