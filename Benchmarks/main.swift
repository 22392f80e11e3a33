import Foundation

/// Runs the suites that are named, or all but `checker` and `app`, which take minutes.
@MainActor func runSuites(_ names: [String], features: FeatureBenchmarks) throws {
  let suites: KeyValuePairs<String, @MainActor () throws -> Void> = [
    "growth": runGrowthBenchmarks, "size": runSizeBenchmarks, "features": { try features.compare(["*"]) },
    "lifecycle": runLifecycleBenchmarks, "mocks": runMocksBenchmarks, "export": runExportBenchmarks,
    "checker": runCheckerBenchmarks, "app": runAppBenchmarks,
  ]
  if let unknown = names.first(where: { !suites.map(\.key).contains($0) }) {
    throw UsageError(
      "There is no suite '\(unknown)'. The suites are: \(suites.map(\.key).joined(separator: ", ")).")
  }
  for (name, run) in suites
  where names.isEmpty ? !["checker", "app"].contains(name) : names.contains(name) {
    print("# \(name)")
    try run()
    fflush(nil)
  }
}

@MainActor func runCommand(_ words: [String]) throws {
  let features: FeatureBenchmarks = FeatureBenchmarks(
    scenarios: FeatureBenchmarks.ofTheContainer + mockScenarios)
  let rest: [String] = Array(words.dropFirst())
  switch words.first {
  case "only": try features.compare(rest)
  case "repeat": try features.repeatOne(rest)
  default: try runSuites(words, features: features)
  }
}

do { try runCommand(Array(CommandLine.arguments.dropFirst())) } catch let error as UsageError {
  print(error.message)
  exit(2)
}
