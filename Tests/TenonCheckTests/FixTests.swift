import Foundation
import TenonCheck
import TenonGraph
import TenonSource
import Testing

/// Follows each `fix:` that only the build-time check gives.
///
/// In `fixes.txt`, a program starts with the code and a part of the fix, and `«after¦before»` marks what the fix
/// changes. The checker's CI script also compiles and runs every mended program.
@Suite struct FixTests {
  struct Program: CustomTestStringConvertible {
    let testDescription: String
    let code: String, fix: String, text: String

    init(_ entry: Substring) {
      let lines = entry.split(separator: "\n", maxSplits: 2)
      let finding = lines[1].dropFirst(3).split(separator: ": ", maxSplits: 1)
      (testDescription, text) = (String(lines[0]), String(lines[2]))
      (code, fix) = (String(finding[0]), String(finding[1]))
    }

    func report(isMended: Bool) -> CheckReport {
      let language = LanguageSettings(
        isSwift5: testDescription.contains(" in "),
        isMainActorByDefault: testDescription.hasSuffix(" in xcode"))
      let source = text.replacing(/«([^¦]*)¦([^»]*)»/) { isMended ? $0.1 : $0.2 }
      return checkApp(
        source, with: Checker(isStrict: true, listsUnused: code == "unused"), language: language)
    }
  }

  static let programs =
    ((try? String(contentsOf: FixtureTests.folder.appending(path: "fixes.txt"), encoding: .utf8)) ?? "")
    .split(separator: /^==\s/.anchorsMatchLineEndings()).map(Program.init)

  @Test func everyCodeOfTheCheckHasAProgram() {
    let own: Set<String> = [
      "unchecked", "unreadable-file", "check-limit", "compiler-crash",
      "unused",
    ]
    #expect(own.subtracting(Self.programs.map(\.code)).isEmpty)
  }

  @Test(arguments: programs) func followingTheFixLeavesNoFinding(program: Program) {
    let (before, after) = (program.report(isMended: false), program.report(isMended: true))
    #expect(
      before.findings.contains {
        $0.diagnostic.code.rawValue == program.code && $0.diagnostic.fix.contains(program.fix)
      }, "\(before.text)")
    #expect(after.findings.isEmpty, "\(after.text)")
  }

  @Test func oneSwitchTakesThePlaceOfTooManyConditions() {
    let flags = (0..<12).map { "CommandLine.arguments.contains(\"\($0)\")" }
    let separate = flags.map { "if \($0) { Instance(Client()).overriding() }" }.joined(separator: "\n")
    let cases = (0..<12).map { "case \($0): Instance(Client())" }.joined(separator: "\n")
    let chosen = "switch CommandLine.argc {\n\(cases)\ndefault: Instance(Client())\n}"
    let before = check("let c = try Container { Instance(Client())\n\(separate) }")
    #expect(before.findings.map(\.diagnostic.fix).contains { $0.contains("with one switch") })
    #expect(check("let c = try Container { \(chosen) }").outline == [])
  }
}
