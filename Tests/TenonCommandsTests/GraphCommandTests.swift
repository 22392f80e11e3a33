import Foundation
import Testing

@Suite struct GraphCommandTests {
  let project: Project

  init() throws {
    project = try Project([
      "App.swift": """
      import Tenon
      struct Client {}
      struct Model { let client: Client }
      struct AppAssembly: Assembly {
        var body: Registrations {
          Singleton(Client.init)
          Transient(Model.init)
        }
      }
      let app = try Container(AppAssembly())
      let model = try app.resolve(Model.self)
      """,
      "Tool.swift":
        "import Tenon\nfunc tool() throws -> Container { try Container { Transient(Model.init) } }",
    ])
  }

  func types(_ output: String) throws -> [String] {
    let graph = try #require(try JSONSerialization.jsonObject(with: Data(output.utf8)) as? [String: Any])
    return try #require(graph["services"] as? [[String: Any]]).map {
      "\($0["kind"] ?? "") \($0["type"] ?? "")"
    }
  }

  @Test func theLargestContainerIsDrawnAndTheOthersAreListed() throws {
    let result = tenon("graph", project.folder, "--format", "json")
    #expect(try types(result.output).sorted() == ["singleton Client", "transient Model"])
    #expect(result.code == 0 && result.error.contains("Tool.swift:2"))
  }

  @Test func aBrokenContainerCanBeChosenAndIsStillDrawn() throws {
    let result = tenon("graph", project.folder, "--format", "json", "--container", "Tool.swift")
    #expect(try result.code == 0 && types(result.output).sorted() == ["missing Client", "transient Model"])
    #expect(tenon("graph", project.folder, "--container", "Nothing").code == 2)
  }

  @Test func theOutputsNameGivesTheFormat() throws {
    #expect(tenon("graph", project.folder, "--output", project.folder + "/graph.mmd").output == "")
    #expect(try project.read("graph.mmd").contains("flowchart"))
    #expect(tenon("graph", project.folder).output.contains("digraph"))
    #expect(tenon("graph", project.folder, "--format", "pdf").code == 2)
  }

  @Test func whyShowsWhatPullsAServiceIn() {
    let lines = tenon("why", "Client", project.folder).output.split(separator: "\n")
    #expect(
      lines.count == 4 && lines[1] == "  registered in AppAssembly"
        && lines[2].contains("Model (App.swift:7): resolved at")
        && lines[3] == "    needs Client")
    let unknown = tenon("why", "Clien", project.folder)
    #expect(unknown.code != 0 && unknown.error.contains("Client"))
  }
}
