import Foundation

/// Catches signals for as long as it lives, so that they do not end the process.
struct Signals {
  let arrivals: AsyncStream<Int32>
  private let sources: [any DispatchSourceSignal]

  init(_ numbers: [Int32]) {
    let (arrivals, arrival) = AsyncStream<Int32>.makeStream()
    self.arrivals = arrivals
    sources = numbers.map { number in
      signal(number, SIG_IGN)
      let source: any DispatchSourceSignal = DispatchSource.makeSignalSource(signal: number)
      source.setEventHandler { arrival.yield(number) }
      source.activate()
      return source
    }
  }
}
