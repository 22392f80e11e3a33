import TenonMockGen
import TenonSource
import Testing

@Suite struct LanguageModeTests {
  let player = "@MainActor public protocol A {}\npublic protocol B: A { func play() }"

  @Test(arguments: [(true, "\n  func play()"), (false, "\n  @MainActor func play()")])
  func onlySwift6PassesAProtocolsActorOn(isSwift5: Bool, member: String) {
    var language = LanguageSettings()
    language.isSwift5 = isSwift5
    let text = generate(["Core": player], all: true, language: language).text
    #expect(text.contains(member) && !text.contains("#if swift"))
  }

  @Test func theTargetsModeChoosesWhereTheModulesIsNotKnown() {
    let text = generate(["Core": player], all: true).text
    #expect(text.contains("#if swift(>=6)\n  @MainActor func play()"))
    #expect(text.contains("#if swift(<6)\n  func play()"))
  }

  @Test func publicMocksHavePublicImportsWhereTheDefaultIsInternal() {
    var language = LanguageSettings()
    language.features = ["InternalImportsByDefault"]
    let text = generate(["Core": player, "Tests": "public typealias S = MockB"], language: language).text
    #expect(text.contains("@_exported public import Core") && text.contains("public import TenonMocks"))
  }
}
