import TenonMockGen
import TenonSource

/// Generates for the module `Tests`, from one file for each module.
func generate(
  _ modules: KeyValuePairs<String, String>, all: Bool = false, isTestTarget: Bool = true,
  settings: [String: ModuleSettings] = [:], language: LanguageSettings? = nil
) -> MockOutput {
  withDeepStack {
    let index = SourceIndex(
      sources: modules.map { ($0, "\($0).swift", $1) }, conditions: .undecided, language: language)
    return generateMocks(
      from: index,
      for: MockRequest(target: "Tests", mocksEverything: all, isTestTarget: isTestTarget, settings: settings))
  }
}
