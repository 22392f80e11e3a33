import Foundation

/// Measures and repeats the scenarios.
@MainActor struct FeatureBenchmarks {
  static let ofTheContainer: [Scenario] =
    readingScenarios + buildingScenarios + lifetimeScenarios + collectionScenarios + scopeScenarios
    + requestScenarios + startingScenarios

  let scenarios: [Scenario]

  /// Prints the CPU time of one call, for each scenario whose name matches a pattern such as `scope*`.
  func compare(_ patterns: [String]) throws {
    let chosen: [Scenario] = try patterns.flatMap(matches)
    print(columns("", "by hand", "Tenon", "ratio"))
    for scenario in chosen {
      let twins: Scenario.Twins = try scenario.prepare()
      let loops: [Loop] = [twins.byHand, twins.byTenon]
      let counts: [Int] = try loops.map(callsInOneRound)
      let contenders: [Contender] = zip(loops, counts).map { loop, count in
        Contender("") { _ in try loop(count) }
      }
      let times: [Double] = zip(try measure(contenders, by: processorNanoseconds), counts).map {
        $0 / Double($1)
      }
      print(
        columns(
          scenario.name, formatted(nanoseconds: times[0]), formatted(nanoseconds: times[1]),
          formatted(times[1] / times[0], decimals: 1)))
      fflush(nil)
    }
  }

  /// Does one scenario's work and nothing else, for a profiler. The words are `NAME COUNT [hand]`.
  func repeatOne(_ words: [String]) throws {
    let isByHand: Bool = words.last == "hand"
    guard words.count == (isByHand ? 3 : 2), let count = UInt32(words[1]) else {
      throw UsageError("Usage: Benchmarks repeat SCENARIO COUNT [hand]")
    }
    for scenario in try matches(words[0]) {
      let twins: Scenario.Twins = try scenario.prepare()
      try (isByHand ? twins.byHand : twins.byTenon)(Int(count))
    }
  }

  private func matches(_ pattern: String) throws -> [Scenario] {
    let found: [Scenario] = scenarios.filter { fnmatch(pattern, $0.name, 0) == 0 }
    guard !found.isEmpty else {
      throw UsageError(
        "No scenario matches '\(pattern)'. They are: \(scenarios.map(\.name).joined(separator: ", ")).")
    }
    return found
  }

  /// Enough calls to take 10 ms, beside which starting a task or a thread does not count.
  private func callsInOneRound(of loop: Loop) throws -> Int {
    try loop(1)
    var count: Int = 1
    while try processorNanoseconds(of: { try loop(count) }) < 1e7 { count *= 2 }
    return count
  }

  private func columns(_ name: String, _ figures: String...) -> String {
    name.padding(toLength: 36, withPad: " ", startingAt: 0)
      + figures.map { String(repeating: " ", count: max(1, 12 - $0.count)) + $0 }.joined()
  }
}

struct UsageError: Error {
  let message: String
  init(_ message: String) { self.message = message }
}
