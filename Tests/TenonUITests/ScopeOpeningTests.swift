import Observation
import Tenon
import Testing

@testable import TenonUI

@MainActor @Suite(.timeLimit(.minutes(5))) struct ScopeOpeningTests {
  let events = Events()
  let session = ScopeSession<User>()
  let root: ViewContainer
  let ada = User(name: "ada")
  let slow = User(name: "slow")

  init() throws { root = ViewContainer(borrowing: try Container(ScreenAssembly(events: events))) }

  @Test func contentWaitsUntilTheScopeHasStarted() async throws {
    #expect(session.drawn(slow, in: root).isLoading)
    let task = Task { await session.show(slow, in: root) }
    await events.wait(for: "start slow")
    #expect(session.drawn(slow, in: root).isLoading)
    events.record("go")
    await task.value
    let scope = try #require(session.drawn(slow, in: root).scope)
    #expect(try await scope.container.resolve(Connection.self).user == slow)
  }

  @Test func openingRedrawsTheView() async {
    withObservationTracking {
      _ = session.drawn(ada, in: root)
    } onChange: { [events] in
      events.record("redraw")
    }
    await session.show(ada, in: root)
    #expect(events.log.contains("redraw"))
  }

  @Test func appearingAgainKeepsTheScope() async throws {
    await session.show(ada, in: root)
    let first = try #require(session.drawn(ada, in: root).scope)
    await session.show(ada, in: ViewContainer(borrowing: root.container))
    #expect(session.drawn(ada, in: root).scope == first)
    #expect(events.log == ["start ada"])
  }

  @Test func aNewSeedIsNeverDrawnFromTheOldScope() async {
    await session.show(ada, in: root)
    #expect(session.drawn(User(name: "bob"), in: root).isLoading)
  }

  @Test func anotherParentGetsANewScope() async throws {
    await session.show(ada, in: root)
    let otherEvents = Events()
    let other = ViewContainer(borrowing: try Container(ScreenAssembly(events: otherEvents)))
    #expect(session.drawn(ada, in: other).isLoading)
    await session.show(ada, in: other)
    await events.wait(for: "close ada")
    #expect(otherEvents.log == ["start ada"])
  }

  @Test func anOvertakenOpeningIsClosedUnseenBeforeTheNextStarts() async {
    let overtaken = Task { await session.show(slow, in: root) }
    await events.wait(for: "start slow")
    let next = Task {
      events.record("overtaking")
      await session.show(ada, in: root)
    }
    await events.wait(for: "overtaking")
    events.record("go")
    _ = await (overtaken.value, next.value)
    #expect(events.log.suffix(2) == ["close slow", "start ada"])
    #expect(session.drawn(ada, in: root).scope != nil)
    #expect(session.drawn(slow, in: root).isLoading)
  }

  @Test func aViewThatReplacesOneWhichIsStillLoadingWaitsForItsScope() async {
    let removed = Task { await session.show(slow, in: root) }
    await events.wait(for: "start slow")
    let next = Task {
      events.record("replacing")
      await ScopeSession().show(ada, in: root)
    }
    removed.cancel()
    await events.wait(for: "replacing")
    events.record("go")
    _ = await (removed.value, next.value)
    #expect(events.log.prefix(5) == ["start slow", "replacing", "go", "close slow", "start ada"])
  }

  @Test func aSeedThatIsOvertakenWhileItWaitsIsNeverOpened() async {
    await session.show(User(name: "lingering"), in: root)
    let overtaken = Task { await session.show(User(name: "bob"), in: root) }
    await events.wait(for: "close lingering")
    let next = Task {
      events.record("overtaking")
      await session.show(ada, in: root)
    }
    await events.wait(for: "overtaking")
    events.record("go")
    _ = await (overtaken.value, next.value)
    #expect(events.log == ["start lingering", "close lingering", "overtaking", "go", "start ada"])
  }

  @Test func withNoEnvironmentTheCurrentContainerIsEntered() async {
    await root.container.withCurrent { await session.show(ada, in: nil) }
    #expect(session.drawn(ada, in: nil).scope != nil)
  }

  @Test func aCancelledOpeningIsClosedAndBeginsAgainAtTheNextAppearance() async {
    let task = Task { await session.show(slow, in: root) }
    await events.wait(for: "start slow")
    task.cancel()
    events.record("go")
    await task.value
    await events.wait(for: "close slow")
    #expect(session.drawn(slow, in: root).isLoading)
    await session.show(slow, in: root)
    #expect(session.drawn(slow, in: root).scope != nil)
  }

  @Test func aTaskCancelledBeforeItRunsChangesNothing() async {
    await session.show(ada, in: root)
    let task = Task { await session.show(User(name: "bob"), in: root) }
    task.cancel()
    await task.value
    #expect(session.drawn(ada, in: root).scope != nil)
    #expect(events.log == ["start ada"])
  }

  @Test func aFailureStaysUntilItIsRetried() async {
    let flaky = User(name: "flaky")
    await session.show(flaky, in: root)
    await session.show(flaky, in: root)
    #expect(session.drawn(flaky, in: root).error as? Failure == Failure(reason: "start"))
    let failed = session.request(for: flaky, in: root)
    session.retry()
    #expect(session.request(for: flaky, in: root) != failed)
    #expect(session.drawn(flaky, in: root).isLoading)
    await session.show(flaky, in: root)
    #expect(session.drawn(flaky, in: root).scope != nil)
  }

  @Test func aLateRetryLeavesAnOpenScopeAlone() async {
    await session.show(ada, in: root)
    session.retry()
    #expect(session.drawn(ada, in: root).scope != nil)
  }

  @Test func aStartPastItsLimitFails() async {
    let endless = User(name: "endless")
    await session.show(endless, in: root, by: .entering(startLimit: .milliseconds(10), file: "", line: 1))
    #expect(codes(of: session.drawn(endless, in: root).error) == ["timeout"])
  }

  @Test func anUndeclaredScopeFailsAtTheViewsLine() async throws {
    let session = ScopeSession<Int>()
    await session.show(1, in: root)
    let error = try #require(session.drawn(1, in: root).error as? WiringError)
    #expect(codes(of: error) == ["unknown-scope"])
    #expect(error.diagnostics.first?.location.description == "Screen.swift:7")
  }

  @Test func noContainerIsAFailureThatNamesTheScope() async throws {
    ruleOutTheDefaultContainer()
    await session.show(ada, in: nil)
    let error = try #require(session.drawn(ada, in: nil).error)
    #expect("\(error)".hasPrefix("Screen.swift:7: error: this view's environment has no container to enter"))
    #expect("\(error)".contains("Scope(User.self)"))
  }
}
