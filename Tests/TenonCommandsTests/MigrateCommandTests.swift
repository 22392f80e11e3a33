import Foundation
import TenonMigrate
import Testing

@testable import TenonCommands

struct MigrateCommandTests {
  private static let services = """
    import Factory
    final class Log { init(name: Name) {} }
    final class Name { init(log: Log) {} }
    extension Container {
      var log: Factory<Log> { self { Log(name: self.name()) } }
      var name: Factory<Name> { self { Name(log: self.log()) } }
    }

    """
  private static let main = "import Factory\n_ = Container.shared.log()\n"

  private func package(_ more: [String: String] = [:]) throws -> Project {
    let manifest = """
      // swift-tools-version: 6.0
      import PackageDescription
      let package = Package(
        name: "App", platforms: [.iOS(.v16), .macOS(.v14)],
        dependencies: [.package(url: "https://example.com/Factory.git", from: "2.0.0")],
        targets: [.executableTarget(name: "App", dependencies: ["Factory"])])
      """
    let files = [
      "Package.swift": manifest, "Sources/App/Services.swift": Self.services,
      "Sources/App/main.swift": Self.main,
    ]
    return try Project(files.merging(more) { $1 })
  }

  @Test func withoutWriteItPrintsADiffAndAReportAndChangesNothing() throws {
    let project = try package()
    let result = tenon("migrate", project.folder)
    #expect(result.code == 0 && result.output.contains("\n+    Transient(Log.init)\n"))
    #expect(result.output.contains("Faults that the app already had") && result.output.contains("[cycle]"))
    #expect(result.output.contains("Package.swift:5: in place of Factory, write .package("))
    #expect(result.output.contains("Package.swift:6: in place of Factory, write .product("))
    #expect(result.output.contains("Package.swift:4: raise iOS to 17") && !result.output.contains("macOS"))
    #expect(try project.read("Sources/App/Services.swift") == Self.services)
  }

  @Test func writeKeepsAByteOrderMarkAndDoesNothingTheSecondTime() throws {
    let project = try package()
    let file = URL(filePath: project.folder + "/Sources/App/main.swift")
    try Data("\u{FEFF}\(Self.main)".utf8).write(to: file)
    #expect(tenon("migrate", project.folder, "--write").output.hasSuffix("2 files changed\n"))
    let written = try Data(contentsOf: file)
    #expect(written.starts(with: "\u{FEFF}import Tenon\n".utf8))
    #expect(tenon("migrate", project.folder, "--write").output.contains("nothing to convert"))
    #expect(try Data(contentsOf: file) == written)
  }

  @Test func aSyntaxErrorAnywhereStopsEveryWrite() throws {
    let project = try package(["Sources/App/Broken.swift": "\nfunc f( {"])
    let result = tenon("migrate", project.folder, "--write")
    #expect(result.code == 1 && result.error.contains("Broken.swift:2:"))
    #expect(try project.read("Sources/App/main.swift") == Self.main)
  }

  @Test func aWarningBeforeTheFirstCaseIsNoSyntaxError() throws {
    let code = "func f() {\n  switch 1 {\n  #warning(\"later\")\n  default: break\n  }\n}\n"
    let project = try package(["Sources/App/Later.swift": code])
    #expect(tenon("migrate", project.folder).code == 0)
  }

  @Test func aFileThatChangesMeanwhileStopsEveryWrite() throws {
    let project = try Project(["a.swift": "old a", "b.swift": "old b"])
    let changes = try ChangeSet(
      ["a", "b"].map {
        FileChange(path: "\(project.folder)/\($0).swift", old: Array("old \($0)".utf8), new: [])
      })
    try "edited".write(toFile: project.folder + "/b.swift", atomically: true, encoding: .utf8)
    #expect(throws: (any Error).self) { try changes.write() }
    #expect(try project.read("a.swift") == "old a" && project.read("b.swift") == "edited")
    #expect(try FileManager.default.contentsOfDirectory(atPath: project.folder).count == 2)
  }

  @Test func aModuleThatWasNotReadIsRefused() throws {
    let project = try package()
    let result = tenon("migrate", project.folder, "--only", "Ap")
    #expect(result.code == 2 && result.error.contains("use one of: App"))
  }
}
