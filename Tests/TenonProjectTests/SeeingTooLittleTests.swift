import TenonProject
import Testing

@Suite struct SeeingTooLittleTests {
  let app = TargetText(name: "App", files: ["a.swift", "b.swift"])

  func refusal(_ folder: Folder, target: String? = nil) -> String? {
    #expect(throws: ProjectError.self) { try folder.read(target: target) }.map {
      folder.shortened($0.description)
    }
  }

  @Test func aModuleThatWiringImportsIsReportedOnceIfItIsNotFound() throws {
    let folder = try Folder([
      "App.xcodeproj/project.pbxproj": project([app]),
      "a.swift":
        "import Tenon\nimport SwiftUI\nimport Lost\n#if canImport(Maybe)\nimport Maybe\n#endif\nimport Lost",
      "b.swift": "import Elsewhere",
    ])
    #expect(
      folder.problems(try folder.read()) == [
        "a.swift:3: the source of 'Lost' was not found, so any wiring or protocol in it is not seen"
      ])
  }

  @Test(arguments: [("import Lost", 2), ("import UIKit", 0)])
  func projectsAndPackagesThatAreGoneAreReportedIfAModuleIsMissed(source: String, count: Int) throws {
    let folder = try Folder([
      "App.xcodeproj/project.pbxproj": project([app], references: ["Sub.xcodeproj"], packages: ["Gone"]),
      "a.swift": source,
    ])
    let all = [
      "App.xcodeproj/project.pbxproj:1: 'Gone' has no Package.swift that can be read",
      "App.xcodeproj/project.pbxproj:1: 'Sub.xcodeproj' has no project.pbxproj that can be read",
    ]
    #expect(folder.problems(try folder.read()) == Array(all.prefix(count)))
  }

  @Test func aTargetWithoutSwiftIsReported() throws {
    let folder = try Folder([
      "App.xcodeproj/project.pbxproj": project([TargetText(name: "App", folders: ["Moved"])])
    ])
    #expect(
      folder.problems(try folder.read()) == [
        "App.xcodeproj/project.pbxproj:1: no Swift file of 'App' was found, so nothing was read"
      ])
  }

  @Test(arguments: [
    "", "{ objects = {}; rootObject = x; }", "(a, b)", String(repeating: "(", count: 100_000),
  ])
  func aBrokenProjectIsRefused(text: String) throws {
    let folder = try Folder(["App.xcodeproj/project.pbxproj": text])
    #expect(refusal(folder) == "'App.xcodeproj/project.pbxproj' is not a project file")
  }

  @Test func aMergeConflictIsNamed() throws {
    let folder = try Folder(["App.xcodeproj/project.pbxproj": project([app], more: "\n<<<<<<< HEAD\n")])
    #expect(
      refusal(folder) == "'App.xcodeproj/project.pbxproj' is not a project file: it holds a merge conflict")
  }

  @Test func xcodesListsServeWithAWarningIfTheProjectCannotBeRead() throws {
    let folder = try Folder(["App.xcodeproj/project.json": "", "a.swift": "import My_Kit", "k.swift": ""])
    let sources = try folder.read(target: "App") {
      $0.targetFiles = ["App": [folder.path.joined("a.swift")], "My Kit": [folder.path.joined("k.swift")]]
    }
    #expect(folder.files(sources) == ["App": ["a.swift"], "My_Kit": ["k.swift"]])
    #expect(
      folder.problems(sources) == [
        "App.xcodeproj:1: 'App.xcodeproj' has no project.pbxproj that can be read, "
          + "so build settings and local packages are not known"
      ])
  }

  @Test func aTargetThatIsUnclearIsRefusedWithTheChoices() throws {
    let folder = try Folder(["App.xcodeproj/project.pbxproj": project([app, TargetText(name: "TV")])])
    #expect(refusal(folder) == "'App.xcodeproj' has several apps; pass --target with one of: 'App', 'TV'")
    #expect(
      refusal(folder, target: "X")
        == "'App.xcodeproj' has no target 'X'; pass --target with one of: 'App', 'TV'")
  }

  @Test func theSettingsFileSuppliesWhatCannotBeFound() throws {
    let folder = try Folder([
      "App.xcodeproj/project.pbxproj": project([app]),
      "a.swift": "import Tenon\nimport P\nimport Old\nimport Ads",
      "tenon.json": """
      {"search": ["Vendor"], "ignore": ["Ads"],
       "modules": {"Old": {"paths": ["Legacy"], "swiftFlags": ["-swift-version", "5", "-DOLD"]}}}
      """,
      "Vendor/p/Package.swift": manifest(#".target(name: "P")"#), "Vendor/p/Sources/P/p.swift": "",
      "Legacy/o.swift": "",
    ])
    let sources = try folder.read()
    #expect(folder.problems(sources) == [])
    #expect(sources.inputs.map(\.name) == ["App", "P", "Old"])
    #expect(sources.inputs[2].language?.summary == "5" && sources.inputs[2].flags == ["OLD"])
    #expect(folder.files(sources)["Old"] == ["Legacy/o.swift"])
  }

  @Test(arguments: [
    ("{", "this is not JSON"), ("[]", "the file must be an object, in { }"),
    (#"{"serach": []}"#, "'serach' is not a setting of the file; use one of: search, modules, ignore"),
    (#"{"ignore": "Ads"}"#, "'ignore' must be a list of strings"),
    (#"{"search": ["Gone"]}"#, "there is no file or folder 'Gone'; mend its path in 'search'"),
    (#"{"modules": {"Old": {}}}"#, "'Old' needs \"paths\", with its folders or files"),
  ])
  func aMistakeInTheSettingsFileIsAnError(text: String, message: String) throws {
    let folder = try Folder(["App.xcodeproj/project.pbxproj": project([app]), "tenon.json": text])
    #expect(refusal(folder)?.hasPrefix("tenon.json: " + message) == true)
  }
}
