import TenonProject
import Testing

@Suite struct BuildSettingsTests {
  func read(
    _ settings: String, debug: String = "", project shared: String = "", files: [String: String] = [:],
    configuration: ConfigurationChoice = .usual
  ) throws -> (module: ProjectModule, problems: [String]) {
    let target = TargetText(
      name: "My App", files: ["a.swift"], settings: settings, debugSettings: debug,
      configurationFile: files["Target.xcconfig"].map { _ in "Target.xcconfig" })
    let text = project(
      [target], settings: shared, configurationFile: files["Project.xcconfig"].map { _ in "Project.xcconfig" }
    )
    let folder = try Folder(files.merging(["App.xcodeproj/project.pbxproj": text, "a.swift": ""]) { $1 })
    let sources = try folder.read(configuration: configuration)
    return (sources.target, folder.problems(sources))
  }

  @Test(arguments: [
    ("SWIFT_VERSION = 5.0;", "5"),
    ("SWIFT_VERSION = 6.0; SWIFT_DEFAULT_ACTOR_ISOLATION = nonisolated;", "6"),
    ("SWIFT_VERSION = 5; SWIFT_STRICT_CONCURRENCY = complete;", "5 complete"),
    ("SWIFT_VERSION = 5; SWIFT_STRICT_CONCURRENCY = targeted;", "5"),
    ("SWIFT_UPCOMING_FEATURE_INFER_SENDABLE_FROM_CAPTURES = YES;", "5 InferSendableFromCaptures"),
    ("SWIFT_UPCOMING_FEATURE_NONISOLATED_NONSENDING_BY_DEFAULT = MIGRATE;", "5"),
    (
      #"OTHER_SWIFT_FLAGS = ("-default-isolation=MainActor", "-enable-upcoming-feature X");"#, "5 MainActor X"
    ),
    (
      "SWIFT_VERSION = 5.0; SWIFT_APPROACHABLE_CONCURRENCY = YES; SWIFT_DEFAULT_ACTOR_ISOLATION = MainActor; "
        + "SWIFT_UPCOMING_FEATURE_INFER_ISOLATED_CONFORMANCES = NO;",
      "5 MainActor DisableOutwardActorInference GlobalActorIsolatedTypesUsability InferSendableFromCaptures "
        + "NonisolatedNonsendingByDefault"
    ),
  ])
  func settingsGiveTheLanguage(settings: String, expected: String) throws {
    #expect(try read(settings).module.language?.summary == expected)
  }

  @Test func eachTargetHasItsOwnIsolation() throws {
    let app = TargetText(
      name: "App", files: ["a.swift"], settings: "SWIFT_DEFAULT_ACTOR_ISOLATION = MainActor;")
    let kit = TargetText(name: "Kit", type: "framework", files: ["k.swift"], settings: "SWIFT_VERSION = 6;")
    let folder = try Folder([
      "App.xcodeproj/project.pbxproj": project([app, kit]), "a.swift": "import Kit", "k.swift": "",
    ])
    #expect(try folder.read().inputs.map(\.language?.summary) == ["5 MainActor", "6"])
  }

  @Test func eachLevelInheritsFromTheOneBelow() throws {
    let files = [
      "Project.xcconfig": "SWIFT_ACTIVE_COMPILATION_CONDITIONS = A // not B\r\nSWIFT_VERSION = 6;",
      "Target.xcconfig":
        "#include \"Shared/Base.xcconfig\"\nSWIFT_ACTIVE_COMPILATION_CONDITIONS = ${inherited} \\\n D",
      "Shared/Base.xcconfig":
        "#include? \"Absent.xcconfig\"\nSWIFT_ACTIVE_COMPILATION_CONDITIONS=$(inherited) C",
    ]
    let (module, problems) = try read(
      #"SWIFT_ACTIVE_COMPILATION_CONDITIONS = "$(SWIFT_ACTIVE_COMPILATION_CONDITIONS) E"; OTHER_SWIFT_FLAGS = "-D F";"#,
      project: #"SWIFT_ACTIVE_COMPILATION_CONDITIONS = "$(inherited) B";"#, files: files)
    #expect(module.flags == ["A", "B", "C", "D", "E", "F"])
    #expect(module.language?.summary == "6" && problems == [])
  }

  @Test func conditionsAndNestedReferencesAreResolved() throws {
    let text = """
      SDKROOT = iphoneos
      SWIFT_VERSION = 5
      SWIFT_VERSION[config=Debug][sdk=iphone*] = 6
      SWIFT_VERSION[sdk=macosx*] = 4
      ISOLATION_Debug = MainActor
      SWIFT_DEFAULT_ACTOR_ISOLATION = $(ISOLATION_$(CONFIGURATION):default=nonisolated)
      """
    #expect(try read("", files: ["Target.xcconfig": text]).module.language?.summary == "6 MainActor")
    let release = try read("", files: ["Target.xcconfig": text], configuration: .named("Release"))
    #expect(release.module.language?.summary == "5")
  }

  @Test func theLaterLineWinsWhateverItsConditions() throws {
    let text = "SWIFT_VERSION[config=Debug] = 6\nSWIFT_VERSION = 5"
    #expect(try read("", files: ["Target.xcconfig": text]).module.language?.summary == "5")
  }

  @Test(arguments: [
    ("$EDITION $[EDITION]_2 $TABLE_$(EDITION)", ["PAID", "PAID_2", "ROW"]),
    ("$(PROJECT) $(PLATFORM_NAME:upper) $(TARGET_NAME:c99extidentifier)", ["App", "IPHONEOS", "My_App"]),
    ("FREE_$(IS_PAID:not) $(TABLE_$(IS_PAID)) $(RELEASE_ONLY)", ["FREE_NO"]),
    ("$(UNSET:default=$(EDITION):lower) $(EDITION:default=X)", ["paid", "PAID"]),
  ])
  func everyFormOfReferenceIsExpanded(value: String, flags: [String]) throws {
    let text = """
      \u{FEFF}SDKROOT = iphoneos
      EDITION = PAID;
      IS_PAID = YES
      TABLE_PAID = ROW
      RELEASE_ONLY[config=Release] = X
      SWIFT_ACTIVE_COMPILATION_CONDITIONS = \(value)
      """
    let (module, problems) = try read("", files: ["Target.xcconfig": text])
    #expect(module.flags == flags && !module.hasUnknownFlags && problems == [])
  }

  @Test(arguments: [
    ("SWIFT_ACTIVE_COMPILATION_CONDITIONS = A $(FROM_CI)", true),
    ("SWIFT_ACTIVE_COMPILATION_CONDITIONS = A $(FLAGS_$(XCODE_VERSION_MAJOR))", true),
    ("SWIFT_ACTIVE_COMPILATION_CONDITIONS = A $(PROJECT:__md5)", true),
    ("OTHER_SWIFT_FLAGS = -DA -D$(FROM_CI)", true), ("OTHER_SWIFT_FLAGS = -DA $(FROM_CI)", true),
    ("OTHER_SWIFT_FLAGS = -DA\n#include \"Gone\"", true),
    ("OTHER_SWIFT_FLAGS = -DA -Xcc -fmodule-map-file=$(BUILD_DIR)/m", false),
  ])
  func whatCannotBeWorkedOutLeavesOtherConditionsUndecided(text: String, isUnknown: Bool) throws {
    let module = try read("", files: ["Target.xcconfig": text]).module
    #expect(module.flags == ["A"] && module.hasUnknownFlags == isUnknown)
  }

  @Test func anIncludeIsSoughtBesideItsIncludersAndThenInTheProjectsFolder() throws {
    func adding(_ flag: String) -> String { "OTHER_SWIFT_FLAGS = $(inherited) -D\(flag)\n" }
    let (module, problems) = try read(
      "",
      files: [
        "Target.xcconfig": "# include \"One/First\"",
        "One/First.xcconfig": "#include \"Near.xcconfig\"\n#include \"Two/Second.xcconfig\" // why",
        "One/Near.xcconfig": adding("NEAR"), "Near.xcconfig": adding("FAR"),
        "Two/Second.xcconfig": adding("SECOND") + "#include? \"Third\"",
        "One/Third.xcconfig": adding("THIRD"),
      ])
    #expect(module.flags == ["NEAR", "SECOND", "THIRD"] && problems == [])
  }

  @Test func aSyntaxErrorIsReportedAtItsLineAndTheRestIsRead() throws {
    let text = "A = one \\\n two\nB[sdk=* = 1\n#import \"x\"\nSWIFT_VERSION = 6"
    let (module, problems) = try read("", files: ["Target.xcconfig": text])
    #expect(module.language?.summary == "6")
    #expect(
      problems == [3, 4].map { "Target.xcconfig:\($0): this line has a syntax error, and was not read" })
  }

  @Test func withNoConfigurationOnlyWhatAllAgreeOnIsSet() throws {
    func flags(_ choice: ConfigurationChoice) throws -> [String] {
      try read(
        "OTHER_SWIFT_FLAGS = \"-DALWAYS\";", debug: "SWIFT_ACTIVE_COMPILATION_CONDITIONS = DEBUG;",
        configuration: choice
      ).module.flags
    }
    #expect(try flags(.usual) == ["DEBUG", "ALWAYS"])
    #expect(try flags(.any) == ["ALWAYS"])
    #expect(try flags(.named("Staging")) == ["ALWAYS"])
  }

  @Test(arguments: [
    ("", "My_App"), (#"PRODUCT_NAME = "$(TARGET_NAME)-Beta";"#, "My_App_Beta"),
    ("PRODUCT_NAME = Shop; PRODUCT_MODULE_NAME = Store;", "Store"),
  ])
  func theModulesNameFollowsTheProducts(settings: String, expected: String) throws {
    #expect(try read(settings).module.name == expected)
  }

  @Test(arguments: [
    ("SDKROOT = iphoneos;", "iOS"),
    ("SDKROOT = iphoneos; SUPPORTED_PLATFORMS = \"appletvos appletvsimulator\";", "tvOS"),
    ("SDKROOT = auto; SUPPORTED_PLATFORMS = \"iphoneos macosx\";", nil), ("", nil),
  ])
  func theSystemIsKnownOnlyIfThereIsOne(settings: String, expected: String?) throws {
    #expect(try read(settings).module.operatingSystem == expected)
  }

  @Test func aMissingIncludeIsReportedAtItsLine() throws {
    #expect(
      try read("", files: ["Target.xcconfig": "\n#include \"Secrets.xcconfig\""]).problems == [
        "Target.xcconfig:2: 'Secrets.xcconfig' does not exist, so its build settings are not known"
      ])
  }

  @Test(.timeLimit(.minutes(5))) func loopsOfIncludesAndOfReferencesEnd() throws {
    let doubling = (0..<60).map { "V\($0) = $(V\($0 + 1))$(V\($0 + 1))" }.joined(separator: "\n")
    let text =
      "#include \"Target.xcconfig\"\nA = $(B)\nB = $(A)6\nSWIFT_VERSION = $(A)\nOTHER_SWIFT_FLAGS = $(V0) $(\n"
    #expect(try read("", files: ["Target.xcconfig": text + doubling]).module.language?.summary == "6")
  }

  @Test func theSDKComesFromTheSupportedPlatforms() throws {
    func module(for platforms: String) throws -> ProjectModule {
      let text = """
        SDKROOT = auto
        SUPPORTED_PLATFORMS = \(platforms)
        SWIFT_ACTIVE_COMPILATION_CONDITIONS = ALWAYS
        OTHER_SWIFT_FLAGS[sdk=iphone*] = -DPHONE
        SWIFT_VERSION[sdk=iphone*] = 6
        """
      return try read("", files: ["Target.xcconfig": text]).module
    }
    let phone = try module(for: "iphoneos iphonesimulator")
    #expect(
      phone.flags == ["ALWAYS", "PHONE"] && phone.undecidedFlags == [] && phone.language?.summary == "6")
    let both = try module(for: "iphoneos iphonesimulator macosx")
    #expect(both.flags == ["ALWAYS"] && both.undecidedFlags == ["PHONE"] && both.language == nil)
  }
}
