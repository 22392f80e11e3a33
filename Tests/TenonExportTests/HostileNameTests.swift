import Foundation
import TenonExport
import TenonGraph
import Testing

@Suite struct HostileNameTests {
  static let names = [
    "Box<(Int) -> [String: Int]>", "say \"hi\"", "two\nlines", "</script><script>alert(1)</script>",
    "<!--<script>", "back\\", "\\N \\l \\\"", "&lt; &amp; #35;", "`*a* _b_` $$x$$ fa:fa-user %%{init}%%",
    "\"\u{301}<\u{338}", "é 日本 👩‍👩‍👧 \u{2028}", "\"]; n9 -> n9 [label=\"",
  ]
  static let controls = ["nul\0 tab\t return\r escape\u{1B} delete\u{7F}"]

  private func graph(_ name: String) -> DependencyGraph {
    Sketch { $0.scope(name + "Seed") { $0.add(.scoped, name, key: name, needs: [.plain(name + "Gone")]) } }
      .graph
  }

  @Test(arguments: names + controls) func jsonKeepsAName(_ name: String) throws {
    let service = try ExportedGraph(graph(name)).services[1]
    #expect(Array(service.type.utf8) == Array(name.utf8))
    #expect(service.key.map { Array($0.utf8) } == Array(name.utf8))
  }

  @Test(arguments: names + controls) func thePageHoldsANameOnlyAsData(_ name: String) throws {
    func parts(_ graph: DependencyGraph) -> [String] {
      graph.export(as: .html).utf8.split(separator: UInt8(ascii: "<")).map { String(Substring($0)) }
    }
    let opening = "script type=\"application/json\" id=\"graph\">"
    let hostile = parts(graph(name))
    #expect(hostile.filter { !$0.hasPrefix(opening) } == parts(graph("A")).filter { !$0.hasPrefix(opening) })
    let data = try #require(hostile.first { $0.hasPrefix(opening) })
    #expect(try ExportedGraph(json: data.dropFirst(opening.count)).services[1].key == name)
  }

  @Test(arguments: names) func aMermaidLabelIsPlainAndDecodesToTheName(_ name: String) throws {
    let text = graph(name).export(as: .mermaid)
    let label = try #require(
      text.firstMatch(of: /n1\("((?:[A-Za-z0-9 .,()?·]|#[0-9]+;|<br>|<span><\/span>)*)"\):::scoped\n/)
    ).1
    #expect(!label.contains("#36;#36;") && !label.contains("fa#58;"))
    let decoded = label.replacing("<br>", with: "\n").replacing("<span></span>", with: "").replacing(
      /#([0-9]+);/
    ) {
      UInt32($0.1).flatMap(Unicode.Scalar.init).map(String.init) ?? ""
    }
    #expect(decoded == "\(name)\nnamed \"\(name)\"\nscoped\nneeds a missing service")
  }

  @Test func dotEscapesWhatGraphvizWouldRead() {
    let text = Sketch { $0.add(.singleton, "A<B>", key: "\"\\N\n&lt;\0") }.graph.export(as: .dot)
    #expect(text.contains(#"label="A<B>\nnamed \"\"\\N\n&amp;lt;␀\"\nsingleton""#))
  }

  @Test(arguments: names + controls, [DependencyGraph.Format.dot, .mermaid, .json])
  func aNameAddsNoLine(_ name: String, format: DependencyGraph.Format) {
    func lineCount(_ name: String) -> Int { graph(name).export(as: format).utf8.count { $0 < 0x20 } }
    #expect(lineCount(name) == lineCount("A"))
  }
}
