import Foundation
import Testing

@testable import TenonCommands

@Suite struct OutputFileTests {
  @Test func aFileIsReplacedThroughItsLinkAndKeepsItsPermissions() throws {
    let project = try Project(["real": "old"])
    let files = FileManager.default
    try files.setAttributes([.posixPermissions: 0o640], ofItemAtPath: project.folder + "/real")
    try files.createSymbolicLink(atPath: project.folder + "/link", withDestinationPath: "real")

    try OutputFile(project.folder + "/link").write("new")
    #expect(try project.read("real") == "new")
    #expect(try files.attributesOfItem(atPath: project.folder + "/real")[.posixPermissions] as? Int == 0o640)
    #expect(try files.contentsOfDirectory(atPath: project.folder).sorted() == ["link", "real"])
  }
}
