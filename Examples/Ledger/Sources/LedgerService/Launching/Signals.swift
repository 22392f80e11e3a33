import Foundation

/// Catches signals for as long as it lives, so that they do not end the process.
struct Signals {
  /// Opens at the first signal.
  let arrival: Latch = Latch()
  private let sources: [any DispatchSourceSignal]

  init(_ numbers: [Int32]) {
    sources = numbers.map { [arrival] number in
      signal(number, SIG_IGN)
      let source: any DispatchSourceSignal = DispatchSource.makeSignalSource(signal: number)
      source.setEventHandler { arrival.open() }
      source.activate()
      return source
    }
  }
}
