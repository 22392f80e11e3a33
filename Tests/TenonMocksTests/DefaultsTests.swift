import MockFixtureBase
import TenonMocks
import Testing

@testable import MockFixtures

@Suite struct DefaultsTests {
  @Test func aDefaultRunsOnlyOnRequestAndUsesTheMock() {
    let greeter = MockGreeter()
    greeter.name = "Ada"
    #expect(failures { _ = greeter.greet() }.count == 1)
    greeter.mock.greet.runsDefault()
    #expect(greeter.greet() == "Hi Ada" && greeter.mock.name.callCount == 1)
  }

  @Test func oneDefaultSeesTheStubOfAnother() async throws {
    let greeter = MockGreeter()
    greeter.mock.shout.runsDefault()
    greeter.mock.greet.returns("Yo")
    #expect(try await greeter.shout(times: 2) == "Yo!!")
  }

  @Test func aWholeMockCanRunItsDefaults() {
    let greeter = runningDefaults(MockGreeter())
    greeter.rename(to: "Bob")
    MockGreeter.mock.language.runsDefault()
    #expect(greeter.greet() == "Hi Bob" && greeter.title == "friend" && MockGreeter.language() == "en")
    #expect(greeter.join("a", "b") == "ab" && greeter.describe(1) == "1")
    #expect(failures { _ = greeter.page(2) }.count == 1)
  }

  @Test func askingForADefaultThatIsNotThereFails() throws {
    let queue = MockQueue<Int>()
    queue.mock.jobs.returns([4])
    queue.mock.first.runsDefault()
    queue.mock.isIdle.runsDefault()
    #expect(try queue.first() == 4)
    #expect(
      failures { _ = queue.isIdle() } == [
        "MockQueue.isIdle() was told to run its default implementation, but has none that it can run"
      ])
  }

  @Test func anActorsDefaultRunsOnThatActor() async {
    let tally = runningDefaults(MockTally())
    tally.mock.count.runs { [unowned tally] in
      tally.assertIsolated()
      return 4
    }
    #expect(await tally.doubled() == 8)
  }

  @MainActor @Test func aMainActorDefaultRuns() async {
    let coordinator = runningDefaults(MockCoordinator())
    await coordinator.restart(Draft())
    coordinator.mock.start.verify(times: 1)
  }
}
