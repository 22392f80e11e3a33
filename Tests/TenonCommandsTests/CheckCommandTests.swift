import Foundation
import TenonSource
import Testing

@testable import TenonCommands

@Suite struct CheckCommandTests {
  let project: Project
  var folder: String { project.folder }
  var file: String { folder + "/My App.swift" }

  init() throws {
    let source = """
      import Tenon
      struct Client {}
      struct Model { let client: Client }
      let container = try Container {
        Singleton(Model.init)
        #if WHOLE
          Singleton(Client.init)
        #endif
      }
      """
    project = try Project(["My App.swift": source])
  }

  @Test func anErrorIsPrintedAsACompilersIsAndExitsWithOne() {
    let result = tenon("check", folder)
    #expect(result.code == 1)
    #expect(result.output.hasPrefix("\(file):5:3: error: nothing provides 'Client' [missing]\n"))
  }

  @Test func flagsDecideConditions() {
    #expect(tenon("check", folder, "-D", "WHOLE").code == 0)
    #expect(tenon("check", "-DWHOLE", "--", file).code == 0)
    #expect(tenon("check", "--module", "App", file, "--module-flag", "WHOLE").code == 0)
    #expect(tenon("check", "--module", "App", file, "--module", "Other", "--module-flag", "WHOLE").code == 1)
    #expect(tenon("check", folder, "--undecided-flags").code == 0)
    #expect(tenon("check", folder, "--undecided-flags", "--strict").code == 1)
    #expect(tenon("check", folder, "--undecided-flags", "-U", "WHOLE").code == 1)
  }

  @Test func jsonHasAVersionAndEachFindingsPlace() throws {
    let data = Data(tenon("check", folder, "--format=json").output.utf8)
    let report = try #require(try JSONSerialization.jsonObject(with: data) as? [String: Any])
    let first = try #require((report["diagnostics"] as? [[String: Any]])?.first)
    #expect(report["version"] as? Int == 1)
    #expect([first["file"], first["code"], first["severity"]] as? [String] == [file, "missing", "error"])
    #expect([first["line"], first["column"]] as? [Int] == [5, 3])
  }

  @Test func argumentsCanComeFromAFile() throws {
    try "-D\r\nWHOLE\n\(file)\n".write(toFile: folder + "/list", atomically: true, encoding: .utf8)
    #expect(tenon("check", "@\(folder)/list").code == 0)
    try "\n\r\n-D\n\nWHOLE\r\n\(file)".write(toFile: folder + "/list", atomically: true, encoding: .utf8)
    #expect(tenon("check", "@\(folder)/list").code == 0)
    try "@\(folder)/list".write(toFile: folder + "/list", atomically: true, encoding: .utf8)
    #expect(tenon("check", "@\(folder)/list").error.contains("includes itself"))
  }

  @Test func aCacheChangesNoResult() throws {
    func write(needing type: String) throws {
      let source = """
        struct Extra { init(_: \(type)) {} }
        enum Make {
          static var isOn: Bool { let on = true; return on }
          static func client() -> Client { for _ in 0..<3 { print("left out") }; return Client() }
        }
        """
      try source.write(toFile: folder + "/Extra.swift", atomically: true, encoding: .utf8)
    }
    let wiring = "let c = try Container { if Make.isOn { Instance(Make.client()) }; Singleton(Extra.init) }"
    try "import Tenon\nstruct Client {}\nfunc f() { \(wiring) }".write(
      toFile: file, atomically: true, encoding: .utf8)
    for (type, code) in [("Client", 0), ("String", 1), ("Client", 0)] {
      try write(needing: type)
      let plain = tenon("check", folder)
      #expect(plain.code == code && plain.output.contains("2 registrations checked"))
      for _ in 0..<2 { #expect(tenon("check", folder, "--cache", folder + "/.cache") == plain) }
    }
    let stored = String(
      decoding: try Data(contentsOf: URL(filePath: folder + "/.cache/tenon-cache/any/outlines")),
      as: UTF8.self)
    #expect(stored.contains("struct Extra") && !stored.contains("left out"))
    #expect(tenon("check", folder, "--cache", file).code == 0)
  }

  @Test func aPassedCheckIsRepeatedOnlyAfterAnEditThatCouldChangeIt() throws {
    func edit(_ text: String) throws {
      try text.write(toFile: folder + "/Log.swift", atomically: true, encoding: .utf8)
    }
    func isReused(_ flag: String = "-DWHOLE") throws -> Bool {
      let record = CacheFile(path: folder + "/.cache/tenon-cache/any/passed", version: ToolVersion.build)
      let text = String(decoding: try #require(record.read()), as: UTF8.self)
      record.write(Array(text.replacing("0 warnings", with: "reused").utf8))
      return tenon("check", folder, flag, "--cache", folder + "/.cache").output.contains("reused")
    }
    try edit("func log() { print(1) }")
    #expect(tenon("check", folder, "-DWHOLE", "--cache", folder + "/.cache").code == 0)
    try edit("func log() { print(1)\n  print(2) }")
    #expect(try isReused())
    #expect(try !isReused("-DOTHER"))
    try edit("func log(level: Int) { print(1) }")
    #expect(try !isReused())
    try edit("class Log {\n init() {}\n}")
    #expect(try !isReused())
    try edit("class Log {\n var unheard: Int?\n init() {}\n func unnamed() {}\n}")
    #expect(try isReused())
    try FileManager.default.removeItem(atPath: folder + "/Log.swift")
    #expect(try !isReused())
    try edit("func log() { print(1 }")
    #expect(try !isReused())
    try edit("@_exported import Tenon")
    #expect(try !isReused() && isReused())
  }

  @Test func theCacheKeepsEachMethodThatWiringCanReachAndSurvivesDamage() throws {
    let project = try Project([
      "Parts.swift": """
      struct A {}; struct B {}; struct C {}; struct D {}
      struct Factory {
        func unnamed() { print(1) }; func a() -> A { print(1); return A() }
        #if os(Linux) || os(macOS)
          func alsoUnnamed() { print(1) }
        #endif
        func callAsFunction() -> B { print(1); return B() }
        static func `c`() -> C { print(1); return C() }
        static func d() -> D { print(1); return D() }
      }
      let made = Factory.d()
      struct Whole { init(a: A, b: B, c: C, d: D, missing: Int) {} }
      """,
      "App.swift": """
      import Tenon
      func run(factory: Factory) throws -> Container {
        try Container {
          Instance(factory.a()); Instance(B.self, factory()); Singleton(Factory.c); Instance(made)
          Singleton(Whole.init)
        }
      }
      """,
    ])
    let (plain, cache) = (tenon("check", project.folder), project.folder + "/.cache")
    #expect(
      plain.output.contains("5 registrations checked in 1 container, 0 not checked; 1 error, 0 warnings"))
    for _ in 0..<2 { #expect(tenon("check", project.folder, "--cache", cache) == plain) }
    for name in try FileManager.default.contentsOfDirectory(atPath: cache + "/tenon-cache/any") {
      let entry = URL(filePath: cache + "/tenon-cache/any/" + name)
      try Data(contentsOf: entry).dropLast(20).write(to: entry)
    }
    #expect(tenon("check", project.folder, "--cache", cache) == plain)
  }

  @Test func theStampIsWrittenOnlyOnSuccessAndNeverOverSource() {
    let stamp = folder + "/Stamp.swift"
    #expect(tenon("check", file, "--stamp", stamp).code == 1)
    #expect(!FileManager.default.fileExists(atPath: stamp))
    #expect(tenon("check", file, "-DWHOLE", "--stamp", stamp).code == 0)
    #expect(FileManager.default.fileExists(atPath: stamp))
    #expect(tenon("check", file, "-DWHOLE", "--stamp", file).code == 2)
    #expect(tenon("check", file).code == 1)
  }

  @Test func aWrongCallSaysHowToMendItAndExitsWithTwo() throws {
    try FileManager.default.createDirectory(atPath: folder + "/empty", withIntermediateDirectories: true)
    let results = [
      (tenon(), "no command given"), (tenon("chekc"), "'chekc' is not a command"),
      (tenon("check"), "name the files or folders"),
      (tenon("check", folder + "/none"), "there is no file or folder"),
      (tenon("check", folder + "/empty"), "there is no Swift file"),
      (tenon("check", file, "--fast"), "is not an option"),
      (tenon("check", file, "--format", "xml"), "use one of: text, json"),
      (tenon("check", file, "-D"), "needs a value"),
      (tenon("check", file, "--strict=1"), "takes no value"),
      (tenon("check", file, "--os", "BeOS"), "use one of: iOS"),
    ]
    for (result, message) in results {
      #expect(result.code == 2 && result.output.isEmpty)
      #expect(result.error.contains(message))
    }
  }

  @Test func helpAndVersionSucceed() {
    #expect(tenon("--version") == (0, "tenon \(ToolVersion.release)\n", ""))
    #expect(tenon("--help").output.contains("  check "))
    #expect(tenon("check", "--help").output.contains("--strict"))
    #expect(tenon("check", "--help").output.contains("// tenon:ignore"))
  }
}
