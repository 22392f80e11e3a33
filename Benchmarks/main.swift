import Foundation

/// Runs the suites named on the command line, or all but `compiling`, which takes minutes.
func runSuites(_ names: [String]) throws {
  let suites: KeyValuePairs<String, () throws -> Void> = [
    "growth": runGrowthBenchmarks, "resolving": runResolvingBenchmarks, "lifecycle": runLifecycleBenchmarks,
    "mocks": runMocksBenchmarks, "export": runExportBenchmarks, "checker": runCheckerBenchmarks,
    "compiling": runCompilingBenchmarks,
  ]
  if let unknown = names.first(where: { !suites.map(\.key).contains($0) }) {
    print("There is no suite '\(unknown)'. The suites are: \(suites.map(\.key).joined(separator: ", ")).")
    exit(2)
  }
  for (name, run) in suites where names.isEmpty ? name != "compiling" : names.contains(name) {
    print("# \(name)")
    try run()
  }
}

try runSuites(Array(CommandLine.arguments.dropFirst()))
