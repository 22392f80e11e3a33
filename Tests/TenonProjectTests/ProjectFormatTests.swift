import Foundation
import TenonProject
import Testing

/// A `project.xcproj` with every form that the reader follows.
let fileTreeProject = """
  {
    "configurations": [ "Release", { "name": "Debug", "file": "Settings/Base.xcconfig" } ], // a comment
    "packages": [ { "kind": "local", "path": "Kit", "traits": [ "Logs" ] }, { "kind": "remote", "repository": "x.git" } ],
    "files": [
      { "kind": "group", "name": "Settings", "path": "Config", "children": [ { "path": "Base.xcconfig" } ] },
      { "kind": "group", "path": "Listed", "children": [
        { "path": "plain.swift", "target-membership": [ "App/compile-sources", "UI/Kit/resources" ] },
        { "path": "<PROJECT>/rooted.swift", "target-membership": [ { "build-phase": "id:P1" } ] },
        { "path": "mac.swift", "target-membership": [ { "build-phase": "App/compile-sources", "platforms": [ "macos" ] } ] },
        { "path": "ui.swift", "target-membership": [ { "build-phase": [ { "name": "UI/Kit" }, "compile-sources" ] } ] },
        { "path": "copied.swift", "target-membership": [ "App/resources" ] },
        { "path": "<PRODUCTS>/made.swift", "target-membership": [ "App/compile-sources" ] },
      ] },
      { "kind": "folder", "id": "F1", "path": "Code", "target-membership": [ "App" ], "opaque-folders": [ "Samples" ],
        "membership-exceptions": [
          { "target": "App", "exclusions": [ "ui.swift" ], "platforms": { "phone.swift": [ "ios" ] } },
          { "target": "UI/Kit", "inclusions": [ "ui.swift" ] },
        ] },
    ],
    "targets": [
      { "name": "App", "product-type": "application", "dependencies": [ "UI/Kit" ],
        "build-phases": [ { "kind": "compile-sources", "id": "P1" }, "resources" ],
        "specialized-configurations": [ { "name": "Debug", "file": { "anchor": "id:F1", "relative-path": "App.xcconfig" } } ],
        "build-settings": { "OTHER_SWIFT_FLAGS[config=Debug]": [ "$(inherited)", "-DTARGET" ] } },
      { "name": "UI/Kit", "product-type": "framework", "build-settings": { "SWIFT_VERSION": "6.0" } },
      { "name": "Lint", "kind": "aggregate" },
    ],
    "build-settings": { "SDKROOT": "auto", "SUPPORTED_PLATFORMS": "iphoneos iphonesimulator macosx" },
  }
  """

@Suite struct ProjectFormatTests {
  func tree() throws -> Folder {
    try Folder([
      "App.xcodeproj/project.xcproj": fileTreeProject,
      "Config/Base.xcconfig": "OTHER_SWIFT_FLAGS = -DBASE",
      "Code/App.xcconfig": "OTHER_SWIFT_FLAGS = $(inherited) -DAPP",
      "Code/app.swift": "import UI_Kit\nimport Kit", "Code/phone.swift": "", "Code/ui.swift": "",
      "Code/Samples/s.swift": "", "Kit/Sources/Kit/k.swift": "",
      "Kit/Package.swift": #"let package = Package(traits: ["Logs"], targets: [.target(name: "Kit")])"#,
    ])
  }

  @Test func aFileTreeGivesEachTargetItsFiles() throws {
    let folder = try tree()
    let sources = try folder.read(system: "iOS")
    #expect(
      folder.files(sources) == [
        "App": ["Code/app.swift", "Code/phone.swift", "Listed/plain.swift", "rooted.swift"],
        "UI_Kit": ["Code/ui.swift", "Listed/ui.swift"], "Kit": ["Kit/Sources/Kit/k.swift"],
      ])
    #expect(
      folder.files(try folder.read(system: "macOS"))["App"] == [
        "Code/app.swift", "Listed/mac.swift", "Listed/plain.swift", "rooted.swift",
      ])
    #expect(
      folder.problems(sources) == [
        "App.xcodeproj/project.xcproj:1: '<PRODUCTS>/made.swift' is placed by a build setting, and was not read"
      ])
  }

  @Test func aFileTreeGivesEachTargetItsSettings() throws {
    let folder = try tree()
    let debug = try folder.read().inputs
    #expect(
      debug.map(\.flags) == [["BASE", "APP", "TARGET"], ["BASE"], ["Logs", "SWIFT_PACKAGE", "DEBUG"]])
    #expect(debug.map(\.language?.summary) == ["5", "6", "6"])
    #expect(try folder.read(configuration: .named("Release")).target.flags == [])
  }

  @Test func aTableOfObjectsMayBeJSONOrXML() throws {
    let text = project([TargetText(name: "App", files: ["a.swift"], settings: "SWIFT_VERSION = 6;")])
    let list = try PropertyListSerialization.propertyList(from: Data(text.utf8), format: nil)
    let json = String(decoding: try JSONSerialization.data(withJSONObject: list), as: UTF8.self)
    let xml = try PropertyListSerialization.data(fromPropertyList: list, format: .xml, options: 0)
    for form in [json, json.replacing("\"6\"", with: "6"), String(decoding: xml, as: UTF8.self)] {
      let folder = try Folder(["App.xcodeproj/project.pbxproj": form])
      let sources = try folder.read()
      #expect(folder.files(sources) == ["App": ["a.swift"]] && sources.target.language?.summary == "6")
    }
  }

  @Test func eachPlatformOfATableHasItsOwnFiles() throws {
    let settings = """
      SUPPORTED_PLATFORMS = "iphoneos macosx"; SUPPORTS_MACCATALYST = YES;
      "EXCLUDED_SOURCE_FILE_NAMES[sdk=macosx*]" = touch.swift;
      """
    let text = project(
      [
        TargetText(
          name: "App", files: ["phone.swift", "desk.swift", "touch.swift"], folders: ["Code"],
          settings: settings)
      ],
      exceptions: ["Code": ["App": []]]
    )
    .replacing("fileRef = \"phone.swift\";", with: "fileRef = \"phone.swift\"; platformFilter = ios;")
    .replacing(
      "fileRef = \"desk.swift\";", with: "fileRef = \"desk.swift\"; platformFilters = (macos, maccatalyst);"
    )
    .replacing(
      "membershipExceptions", with: "platformFiltersByRelativePath = {Mac = (macos);}; membershipExceptions")
    let folder = try Folder(["App.xcodeproj/project.pbxproj": text, "Code/Mac/menu.swift": ""])
    let builds = try folder.read().builds
    #expect(builds.map(\.platform?.name) == ["iOS", "macOS", "macCatalyst"])
    #expect(
      builds.map { $0.inputs[0].paths.map(folder.shortened) } == [
        ["phone.swift", "touch.swift"], ["Code/Mac/menu.swift", "desk.swift"], ["desk.swift"],
      ])
  }

  @Test func platformsThatCompileTheSameAreReadOnce() throws {
    let target = TargetText(
      name: "App", files: ["a.swift"], settings: "SUPPORTED_PLATFORMS = \"iphoneos macosx\";")
    #expect(
      try Folder(["App.xcodeproj/project.pbxproj": project([target])]).read().builds.map(\.platform) == [nil])
  }
}
