import TenonSource
import Testing

@Suite struct BuildConditionsTests {
  private func activity(_ source: String, _ conditions: BuildConditions) -> [Truth] {
    let index = SourceIndex(sources: [("M", "M.swift", source)], conditions: conditions)
    return withExtendedLifetime(index) { index.allTypes(in: index.modules[0]).map(\.isActive) }
  }

  @Test(arguments: [
    ("A", Truth.yes), ("B", .no), ("!B", .yes), ("B && B || A", .yes), ("B && (B || A)", .no),
    ("os(Linux)", .yes), ("os(iOS) || canImport(UIKit)", .no), ("false", .no),
    ("canImport(Other)", .depends(on: "canImport(Other)")), ("B && canImport(Other)", .no),
    ("swift(>=7.0) || A", .yes),
  ])
  func aConditionIsDecidedOnlyWhenItIsKnown(condition: String, expected: Truth) {
    let conditions = BuildConditions(flags: ["A"], operatingSystem: "Linux")
    #expect(activity("#if \(condition)\nstruct S {}\n#endif", conditions) == [expected])
  }

  @Test func aBranchNeedsEveryEarlierOneToFail() {
    let source = "#if A\nstruct X {}\n#elseif B\nstruct Y { struct Inner {} }\n#else\nstruct Z {}\n#endif"
    #expect(activity(source, BuildConditions(flags: ["A", "B"])) == [.yes, .no, .no, .no])
    #expect(activity(source, BuildConditions(flags: ["B"])) == [.no, .yes, .yes, .no])
    #expect(activity(source, .undecided) == Array(repeating: .depends(on: "A"), count: 4))
  }
}
