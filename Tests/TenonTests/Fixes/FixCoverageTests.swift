import Foundation
import Testing

struct FixCoverageTests {
  let folder = URL(filePath: #filePath).resolvingSymlinksInPath().deletingLastPathComponent()

  func names(_ pattern: Regex<(Substring, Substring)>, in files: [URL]) throws -> Set<Substring> {
    Set(try files.flatMap { try String(contentsOf: $0, encoding: .utf8).matches(of: pattern).map(\.1) })
  }

  @Test func eachCodeHasATestThatFollowsItsFix() throws {
    let codes = try names(
      /static let (\w+): Code/,
      in: [folder.appending(path: "../../../Sources/TenonGraph/Reporting/Diagnostic+Code.swift")])
    let followed = try names(
      /await expectFix\(\s*\.(\w+),/,
      in: FileManager.default.contentsOfDirectory(at: folder, includingPropertiesForKeys: nil))
    #expect(codes.contains("missing"))
    #expect(codes.subtracting(followed) == [])
  }
}
