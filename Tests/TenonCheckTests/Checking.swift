import TenonCheck
import TenonGraph
import TenonSource

/// Checks one file of the module App. Its first line is the first of `source`.
func check(
  _ source: String, with checker: Checker = Checker(), conditions: BuildConditions = BuildConditions()
) -> CheckReport {
  let text = source + "\nimport Tenon\nstruct Client {}\nstruct Model { let client: Client }\n"
  return withDeepStack {
    checker.check(SourceIndex(sources: [("App", "App.swift", text)], conditions: conditions))
  }
}

extension CheckReport {
  /// Each finding as `3 error missing`.
  var outline: [String] {
    findings.map { "\($0.diagnostic.location.line) \($0.severity) \($0.diagnostic.code)" }
  }
}
