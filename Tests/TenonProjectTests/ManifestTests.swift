import TenonProject
import TenonSource
import Testing

@Suite struct ManifestTests {
  func read(_ text: String, files: [String: String] = [:]) throws -> PackageManifest {
    let folder = try Folder(files.merging(["Package.swift": text]) { $1 })
    return try withDeepStack {
      Result { try PackageManifest(at: folder.path.joined("Package.swift"), host: "macOS", reading: .init()) }
    }.get()
  }

  func languages(_ text: String, files: [String: String] = [:]) throws -> [String: String] {
    Dictionary(
      uniqueKeysWithValues: try read(text, files: files).modules().map {
        ($0.name, $0.language?.summary ?? "")
      }
    )
  }

  @Test(arguments: [
    ("// swift-tools-version:5.9", "", "", "5"),
    ("// swift-tools-version: 6.0", "", "", "6"),
    ("// swift-tools-version: 6.2", "", ", swiftLanguageModes: [.v5]", "5"),
    ("// swift-tools-version: 5.10", "", ", swiftLanguageVersions: [.v5, .version(\"6\")]", "6"),
    ("// swift-tools-version: 6.2", ".swiftLanguageMode(.v5)", "", "5"),
    ("// swift-tools-version: 6.2", ".swiftLanguageMode(.v6)", ", swiftLanguageModes: [.v5]", "6"),
    ("// swift-tools-version: 5.9", ".enableExperimentalFeature(\"StrictConcurrency\")", "", "5 complete"),
    ("// swift-tools-version: 5.9", ".enableExperimentalFeature(\"StrictConcurrency=targeted\")", "", "5"),
    ("// swift-tools-version: 5.9", ".unsafeFlags([\"-strict-concurrency=complete\"])", "", "5 complete"),
    (
      "// swift-tools-version: 6.2", ".unsafeFlags([\"-default-isolation\", \"MainActor\"])", "",
      "6 MainActor"
    ),
    ("// swift-tools-version: 6.2", ".defaultIsolation(MainActor.self)", "", "6 MainActor"),
    ("// swift-tools-version: 6.2", ".defaultIsolation(nil)", "", "6"),
    ("// swift-tools-version: 6.2", ".enableUpcomingFeature(\"ExistentialAny\")", "", "6 ExistentialAny"),
  ])
  func aTargetsLanguageComesFromItsSettingsThenThePackageThenTheToolsVersion(
    header: String, settings: String, modes: String, expected: String
  ) throws {
    let text =
      "\(header)\nlet package = Package(targets: [.target(name: \"A\", swiftSettings: [\(settings)])]\(modes))"
    #expect(try languages(text) == ["A": expected])
  }

  @Test func settingsAreFollowedThroughVariablesAndLoops() throws {
    let text = """
      let ui: [SwiftSetting] = [.defaultIsolation(MainActor.self)]
      let package = Package(name: "App", targets: [
        .target(name: "App-UI", dependencies: [.target(name: "Core")], swiftSettings: ui + []),
        .target(name: "Core"),  // .defaultIsolation(MainActor.self)
        .testTarget(name: "Tests", dependencies: [.target(name: "App-UI")]),
      ])
      for target in package.targets {
        target.swiftSettings = (target.swiftSettings ?? []) + [.enableUpcomingFeature("A")]
      }
      for target in package.targets where target.type != .test && target.name != "Core" {
        var settings = target.swiftSettings ?? []
        settings.append(contentsOf: ["B", "C"].map { .enableUpcomingFeature($0) })
        target.swiftSettings = settings
      }
      package.targets.filter(\\.isTest).forEach { $0.swiftSettings?.append(.swiftLanguageMode(.v5)) }
      """
    #expect(try languages(text) == ["App_UI": "6 MainActor A B C", "Core": "6 A", "Tests": "5 A"])
  }

  @Test func targetsAreFollowedThroughHelpersAndEnums() throws {
    let text = """
      enum Module: String, CaseIterable {
        case home = "Home", Model
        var settings: [SwiftSetting] {
          switch self {
          case .home: return .screens
          default: return []
          }
        }
      }
      extension [SwiftSetting] { static let screens: Self = [.defaultIsolation(MainActor.self)] }
      extension Target {
        static func target(name: String, old: Bool = false) -> Target {
          .target(name: "\\(name)Kit", swiftSettings: old ? [.swiftLanguageMode(.v5)] : nil)
        }
      }
      func module(_ module: Module) -> Target { .executableTarget(name: module.rawValue, swiftSettings: module.settings) }
      let package = Package(targets: Module.allCases.map(module) + [.target(name: "Old", old: true)])
      package.targets += [Target.target(name: "New")]
      """
    #expect(try languages(text) == ["Home": "6 MainActor", "Model": "6", "OldKit": "5", "NewKit": "6"])
  }

  @Test func conditionsAreDecidedForTheHostWithNoEnvironment() throws {
    let text = """
      let package = Package(targets: [])
      #if os(Linux)
        package.targets.append(.target(name: "Linux"))
      #elseif compiler(<6)
        package.targets.append(.target(name: "Old"))
      #else
        package.targets.append(.target(name: "Mac"))
      #endif
      if Context.environment["CI"] != nil { package.targets.append(.target(name: "CI")) }
      if let _ = ProcessInfo.processInfo.environment["X"] {} else { package.targets.append(.target(name: "Usual")) }
      """
    #expect(try languages(text).keys.sorted() == ["Mac", "Usual"])
  }

  @Test func aConditionalDefineFollowsTheBuild() throws {
    let settings = """
      .define("A"), .unsafeFlags(["-DC", "-Xcc", "-DD"]), .define("CHATTY", .when(configuration: .debug)),
      .define("PHONE", .when(platforms: [.iOS, .tvOS])), .define("BOTH", .when(platforms: [.linux], configuration: .release)),
      .defaultIsolation(MainActor.self, .when(platforms: [.iOS]))
      """
    let package = try read(manifest(".target(name: \"T\", swiftSettings: [\(settings)])"))
    let unknown = package.modules()[0]
    #expect(
      unknown.flags == ["A", "C", "SWIFT_PACKAGE"] && unknown.undecidedFlags == ["CHATTY", "PHONE", "BOTH"])
    let phone = package.modules(isDebug: true)[0].built(forSystem: "iOS")
    #expect(
      phone.flags == ["A", "C", "CHATTY", "PHONE", "SWIFT_PACKAGE", "DEBUG"] && phone.undecidedFlags == [])
    let server = package.modules(isDebug: false)[0].built(forSystem: "Linux")
    #expect(server.flags == ["A", "C", "BOTH", "SWIFT_PACKAGE"])
    #expect(phone.language?.summary == "6 MainActor" && server.language?.summary == "6")
  }

  @Test func defaultTraitsAndThoseThatTheyTurnOnAreConditions() throws {
    let text = """
      let package = Package(
        traits: ["Plain", "Off", .trait(name: "Metrics", enabledTraits: ["Plain"]), .default(enabledTraits: ["Metrics"])],
        targets: [
          .target(name: "T", swiftSettings: [.define("ON", .when(traits: ["Plain"])), .define("NO", .when(traits: ["Off"]))])
        ])
      """
    let module = try read(text).modules()[0]
    #expect(module.flags == ["ON", "Metrics", "Plain", "SWIFT_PACKAGE"] && module.undecidedFlags == [])
  }

  @Test func aSyntaxErrorAndARunawayLoopAreReported() throws {
    #expect(try read("let a = 1\n\nlet package = Package(name: ]\n").problems.map(\.place.line) == [3])
    let loop =
      "var a = [1, 2]\nfor _ in a { for _ in a { for _ in a { a += a; for _ in a { for _ in a { a += [1] } } } } }"
    #expect(
      try read(loop).problems.map(\.message) == ["this manifest runs for too long to be read to its end"])
  }

  @Test func whatCannotBeFollowedFallsBackOnFoldersAndTheManifestsWords() throws {
    let text = """
      let names = try FileManager.default.contentsOfDirectory(atPath: "Sources")
      let package = Package(targets: [.target(name: "Plain")] + names.map {
        .target(name: $0, swiftSettings: [.defaultIsolation(MainActor.self)])
      })
      """
    let files = ["Sources/Plain/a.swift": "", "Sources/Found/a.swift": ""]
    #expect(try languages(text, files: files) == ["Plain": "6", "Found": "6 MainActor"])
  }

  @Test(arguments: [
    ("[.unsafeFlags([\"-I\", found])]", "6"), ("[.define(found)]", "6"),
    ("found.map { [.unsafeFlags([\"-I\", $0])] } ?? []", "6"),
    ("[.enableUpcomingFeature(found)]", "6 InferIsolatedConformances"),
    ("[.defaultIsolation(found)]", "6 MainActor"),
    ("found", "6 MainActor InferIsolatedConformances"),
  ])
  func aSettingThatCannotBeFollowedTakesOnlyItsOwnKindFromOtherTargets(settings: String, language: String)
    throws
  {
    let text = """
      let found = FileManager.default.contents(atPath: "settings")
      let ui: [SwiftSetting] = [.defaultIsolation(MainActor.self), .enableUpcomingFeature("InferIsolatedConformances")]
      let package = Package(targets: [.target(name: "UI", swiftSettings: ui), .target(name: "T", swiftSettings: \(settings))])
      """
    #expect(try languages(text)["T"] == language)
  }

  @Test func availabilityMacrosAreKnownOnlyToTargetsThatMayDefineThem() throws {
    let text = #"""
      let macros = [0, 1].map { SwiftSetting.enableExperimentalFeature("AvailabilityMacro=Kit 2.\($0):iOS 18") }
      let package = Package(targets: [.target(name: "Core"), .testTarget(name: "Tests", swiftSettings: macros)])
      """#
    #expect(try read(text).availabilityMacroWords.mapValues { $0.contains("Kit") } == ["Tests": true])
  }

  @Test func aManifestForThisToolchainTakesThePlaceOfAnOlderOne() throws {
    let old = "// swift-tools-version: 5.9\nlet package = Package(targets: [.target(name: \"A\")])"
    let new = manifest(".target(name: \"A\")")
    #expect(try languages(old, files: ["Package@swift-6.0.swift": new]) == ["A": "6"])
    #expect(try languages(old, files: ["Package@swift-9.0.swift": new]) == ["A": "5"])
    #expect(try languages(new, files: ["Package@swift-5.9.swift": old]) == ["A": "6"])
  }

  @Test(
    .timeLimit(.minutes(5)),
    arguments: [
      "func f() -> [Target] { f() + f() }\nlet package = Package(targets: f())",
      "enum E { static let a = b; static let b = a }\nlet package = Package(targets: E.a)",
      "var a = [1, 2]\nfor _ in a { for _ in a { for _ in a { a += a; for _ in a { for _ in a { a = a + a } } } } }",
      "let package = Package(targets: [.target(name: ", "",
    ])
  func aManifestThatNeverEndsOrIsBrokenStillGivesItsFolders(text: String) throws {
    #expect(try languages(text, files: ["Sources/A/a.swift": ""]) == ["A": "6"])
  }
}
