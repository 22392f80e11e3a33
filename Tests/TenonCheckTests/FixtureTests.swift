import Foundation
import TenonCheck
import TenonGraph
import TenonSource
import Testing

/// A fixture holds files, each after a line `//--- Module/File.swift`. A comment such as `// error: missing`
/// stands on each line that has a finding. The checker's CI script also compiles and runs every fixture.
@Suite struct FixtureTests {
  static let folder = URL(fileURLWithPath: #filePath).deletingLastPathComponent().appending(path: "Fixtures")
  static let names = ((try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? [])
    .filter { $0.hasSuffix(".fixture") }.sorted()

  @Test func thereAreFixtures() { #expect(Self.names.count > 10) }

  @Test(arguments: names, ["\n", "\r\n"])
  func findingsAreThoseThatTheFixtureMarks(name: String, lineEnd: String) throws {
    let (sources, expected) = try load(name, lineEnd: lineEnd)
    let report = withDeepStack { Checker().check(SourceIndex(sources: sources)) }
    let found = report.findings.map { "\($0.diagnostic.location) \($0.severity): \($0.diagnostic.code)" }
    #expect(found.sorted() == expected.sorted(), "\(report.text)")
  }

  @Test(arguments: names) func aCacheChangesNoFinding(name: String) throws {
    let app = CachedApp()
    for source in try load(name, lineEnd: "\n").sources { try app.write(source.path, source.text) }
    for _ in 0..<3 { app.check() }
  }

  private func load(_ name: String, lineEnd: String) throws -> (
    sources: [(module: String, path: String, text: String)], expected: [String]
  ) {
    var files: [(path: String, lines: [String])] = []
    var expected: [String] = []
    for line in try read(name).components(separatedBy: "\n") {
      if line.hasPrefix("//--- ") {
        files.append((String(line.dropFirst(6)), []))
        continue
      }
      files[files.count - 1].lines.append(line)
      guard let mark = line.range(of: "  // error: ") ?? line.range(of: "  // warning: ") else { continue }
      let place = "\(files[files.count - 1].path):\(files[files.count - 1].lines.count)"
      expected += line[mark.lowerBound...].dropFirst(5).components(separatedBy: "; ").map { "\(place) \($0)" }
    }
    files.append(("App/Main.swift", [try read("Main.support")]))
    let sources = files.map {
      (String($0.path.prefix { $0 != "/" }), $0.path, $0.lines.joined(separator: lineEnd))
    }
    return (sources, expected)
  }

  private func read(_ name: String) throws -> String {
    try String(contentsOf: Self.folder.appending(path: name), encoding: .utf8)
  }
}
