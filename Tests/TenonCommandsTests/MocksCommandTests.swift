import Foundation
import Testing

@Suite struct MocksCommandTests {
  let project: Project
  var output: String { project.folder + "/Tests/AppTests/Mocks.swift" }

  init() throws {
    project = try Project([
      "Package.swift": """
      let package = Package(targets: [.target(name: "App", swiftSettings: [.defaultIsolation(MainActor.self)])])
      """,
      "Sources/App/App.swift":
        "protocol Store { func save() }\nprotocol Clock {}\nprivate protocol Secret {}",
      "Tests/AppTests/Tests.swift": "@testable import App\nlet store = MockStore()",
    ])
  }

  @Test func onlyNamedMocksAreWrittenWithTheManifestsIsolation() throws {
    #expect(tenon("mocks", project.folder, "--output", output).code == 0)
    let text = try project.read("Tests/AppTests/Mocks.swift")
    #expect(text.contains("@MainActor func save()") && !text.contains("MockClock"))
  }

  @Test func allMocksEverythingAndWarnsOfWhatIsPrivate() {
    let result = tenon("mocks", project.folder + "/Sources", "--all")
    #expect(result.code == 0 && result.output.contains("class MockClock"))
    #expect(result.error.contains("App.swift:3:18: warning: cannot mock 'Secret'"))
  }

  @Test func publicMakesEveryMockPublic() {
    let result = tenon("mocks", project.folder, "--public", "--target", "AppTests")
    #expect(result.output.contains("public nonisolated final class MockStore"))
  }

  @Test func onlyOneGeneratedFileOfATargetCallsTheTestFrameworks() throws {
    let names = ["Tests/AppTests/Mocks.swift", "Tests/AppTests/More.swift"]
    for name in names + names {
      #expect(tenon("mocks", project.folder, "--output", project.folder + "/" + name).code == 0)
    }
    #expect(try names.map { try project.read($0).contains("XCTFail") } == [true, false])
  }

  @Test func sourceIsNeverOverwritten() throws {
    let before = try project.read("Sources/App/App.swift")
    #expect(tenon("mocks", project.folder, "--output", project.folder + "/Sources/App/App.swift").code == 2)
    #expect(try project.read("Sources/App/App.swift") == before)
  }

  @Test func theOrderOfFilesChangesNothing() throws {
    let fixtures = URL(filePath: #filePath).deletingLastPathComponent().appending(path: "../MockFixtures")
      .standardized
    let shapes = try FileManager.default.contentsOfDirectory(atPath: fixtures.path + "/Shapes").sorted()
    let results = try [shapes, shapes.reversed()].map { names in
      let list = project.folder + "/list"
      try names.map { fixtures.path + "/Shapes/" + $0 }.joined(separator: "\n")
        .write(toFile: list, atomically: true, encoding: .utf8)
      return tenon(
        "mocks", "--all", "--target", "Mocks", "--module", "MockFixtureBase", fixtures.path + "/Base",
        "--module", "MockFixtures", "@" + list)
    }
    #expect(results.map(\.code) == [0, 0] && results[0].output.contains("actor MockMailbox"))
    #expect(results[0].output == results[1].output)
  }
}

@Suite struct XcodeFolderTests {
  let files = [
    "My App/Store.swift": "import Kit\nprotocol Store { func load() -> Item }",
    "Kit/Kit/Item.swift": "public struct Item { let id: Int }",
    "My AppTests/T.swift": "@testable import My_App\nlet store = MockStore()",
  ]

  @Test func aFolderThatIsImportedIsAModule() throws {
    let project = try Project(files)
    let result = tenon("mocks", project.folder, "--main-actor", "My_App")
    #expect(result.code == 0 && result.error.isEmpty && result.output.contains("@testable import My_App"))
    #expect(
      result.output.contains("@MainActor func load() -> Kit.Item") && !result.output.contains("Item(id:"))
  }

  @Test func aFolderWithAnotherNameTakesTheTestsImport() throws {
    let project = try Project([
      "Code/Store.swift": "protocol Store {}",
      "Checks/T.swift": "@testable import Shop\nlet store = MockStore()",
    ])
    #expect(tenon("mocks", project.folder).output.contains("@testable import Shop"))
  }

  @Test func mocksThatGoIntoTheAppDoNotImportIt() throws {
    let project = try Project(files.merging(["My App/Preview.swift": "let store = MockStore()"]) { $1 })
    #expect(tenon("mocks", project.folder, "--output", project.folder + "/My App/Mocks.swift").code == 0)
    #expect(try !project.read("My App/Mocks.swift").contains("import My_App"))
  }

  @Test func aModuleThatNothingNamesGetsAWarning() throws {
    let project = try Project(files)
    let result = tenon(
      "mocks", "--all", project.folder + "/My App", "--output", project.folder + "/My AppTests/M.swift")
    #expect(result.code == 0 && result.error.contains("put --module NAME before the app's"))
  }
}
