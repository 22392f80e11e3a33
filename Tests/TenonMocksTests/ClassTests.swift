import MockFixtureBase
import Observation
import TenonMocks
import Testing

@testable import MockFixtures

@Suite struct ClassTests {
  let gateway = MockGateway(key: "test")

  @Test func aMockHasItsClassesInitialisers() {
    #expect(gateway.key == "test" && MockGateway(number: 7)?.key == "7")
  }

  @Test func itsMembersAreStubbedAsAProtocolsAre() throws {
    gateway.mock.post("hi").returns(9)
    gateway.mock.banner.returns("fake")
    #expect(try (gateway as Gateway).post("hi") == 9 && gateway.post("hi") == 9 && gateway.banner == "fake")
    #expect(gateway.sent.isEmpty)
    #expect(failures { _ = gateway[0] }.count == 1)
    gateway.mock.post(urgent: false).verify(times: 2)
  }

  @Test func whatItsInitialiserNeedsRunsAndTheRestOnlyRecords() {
    #expect(gateway.label == "main!" && gateway.sent.isEmpty && gateway.mock.connect.callCount == 1)
  }

  @Test func aStoredPropertyKeepsItsValueUntilItIsStubbed() {
    #expect(gateway.retries == 3)
    gateway.mock.retries.returns(8)
    #expect(gateway.retries == 8)
    gateway.retries = 5
    #expect(gateway.retries == 5 && gateway.mock.retriesSetter.calls == [5])
  }

  @Test func theRealCodeRunsOnRequestAndStillSeesTheStubs() throws {
    gateway.mock.postTwice.runsDefault()
    gateway.mock.post.returns(1, 2)
    #expect(try gateway.postTwice("a") == 3)

    let partial = runningDefaults(MockGateway(key: "real"))
    #expect(
      try partial.postTwice("abc") == 6 && partial.sent == ["abc", "abc"] && partial.log("a", "b") == 2)
  }

  @Test func whatCannotBeOverriddenStaysReal() {
    MockGateway.mock.version.returns(9)
    #expect(MockGateway.version() == 9 && MockGateway.fixed() == 2)
    #expect(gateway.sealed() == 3 && "\(gateway)" == "a gateway")
  }

  @Test func inheritedAndGenericMembersAreMocked() {
    let (service, stack) = (MockUserService(), MockStack<Int>())
    service.mock.handle.returns([User(name: "ada")])
    service.mock.name.runsDefault()
    stack.mock.push(1).returns(nil)
    #expect(service.handle(nil).count == 1 && service.name() == "users" && stack.push(1) == nil)
  }

  @MainActor @Test func aMainActorClassIsMocked() async {
    let navigator = MockNavigator()
    var shown = 0
    navigator.mock.show.runs { _ in
      shown += 1
      return false
    }
    #expect(await navigator.show(Draft()) == false && shown == 1)
  }

  @Test func anObservableClassNotifiesOfNewAnswers() {
    let profile = relaxed(MockProfile())
    let changes = TestLock(0)
    withObservationTracking {
      _ = profile.initials
    } onChange: {
      changes.withLock { $0 += 1 }
    }
    profile.mock.initials.returns("A")
    #expect(changes.withLock { $0 } == 1)
  }
}
