import Foundation
import MockFixtureBase
import Observation
import TenonMocks
import Testing

@testable import MockFixtures

@Suite struct FrameworkTests {
  let player = relaxed(MockPlayer())

  /// Whether `change` notifies an observer of what `read` reads.
  func notifies(_ read: () -> Any, _ change: () -> Void) -> Bool {
    let hasFired = TestLock(false)
    withObservationTracking {
      _ = read()
    } onChange: {
      hasFired.withLock { $0 = true }
    }
    change()
    return hasFired.withLock { $0 }
  }

  @Test func anObservableProtocolNotifiesForWhatWasRead() {
    let plain = relaxed(MockProperties())
    #expect(notifies({ player.track }, { player.track = "next" }))
    #expect(notifies({ player.volume }, { player.mock.volume.returns(3) }))
    #expect(!notifies({ player.volume }, { player.track = "last" }))
    #expect(!notifies({ plain.title }, { plain.title = "new" }))
  }

  @Test func everyStreamGetsAllThatWasFed() async {
    let ticks = player.mock.ticks.feed()
    ticks.send(1)
    let early = player.ticks
    ticks.send(2)
    ticks.finish()
    ticks.send(3)
    for stream in [early, player.ticks] { #expect(await stream.reduce([]) { $0 + [$1] } == [1, 2]) }
  }

  @Test func aThrowingStreamCanBeFedForOneArgument() async throws {
    let lyrics = player.mock.lyrics(of: "a").feed()
    var lines = player.lyrics(of: "a").makeAsyncIterator()
    lyrics.send("la")
    #expect(try await lines.next() == "la")
    lyrics.finish(throwing: StoreError.full)
    await #expect(throws: StoreError.full) { try await lines.next() }
    #expect(try await player.lyrics(of: "b").allSatisfy { _ in false })
  }

  @Test func aClockSleepsAtOnceAndKeepsTime() async throws {
    for clock in [MockClock(), MockAppClock()] as [any Clock<Duration>] {
      #expect(try await clock.measure { try await clock.sleep(for: .seconds(3600)) } == .seconds(3600))
    }
  }

  @Test func aClocksSleepCanBeStubbedAndCancelled() async throws {
    let clock = MockClock()
    let loop = Task { while true { try await clock.sleep(for: .seconds(1)) } }
    try await clock.mock.sleep.waitForCall(3, within: .seconds(300))
    loop.cancel()
    await #expect(throws: CancellationError.self) { try await loop.value }
    clock.mock.sleep.throws(StoreError.locked)
    await #expect(throws: StoreError.locked) { try await clock.sleep(for: .zero) }
  }

  @Test func aProtocolMayInheritAFrameworksDelegate() {
    let cleaner = MockCleaner()
    cleaner.mock.cleaned.returns(2)
    #expect(((cleaner as any StreamDelegate) as? any Cleaner)?.cleaned() == 2)
  }

  @available(macOS 15, iOS 18, tvOS 18, watchOS 11, visionOS 2, *)
  @Test func closuresWithTypedErrorsKeepTheirTypes() {
    let recent = MockRecentFunctions()
    recent.mock.run.returns(1)
    #expect(recent.run { () throws(StoreError) in throw .full } == 1)
    #expect(throws: StoreError.full) { try recent.mock.run.calls[0]() }
  }
}
