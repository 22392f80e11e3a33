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
      "App.xcodeproj/project.pbxproj:1: 'Gone' has no Package.swift",
      "App.xcodeproj/project.pbxproj:1: 'Sub.xcodeproj' has no project.pbxproj or project.xcproj",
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
    ("App.xcodeproj/project.pbxproj", "{ objects = {}; rootObject = x; }", "1: this is not a project file"),
    ("App.xcodeproj/project.pbxproj", "(a, b)", "1: this is not a project file"),
    (
      "App.xcodeproj/project.pbxproj", String(repeating: "(", count: 100_000),
      "1: this is not a property list"
    ),
    ("App.xcodeproj/project.pbxproj", "// a\n{\n a = (x y);\n}", "3: this is not a property list"),
    ("App.xcodeproj/project.pbxproj", "{\n a = b;\n<<<<<<< HEAD\n}", "3: this file holds a merge conflict"),
    ("App.xcodeproj/project.pbxproj", "{\n\"a\": [1,\n 2 3]\n}", "3: this is not JSON"),
    ("App.xcodeproj/project.pbxproj", "{\0 \0}\0", "1: this file cannot be read: it is not UTF-8 text"),
    ("App.xcodeproj/project.pbxproj/x", "", "1: this file cannot be read: it is not a regular file"),
    ("App.xcodeproj/project.xcproj", "{ /* é\n */ a: 'b', // c\n d: [1,],\n e 2\n}", "4: this is not JSON"),
    ("App.xcodeproj/project.xcproj", "{}", "1: this is not a project file"),
    ("tenon.json", "{\n\"ignore\": [\"A\"\n\n\"B\"]}", "4: this is not JSON"),
  ])
  func aBrokenFileIsRefusedWithItsLineAndCause(name: String, text: String, expected: String) throws {
    let message = try #require(refusal(Folder([name: text])))
    #expect(message.hasPrefix("\(name.replacing("/x", with: "")):\(expected)"))
  }

  @Test func aWorkspacesBrokenProjectIsNamedWhetherOrNotItHasTheTarget() throws {
    let folder = try Folder([
      "All.xcworkspace/contents.xcworkspacedata":
        #"<Workspace><FileRef location="group:App.xcodeproj"/><FileRef location="group:Café.xcodeproj"/></Workspace>"#,
      "App.xcodeproj/project.pbxproj": project([app]), "Café.xcodeproj/project.xcproj": "{\n]",
    ])
    #expect(
      folder.problems(try folder.read("All.xcworkspace")) == [
        "Café.xcodeproj/project.xcproj:2: this is not JSON: it has a syntax error"
      ])
    let error = #expect(throws: ProjectError.self) { try folder.read("All.xcworkspace", target: "Café") }
    #expect(error?.description.contains("project.xcproj:2:1: note: this is not JSON") == true)
  }

  @Test func aBrokenWorkspaceIsReportedIfAModuleIsMissed() throws {
    let folder = try Folder([
      "App.xcodeproj/project.pbxproj": project([app]), "a.swift": "import Lost",
      "All.xcworkspace/contents.xcworkspacedata": "<Workspace>\n<Group>\n</Workspace>",
    ])
    #expect(
      folder.problems(try folder.read()) == [
        "All.xcworkspace/contents.xcworkspacedata:3: this is not a workspace's XML: it has a syntax error"
      ])
  }

  @Test func xcodesListsServeWithAWarningIfTheProjectCannotBeRead() throws {
    let folder = try Folder(["App.xcodeproj/project.json": "", "a.swift": "import My_Kit", "k.swift": ""])
    let sources = try folder.read(target: "App") {
      $0.targetFiles = ["App": [folder.path.joined("a.swift")], "My Kit": [folder.path.joined("k.swift")]]
    }
    #expect(folder.files(sources) == ["App": ["a.swift"], "My_Kit": ["k.swift"]])
    #expect(
      folder.problems(sources) == [
        "App.xcodeproj:1: 'App.xcodeproj' has no project.pbxproj or project.xcproj, "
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
    ("[]", "the file must be an object, in { }"),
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
