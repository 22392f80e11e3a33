import TenonCheck
import TenonGraph
import TenonSource
import Testing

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

/// Checks a whole app, whose entry point calls its function `run()`. Its first line is the first of `source`.
func checkApp(
  _ source: String, with checker: Checker = Checker(), language: LanguageSettings = LanguageSettings()
)
  -> CheckReport
{
  let text = """
    \(source)
    import Foundation
    import Tenon
    @main struct Main { static func main() async throws { try await run() } }
    """
  return withDeepStack {
    checker.check(SourceIndex(sources: [("App", "App.swift", text)], language: language))
  }
}

/// Expects an app's findings to be those that comments such as `// error: missing` mark, and returns its report.
@discardableResult func expectMarks(
  _ source: String, language: LanguageSettings = LanguageSettings(),
  at place: Testing.SourceLocation = #_sourceLocation
) -> CheckReport {
  let marks = source.split(separator: "\n", omittingEmptySubsequences: false).enumerated().flatMap {
    index, line in
    line.matches(of: /(error|warning): ([a-z-]+)/).map { "\(index + 1) \($0.1) \($0.2)" }
  }
  let report = checkApp(
    source + "\nstruct Clock: Sendable {}; struct Mailer: Sendable {}; struct User: Sendable {}",
    language: language)
  #expect(report.outline == marks, "\(report.text)", sourceLocation: place)
  return report
}

extension LanguageSettings {
  init(isSwift5: Bool, isMainActorByDefault: Bool = false, infersSendable: Bool = true) {
    self.init()
    (self.isSwift5, self.isMainActorByDefault) = (isSwift5, isMainActorByDefault)
    features = infersSendable ? ["InferSendableFromCaptures"] : []
  }
}
