import Foundation

/// Runs the suites named on the command line, or all but `checker` and `compiling`, which take minutes.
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
  for (name, run) in suites
  where names.isEmpty ? !["checker", "compiling"].contains(name) : names.contains(name) {
    print("# \(name)")
    try run()
    fflush(nil)
  }
}

try runSuites(Array(CommandLine.arguments.dropFirst()))
