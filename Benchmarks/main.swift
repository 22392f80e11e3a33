import Foundation

/// Runs the suites named on the command line, or all but `checker` and `compiling`, which take minutes.
func runSuites(_ names: [String]) throws {
  let suites: KeyValuePairs<String, () throws -> Void> = [
    "growth": runGrowthBenchmarks, "size": runSizeBenchmarks, "request": runRequestBenchmarks,
    "resolving": runResolvingBenchmarks, "lifecycle": runLifecycleBenchmarks,
    "mocks": runMocksBenchmarks, "export": runExportBenchmarks, "checker": runCheckerBenchmarks,
    "compiling": runCompilingBenchmarks,
  ]
  if let unknown = names.first(where: { !suites.map(\.key).contains($0) }) {
    print("There is no suite '\(unknown)'. The suites are: \(suites.map(\.key).joined(separator: ", ")).")
    exit(2)
  }
  for (name, run) in suites
  where names.isEmpty ? !["checker", "compiling"].contains(name) : names.contains(name) {
    print("# \(name)")
    try run()
    fflush(nil)
  }
}

func runCommand(_ words: [String]) throws {
  guard words.first == "repeat" else { return try runSuites(words) }
  guard words.count == 3, let count = UInt32(words[2]), try repeatScenario(words[1], count: Int(count)) else {
    print(
      "Usage: Benchmarks repeat singleton|await|transient|four|provider|scope|injected|request|confined COUNT"
    )
    exit(2)
  }
}

try runCommand(Array(CommandLine.arguments.dropFirst()))
