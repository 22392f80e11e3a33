import Foundation
import Testing

@testable import TenonCommands

@Suite struct OutputFileTests {
  @Test func aFileIsReplacedThroughItsLinkAndKeepsItsPermissions() throws {
    let project = try Project(["real": "old"])
    let files = FileManager.default
    try files.setAttributes([.posixPermissions: 0o640], ofItemAtPath: project.folder + "/real")
    try files.createSymbolicLink(atPath: project.folder + "/link", withDestinationPath: "real")

    try OutputFile(
      project.folder + "/link", holding: OutputKind(name: "text", extensions: []) { $0 == "old" }
    ).write("new")
    #expect(try project.read("real") == "new")
    #expect(try files.attributesOfItem(atPath: project.folder + "/real")[.posixPermissions] as? Int == 0o640)
    #expect(try files.contentsOfDirectory(atPath: project.folder).sorted() == ["link", "real"])
  }

  static let app = "import Tenon\nprotocol Store {}\nstruct A {}\nlet c = try Container { Singleton(A.init) }"

  @Test(arguments: [
    (["graph", "--output"], "notes.txt", "My notes"),
    (["graph", "--output"], "README", "digraph tenon {\n a -> b }"),
    (["graph", "--output"], "package.json", "{\n  \"version\": 1\n}"),
    (["graph", "--output"], "index.html", "<!DOCTYPE html>\n<html lang=\"en\">"),
    (["graph", "--output"], "flow.mmd", "flowchart LR\n  a --> b"),
    (["graph", "--format=mermaid", "--output"], "README.md", "# App"),
    (["mocks", "--all", "--output"], "Mocks.swift", "final class Mine {}"),
    (["check", "--stamp"], "stamp", "1"),
  ])
  func aUsersFileIsNeverReplaced(words: [String], name: String, text: String) throws {
    let project = try Project(["App/a.swift": Self.app, name: text])
    try FileManager.default.createSymbolicLink(atPath: project.folder + "/link", withDestinationPath: name)
    for path in [name, "link"] {
      let result = tenon(words + [project.folder + "/" + path, project.folder + "/App"])
      #expect(result.code == 2 && result.error.contains("/" + path + "'"))
      #expect(try project.read(name) == text)
    }
  }

  @Test(arguments: ["g.dot", "g.mmd", "g.json", "g.HTML"])
  func aGraphReplacesAnEmptyFileAndAnEarlierGraph(name: String) throws {
    let project = try Project(["a.swift": Self.app, name: ""])
    let path = project.folder + "/" + name
    #expect(tenon("graph", project.folder, "--output", path).code == 0)
    let graph = try project.read(name)
    try (graph + "edited").replacing("\n", with: "\r\n").write(
      toFile: path, atomically: true, encoding: .utf8)
    #expect(tenon("graph", project.folder, "--output", path).code == 0)
    #expect(try project.read(name) == graph && !graph.isEmpty)
  }

  @Test(arguments: [
    ["graph", "--output", "g.png"], ["graph", "--output", "g.md"], ["graph", "--output", "g.unheard"],
    ["graph", "--format=dot", "--output", "g.svg"], ["graph", "--format=json", "--output", "g.html"],
    ["graph", "--output", "g.swift"], ["mocks", "--all", "--output", "Mocks.kt"],
    ["check", "--stamp", "s.json"],
  ])
  func anExtensionOfAnotherFormatIsRefused(words: [String]) throws {
    let project = try Project(["a.swift": Self.app])
    let result = tenon(words.dropLast() + [project.folder + "/" + words[words.count - 1], project.folder])
    #expect(result.code == 2 && result.error.contains("name a file"))
    #expect(try FileManager.default.contentsOfDirectory(atPath: project.folder) == ["a.swift"])
  }

  @Test func aCacheLeavesTheOtherFilesOfItsFolderAlone() throws {
    let project = try Project(["a.swift": Self.app, "outlines": "mine", "passed": "mine"])
    #expect(tenon("check", project.folder, "--cache", project.folder).code == 0)
    #expect(try project.read("outlines") == "mine" && project.read("passed") == "mine")
  }
}
