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
    let inputs = try withDeepStack { Result { try SourceSelection(arguments).builds[0].inputs } }.get()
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
      tenon("graph", project.folder, "--manifest", project.folder).error.contains("it is not a regular file"))
    #expect(tenon("check", project.folder, "--target", "App").error.contains("name one .xcodeproj"))
  }

  @Test func barePathsTakeTheirTargetsConditions() throws {
    let package = try Project([
      "Package.swift":
        #"let package = Package(targets: [.target(name: "App", swiftSettings: [.define("FAST")])])"#,
      "Sources/App/a.swift": """
      import Tenon
      struct A { init() {} }
      struct B { init(a: A) {} }
      let container = try Container {
        #if FAST
          Singleton(A.init)
        #endif
        Singleton(B.init)
      }
      """,
    ])
    #expect(tenon("check", package.folder + "/Sources", "--strict").code == 0)
    #expect(tenon("check", package.folder + "/Sources", "-U", "FAST").output.contains("[missing]"))
  }

  @Test(arguments: [
    "--main-actor", "--swift5", "--swift6", "--nonsending", "--complete-checking", "--feature",
  ])
  func aMisspeltModuleIsReported(option: String) {
    let name = option == "--feature" ? "Ap=X" : "Ap"
    let complaint =
      "\(option) names 'Ap', which is not a module that was read; use one of: App, Elsewhere, Main"
    let check = tenon("check", project.folder, option, name)
    #expect(check.code == 2 && check.error.contains(complaint))
    let mocks = tenon("mocks", project.folder, option, name)
    #expect(mocks.code == 0 && mocks.error.contains("warning: " + complaint))
  }
}
