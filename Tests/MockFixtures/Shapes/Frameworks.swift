// Protocols that lean on the system's: Observation, streams, clocks, delegates, and the newest function types.
import Foundation
import MockFixtureBase
import Observation

nonisolated protocol Player: AnyObject, Observable {
  var track: String { get set }
  var volume: Int { get }
  var ticks: AsyncStream<Int> { get }
  func lyrics(of track: String) -> AsyncThrowingStream<String, any Error>
}

nonisolated protocol AppClock: Clock<Duration> {
  func today() -> Date
}

nonisolated protocol SleepyClock: Clock where Instant == SuspendingClock.Instant {}

nonisolated protocol Cleaner: StreamDelegate {
  func cleaned() -> Int
}

typealias CheckedWork = () throws(StoreError) -> Void

/// Their stubs need iOS 18.
nonisolated protocol RecentFunctions {
  var work: CheckedWork { get set }
  init(work: @escaping CheckedWork)
  func run(_ work: @escaping () throws(StoreError) -> Void) -> Int
  func isolated() -> @isolated(any) @Sendable () async -> Void
}

// These hide the standard library's, which generated code must then qualify.
nonisolated struct StaticString {}
nonisolated struct ObjectIdentifier {}

#if canImport(Combine)
  import Combine

  nonisolated protocol Ticker: ObservableObject {
    var symbol: String { get set }
    var prices: AnyPublisher<Int, Never> { get }
    var alerts: PassthroughSubject<String, Never> { get }
    var owner: CurrentValueSubject<User, Never> { get }
    var range: CurrentValueSubject<(low: Int, high: Int), Never> { get }
    var isOpen: Published<Bool>.Publisher { get }
    func quote() -> Future<Int, any Error>
    func watch() -> any Cancellable
  }
#endif
