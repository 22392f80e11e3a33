import TenonSource
import Testing

@testable import TenonCommands

@Suite struct LanguageOptionTests {
  let project: Project

  init() throws {
    project = try Project([
      "Package.swift": """
      // swift-tools-version: 5.10
      let package = Package(targets: [
        .target(name: "App", swiftSettings: [.defaultIsolation(MainActor.self)]),
        .target(name: "Kit", path: "Sources/Elsewhere", swiftSettings: [.swiftLanguageMode(.v6)]),
      ])
      """,
      "Sources/App/a.swift": "", "Sources/Elsewhere/k.swift": "", "Loose/l.swift": "",
      "Other/Package.swift": "let package = Package(targets: [.target(name: \"App\")])",
    ])
  }

  /// Each module's language, as the index would take it.
  func languages(_ words: String...) throws -> [String: LanguageSettings] {
    let arguments = try Arguments(
      words.map { $0.hasPrefix("/") ? project.folder + $0 : $0 }, options: SourceSelection.options)
    let inputs = try withDeepStack { Result { try SourceSelection(arguments).inputs } }.get()
    return Dictionary(inputs.compactMap { input in input.language.map { (input.name ?? "", $0) } }) {
      first, _ in first
    }
  }

  @Test func barePathsTakeTheirTargetsSettingsWhateverTheirFoldersAreCalled() throws {
    let found = try languages("/Sources", "/Loose")
    #expect(found["App"]?.isSwift5 == true && found["App"]?.isMainActorByDefault == true)
    #expect(found["Elsewhere"]?.isSwift5 == false && found["Elsewhere"]?.isMainActorByDefault == false)
    #expect(found["Main"] == nil)
  }

  @Test func aNamedManifestTakesThePlaceOfTheNearest() throws {
    let found = try languages("--module", "App", "/Sources/App", "--manifest", "/Other/Package.swift")
    #expect(found == ["App": LanguageSettings()])
  }

  @Test func optionsOverrideTheManifestAndDescribeLooseFiles() throws {
    let found = try languages(
      "/Sources", "/Loose", "--swift6", "App", "--swift5", "Main", "--complete-checking", "Main",
      "--main-actor", "Main",
      "--nonsending", "Main", "--feature", "Main=X")
    #expect(found["App"]?.isSwift5 == false && found["App"]?.isMainActorByDefault == true)
    let main = try #require(found["Main"])
    #expect(main.isSwift5 && main.checksConcurrency && main.isMainActorByDefault)
    #expect(main.features == ["NonisolatedNonsendingByDefault", "X"])
  }

  @Test func wrongOptionsAreRefused() {
    #expect(tenon("check", project.folder, "--feature", "X").error.contains("needs a module and a feature"))
    #expect(
      tenon("graph", project.folder, "--manifest", project.folder).error.contains("cannot read the manifest"))
    #expect(tenon("check", project.folder, "--target", "App").error.contains("name one .xcodeproj"))
  }
}
