import Foundation
import TenonProject
import TenonSource
import Testing

@testable import TenonCommands

/// The commands on Examples/Notes, whose app has a local package, a configuration file and a test target.
@Suite struct XcodeProjectTests {
  let notes = FilePath(#filePath).joined("../../../Examples/Notes")
  var project: String { notes.joined("Notes.xcodeproj").text }

  func selection(_ words: String...) throws -> SourceBuild {
    let arguments = try Arguments(words, options: SourceSelection.options)
    return try withDeepStack { Result { try SourceSelection(arguments).builds[0] } }.get()
  }

  @Test(arguments: ["Debug", "Release"]) func theAppIsCheckedWithItsPackage(configuration: String) {
    let result = tenon("check", project, "--strict", "--configuration", configuration)
    #expect(
      result.code == 0 && result.output.contains("4 registrations checked in 1 container, 0 not checked"))
  }

  @Test func theGraphFollowsTheConfiguration() {
    #expect(tenon("graph", project).output.contains("SampleNoteStore"))
    #expect(
      tenon("graph", project, "--configuration", "Release").output.contains("MemoryNoteStore"))
    #expect(tenon("why", "NoteStore", project).output.contains("NotesModel"))
  }

  @Test func mocksTakeEachModulesIsolation() {
    let result = tenon("mocks", project, "--target", "NotesTests")
    #expect(result.code == 0 && result.error == "")
    #expect(result.output.contains("MockNoteStore") && result.output.contains("MockAlerts"))
    #expect(
      result.output.contains("@MainActor func show(") && !result.output.contains("@MainActor func titles("))
  }

  @Test func theSystemAndDebugComeFromTheProject() throws {
    let release = try selection(project, "--configuration", "Release", "--undecided-flags")
    #expect(release.conditions.operatingSystem == "iOS" && release.conditions.unsetFlags == ["DEBUG"])
    let any = try selection(project, "--undecided-flags")
    #expect(any.conditions.unsetFlags == [] && !any.inputs.flatMap(\.flags).contains("DEBUG"))
  }

  @Test func bareFoldersTakeTheSettingsOfTheProjectBesideThem() throws {
    let inputs = try selection(notes.joined("Notes").text, project).inputs
    let language = try #require(inputs.first { $0.name == "Main" }?.language)
    #expect(language.isSwift5 && language.isMainActorByDefault)
    #expect(!inputs.contains { $0.name == "Notes" && !$0.paths.isEmpty })
  }

  @Test func anUnknownConfigurationIsRefused() {
    let result = tenon("check", project, "--configuration", "Beta")
    #expect(
      result.code == 2
        && result.error.contains("'Beta' is not a configuration of this project; use one of: Debug, Release"))
  }

  @Test func seeingTooLittleWarnsAndFailsAStrictCheck() throws {
    let text = try String(contentsOfFile: project + "/project.pbxproj", encoding: .utf8)
    let copy = try Project([
      "Notes.xcodeproj/project.pbxproj": text, "Notes.xcconfig": "",
      "Notes/a.swift": "import NotesKit\nimport Tenon",
    ])
    let result = tenon("check", copy.folder + "/Notes.xcodeproj")
    #expect(
      result.code == 0
        && result.output.contains("a.swift:1:1: warning: the source of 'NotesKit' was not found"))
    #expect(tenon("check", copy.folder + "/Notes.xcodeproj", "--strict").code == 1)
  }

  @Test(arguments: [
    ("debug", true), ("Debug-linux", true), ("Release-linux", false), ("Release", false), ("Beta", nil),
  ])
  func aPluginsToolKnowsDebugFromItsFolder(folder: String, expected: Bool?) {
    #expect(PluginFolder(path: notes, configuration: folder).isDebug == expected)
  }

  @Test func aProjectAmongOtherPathsIsNeverDroppedQuietly() throws {
    let extra = try Project(["a.swift": "struct A {}"])
    let result = tenon("check", project, extra.folder)
    #expect(result.output.contains("warning: this project was not read"))
    #expect(tenon("check", project, extra.folder, "--strict").code == 1)
    for command in ["graph", "mocks"] {
      #expect(tenon(command, project, notes.joined("Notes").text).error.contains("this project was not read"))
    }
    #expect(
      tenon("check", project, extra.folder, "--configuration", "Debug").output.contains("4 registrations"))
    #expect(!tenon("check", project, notes.text).output.contains("this project was not read"))
  }

  @Test func aConditionThatOnlySomePlatformsSetIsUndecided() throws {
    let text = try String(contentsOfFile: project + "/project.pbxproj", encoding: .utf8)
    let copy = try Project([
      "Notes.xcodeproj/project.pbxproj": text.replacing("SDKROOT = iphoneos;", with: "SDKROOT = auto;"),
      "Notes.xcconfig": "SUPPORTED_PLATFORMS = iphoneos macosx\nOTHER_SWIFT_FLAGS[sdk=iphone*] = -DPHONE",
      "Notes/a.swift": "#if PHONE\nstruct A {}\n#endif",
    ])
    let source = try selection(copy.folder + "/Notes")
    let truth = withDeepStack { try? source.makeIndex().files.first?.declarations.first?.isActive }
    #expect(truth == .depends(on: "PHONE"))
  }
}
