import TenonProject
import Testing

@Suite struct FindingTests {
  let app = TargetText(name: "App", files: ["a.swift"])

  func framework(_ name: String, _ file: String, settings: String = "") -> TargetText {
    TargetText(name: name, type: "framework", files: [file], settings: settings)
  }

  @Test func importsAreFollowedThroughTheProjectsTargets() throws {
    let folder = try Folder([
      "App.xcodeproj/project.pbxproj": project([
        app, framework("Kit", "k.swift"), framework("Base", "b.swift"), framework("Unused", "u.swift"),
      ]),
      "a.swift":
        "// import Unused\nimport Foundation; @testable public import Kit // why\nlet important = \"import Unused\"",
      "k.swift": "\u{FEFF}@_spi(X) import struct Base.Thing\r\nimport App", "b.swift": "", "u.swift": "",
    ])
    let sources = try folder.read()
    #expect(sources.inputs.map(\.name) == ["App", "Kit", "Base"])
    #expect(folder.problems(sources) == [])
  }

  @Test func filesAreFoundThroughGroupsAndSourceTrees() throws {
    let more = """
      outer = {isa = PBXGroup; path = Outer; sourceTree = "<group>"; children = (named, outer, ); };
      named = {isa = PBXGroup; name = Named; sourceTree = "<group>"; children = ("inner", "up", "rooted", "built"); };
      "inner" = {isa = PBXFileReference; path = "Grüße.swift"; sourceTree = "<group>"; };
      "up" = {isa = PBXFileReference; path = ../Up/u.swift; sourceTree = "<group>"; };
      "rooted" = {isa = PBXFileReference; path = r.swift; sourceTree = SOURCE_ROOT; };
      "built" = {isa = PBXFileReference; path = g.swift; sourceTree = DERIVED_FILE_DIR; };
      """
    let target = TargetText(
      name: "App",
      files: ["inner", "up", "rooted", "built", "c.m", "Debug/DebugMenu.swift", "Debug/Kept.swift"],
      settings: #"EXCLUDED_SOURCE_FILE_NAMES = "Debug/*"; INCLUDED_SOURCE_FILE_NAMES = Kept.swift;"#)
    let folder = try Folder([
      "App.xcodeproj/project.pbxproj": project([target], children: ["outer"], more: more)
    ])
    let sources = try folder.read()
    #expect(
      folder.files(sources) == ["App": ["Debug/Kept.swift", "Outer/Grüße.swift", "Up/u.swift", "r.swift"]])
    #expect(
      folder.problems(sources) == [
        "App.xcodeproj/project.pbxproj:1: 'g.swift' is placed by a build setting, and was not read"
      ])
  }

  @Test func aListedFileIsFoundWhateverItsCaseOnDisk() throws {
    let target = TargetText(name: "App", files: ["Views/State+Transition.swift"])
    let folder = try Folder([
      "App.xcodeproj/project.pbxproj": project([target]),
      "views/State+transition.swift": "import Tenon\nimport Lost",
    ])
    #expect(folder.problems(try folder.read()).contains { $0.contains(":2: the source of 'Lost'") })
  }

  @Test func aSynchronizedFolderGivesItsFilesButForItsExceptions() throws {
    let text = project(
      [TargetText(name: "App", folders: ["Code"]), TargetText(name: "Widget", type: "app-extension")],
      exceptions: [
        "Code": ["App": ["Deep/widget.swift"], "Widget": ["Deep/widget.swift", "both.swift", "gone.swift"]]
      ])
    let names = [
      "both.swift", "Deep/app.swift", "Deep/widget.swift", "Samples/s.swift", "Docs.docc/d.swift",
      "Kit/Package.swift",
      "Kit/Sources/Kit/k.swift",
    ]
    let files = Dictionary(uniqueKeysWithValues: names.map { ("Code/" + $0, "") })
    let folder = try Folder(files.merging(["App.xcodeproj/project.pbxproj": text]) { $1 })
    #expect(folder.files(try folder.read()) == ["App": ["Code/Deep/app.swift", "Code/both.swift"]])
    #expect(
      folder.files(try folder.read(target: "Widget")) == [
        "Widget": ["Code/Deep/widget.swift", "Code/both.swift"]
      ])
  }

  @Test func localPackagesAreFoundHoweverTheProjectNamesThem() throws {
    let folder = try Folder([
      "App/App.xcodeproj/project.pbxproj": project(
        [app], references: ["Dragged"], packages: ["../Added"], exceptions: ["Modules": [:]]),
      "App/a.swift": "import A\nimport D\nimport M",
      "Added/Package.swift": manifest(
        #".target(name: "A", path: "Code", exclude: ["Old"])"#, dependencies: #".package(path: "../Below")"#),
      "Added/Code/a.swift": "import B", "Added/Code/Old/o.swift": "",
      "Below/Package.swift": manifest(#".target(name: "B")"#, dependencies: #".package(path: "../Added")"#),
      "Below/Sources/b.swift": "",
      "App/Dragged/Package.swift": manifest(#".target(name: "D", sources: ["d.swift"])"#),
      "App/Dragged/Sources/D/d.swift": "", "App/Dragged/Sources/D/other.swift": "",
      "App/Modules/Deep/M/Package.swift": manifest(#".target(name: "M")"#),
      "App/Modules/Deep/M/Sources/M/m.swift": "",
    ])
    let sources = try folder.read("App/App.xcodeproj")
    #expect(
      folder.files(sources) == [
        "App": ["App/a.swift"], "A": ["Added/Code/a.swift"], "B": ["Below/Sources/b.swift"],
        "D": ["App/Dragged/Sources/D/d.swift"], "M": ["App/Modules/Deep/M/Sources/M/m.swift"],
      ])
    #expect(sources.inputs[1].flags == ["SWIFT_PACKAGE", "DEBUG"])
    #expect(
      try folder.read("App/App.xcodeproj", configuration: .named("Release")).inputs[1].flags == [
        "SWIFT_PACKAGE"
      ])
  }

  @Test(arguments: ["App/App.xcodeproj", "All.xcworkspace"])
  func siblingsAndSubprojectsAreFound(start: String) throws {
    let folder = try Folder([
      "All.xcworkspace/contents.xcworkspacedata": """
      <?xml version="1.0" encoding="UTF-8"?>
      <Workspace version = "1.0">
        <Group location = "group:R&amp;D" name = "location"><FileRef location = "group:Kit/Kit.xcodeproj"></FileRef></Group>
        <FileRef location = "group:App/App.xcodeproj"/>
        <FileRef location = "container:Package"></FileRef>
      </Workspace>
      """,
      "Other.xcworkspace/contents.xcworkspacedata":
        #"<Workspace><FileRef location = "group:Far.xcodeproj"/></Workspace>"#,
      "Far.xcodeproj/project.pbxproj": project([framework("Far", "f.swift")]),
      "App/App.xcodeproj/project.pbxproj": project([app], references: ["Sub/Sub.xcodeproj"]),
      "App/a.swift": "import Kit\nimport Sub\nimport P\nimport Far",
      "App/Sub/Sub.xcodeproj/project.pbxproj": project([framework("Sub", "s.swift")]),
      "R&D/Kit/Kit.xcodeproj/project.pbxproj": project([framework("Kit", "k.swift")]),
      "Package/Package.swift": manifest(#".target(name: "P")"#), "Package/Sources/P/p.swift": "",
    ])
    #expect(
      folder.files(try folder.read(start)) == [
        "App": ["App/a.swift"], "Kit": ["R&D/Kit/k.swift"], "Sub": ["App/Sub/s.swift"],
        "P": ["Package/Sources/P/p.swift"],
      ])
  }

  @Test func ofTargetsWithOneModuleTheDependencyOrTheOneForThatSystemIsRead() throws {
    let targets = [
      TargetText(name: "TV", files: ["a.swift"], settings: "SDKROOT = appletvos;"),
      TargetText(name: "Odd", files: ["a.swift"], dependencies: ["Kit tvOS"]),
      framework("Kit iOS", "ios.swift", settings: "PRODUCT_NAME = Kit; SDKROOT = iphoneos;"),
      framework("Kit tvOS", "tv.swift", settings: "PRODUCT_NAME = Kit; SDKROOT = appletvos;"),
    ]
    let folder = try Folder(["App.xcodeproj/project.pbxproj": project(targets), "a.swift": "import Kit"])
    #expect(folder.files(try folder.read(target: "TV"))["Kit"] == ["tv.swift"])
    #expect(folder.files(try folder.read(target: "Odd"))["Kit"] == ["tv.swift"])
  }

  @Test func fetchedPackagesAreReadWhereTheyAreCheckedOut() throws {
    let folder = try Folder([
      "App.xcodeproj/project.pbxproj": project([app]), "a.swift": "import Tenon\nimport Team\nimport Binary",
      "checkouts/team/Package.swift": manifest(
        #".target(name: "Team"), .binaryTarget(name: "Binary", url: "x")"#),
      "checkouts/team/Sources/Team/t.swift": "",
    ])
    let sources = try folder.read { $0.checkouts = [folder.path.joined("checkouts")] }
    #expect(folder.files(sources)["Team"] == ["checkouts/team/Sources/Team/t.swift"])
    #expect(folder.problems(sources) == [])
  }

  @Test(arguments: [
    ("", ["Metrics"]), (", traits: []", []), (#", traits: ["Logs"]"#, ["Logs"]),
    (#", traits: [.defaults, .trait(name: "Logs")]"#, ["Logs", "Metrics"]),
    (#", traits: [.trait(name: "Logs", condition: .when(traits: ["Off"]))]"#, []),
  ])
  func aPackageHasTheTraitsThatAreAskedOfIt(request: String, traits: [String]) throws {
    let folder = try Folder([
      "App.xcodeproj/project.pbxproj": project([app], packages: ["Top"]), "a.swift": "import Kit",
      "Top/Package.swift": manifest(
        #".target(name: "Top")"#, dependencies: #".package(path: "../Kit"\#(request))"#),
      "Kit/Package.swift":
        #"let package = Package(traits: ["Logs", "Metrics", .default(enabledTraits: ["Metrics"])], targets: [.target(name: "Kit")])"#,
    ])
    #expect(try folder.read().inputs[1].flags == traits + ["SWIFT_PACKAGE", "DEBUG"])
  }

  @Test func xcodesOwnListOfFilesIsPreferred() throws {
    let folder = try Folder(["App.xcodeproj/project.pbxproj": project([app]), "x.swift": ""])
    let sources = try folder.read { $0.targetFiles = ["App": [folder.path.joined("x.swift")]] }
    #expect(folder.files(sources) == ["App": ["x.swift"]])
    #expect(sources.target.language?.summary == "5")
  }

  @Test func everythingThatWasReadOrSoughtIsWatched() throws {
    let folder = try Folder([
      "App.xcodeproj/project.pbxproj": project([app], configurationFile: "A.xcconfig", packages: ["P"]),
      "a.swift": "import P", "A.xcconfig": "#include? \"Local.xcconfig\"",
      "P/Package.swift": manifest(#".target(name: "P")"#), "P/Sources/P/p.swift": "",
    ])
    #expect(
      try folder.read().watched.map { folder.shortened($0.text) } == [
        "A.xcconfig", "App.xcodeproj/project.pbxproj", "App.xcodeproj/project.xcproj", "Local.xcconfig",
        "P/Package.swift", "P/Sources/P",
        "a.swift",
        "tenon.json",
      ])
  }
}
