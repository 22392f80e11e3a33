import Foundation

/// Keeps the optimiser from removing the work that made a value.
@inline(never) @_optimize(none) func consume<Value>(_ value: Value) {}

func nanoseconds(of work: () throws -> Void) rethrows -> Double {
  try ContinuousClock().measure(work) / .nanoseconds(1)
}

/// The processor time that all of this process's threads take for the work.
func processorNanoseconds(of work: () throws -> Void) rethrows -> Double {
  func now() -> Double {
    var time: timespec = timespec()
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time)
    return Double(time.tv_sec) * 1e9 + Double(time.tv_nsec)
  }
  let start: Double = now()
  try work()
  return now() - start
}

func median(_ values: [Double]) -> Double { values.sorted()[values.count / 2] }

/// The median nanoseconds for one repetition of each contender. Rounds are interleaved, after one to warm up.
func measure(
  _ contenders: [Contender], repetitions: Int = 1, rounds: Int = 9,
  by clock: (() throws -> Void) throws -> Double = nanoseconds
) throws -> [Double] {
  var samples: [[Double]] = Array(repeating: [], count: contenders.count)
  for round in 0...rounds {
    for (index, contender) in contenders.enumerated() {
      let time: Double = try clock { try contender.run(repetitions) }
      if round > 0 { samples[index].append(time / Double(repetitions)) }
    }
  }
  return samples.map(median)
}

/// Measures a scenario, and prints the last contender's time as a ratio to each of the others.
func compare(_ title: String, _ contenders: [Contender], repetitions: Int = 1, rounds: Int = 9) throws {
  let times: [Double] = try measure(contenders, repetitions: repetitions, rounds: rounds)
  report(title, Array(zip(contenders.map(\.name), times)))
}
