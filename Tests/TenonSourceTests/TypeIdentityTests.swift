import SwiftSyntax
import TenonSource
import Testing

/// The type of every variable called `probe…` in some files, each given as its module and text.
private func probes(_ files: (String, String)..., conditions: BuildConditions = BuildConditions()) -> [String]
{
  let index = SourceIndex(
    sources: files.enumerated().map { ($1.0, "File\($0).swift", $1.1) }, conditions: conditions)
  return index.files.flatMap { file in
    file.tokens(startingWith: "probe").compactMap { token in
      token.parent?.parent?.as(PatternBindingSyntax.self)?.typeAnnotation.map {
        let type = index.type(of: $0.type, in: file)
        if case .unknown = type { return "?" }
        return type.description + (type.nominal?.discriminator.map { "@" + $0 } ?? "")
      }
    }
  }
}

@Suite struct TypeIdentityTests {
  @Test(arguments: [
    (
      "Core.Store",
      ["Store", "any Store", "(any Store)", "Core.Store", "Alias", "`Store`", "any Store & Sendable"]
    ),
    ("Core.A?", ["A?", "A!", "Optional<A>", "Swift.Optional<Core.A>", "Maybe<A>"]),
    ("[Core.A]", ["[A]", "Array<A>", "[ /* B */ A ]"]),
    ("[String: Core.A]", ["[String: A]", "Dictionary<Swift.String, A>"]),
    ("any Core.Other & Core.Store", ["Store & Other", "any Other & Store", "Alias & Other & Store"]),
    ("Core.Child", ["any Child & Store"]),
    ("()", ["Void", "()", "Swift.Void"]),
    ("Double", ["TimeInterval", "Foundation.TimeInterval"]),
    ("Core.Box.Item<Int>", ["Box<Int>.Item", "Crate<Int>.Item"]),
    ("[Int]", ["Box<Int>.Many"]),
    ("(Int) async -> Core.A", ["(Int) async -> A", "(_ id: Int) async -> (A)"]),
  ])
  func spellingsOfOneTypeAreEqual(expected: String, spellings: [String]) {
    let core = """
      public protocol Store {}; public protocol Other {}; public protocol Child: Store {}; public struct A {}
      public typealias Alias = Store; public typealias Maybe<T> = T?; public typealias Crate = Box
      public struct Box<T> { public struct Item {}; public typealias Many = [T] }
      """
    let app = "import Core\n" + spellings.map { "var probe: \($0)\n" }.joined()
    #expect(probes(("Core", core), ("App", app)) == spellings.map { _ in expected })
  }

  @Test func theInnermostDeclarationOfANameWins() {
    let source = """
      struct Store {}
      struct Outer { struct Store {}; var probe: Store; struct Inner { var probe: Store } }
      extension Outer { var probe: Store { fatalError() } }
      struct Generic<Store> { var probe: Store }
      extension Generic { var probe: Store { fatalError() } }
      func f<Store>(_: Store) { let probe: Store }
      func g() { struct Store {}; let probe: Store }
      var probe: Store
      """
    #expect(
      probes(("M", source)) == [
        "M.Outer.Store", "M.Outer.Store", "M.Outer.Store", "Store", "Store", "Store",
        "M.Store@File0.swift:7:19", "M.Store",
      ])
  }

  @Test func nestedTypesComeFromExtensionsAndSupertypes() {
    let first = "extension A.B { struct C {} }\nclass Sub: A { var probe: B.C }\nvar probe: Short.C"
    let second = "class A {}\nextension A { struct B {} }\ntypealias Short = A.B"
    #expect(probes(("M", first), ("M", second)) == ["M.A.B.C", "M.A.B.C"])
  }

  @Test func importsDecideBetweenModules() {
    let found = probes(
      ("A", "public struct Store {}; struct Hidden {}"), ("B", "public struct Store {}"),
      ("Umbrella", "@_exported import B"), ("App", "import A\nvar probe: Store; var probe: Hidden"),
      ("App", "import Umbrella\nvar probe: Store"), ("App", "import A\nimport B\nvar probe: Store"),
      ("App", "import A\nimport struct B.Store\nvar probe: Store"),
      ("App", "@testable import A\nvar probe: Hidden"), ("Own", "import A\nstruct Store {}\nvar probe: Store")
    )
    #expect(found == ["A.Store", "Hidden", "B.Store", "?", "B.Store", "A.Hidden", "Own.Store"])
  }

  @Test func privateTypesOfTwoFilesDiffer() {
    let source = "private struct Store {}\nprivate var probe: Store"
    #expect(probes(("M", source), ("M", source)) == ["M.Store@File0.swift", "M.Store@File1.swift"])
  }

  @Test func anAliasFollowsTheActiveBranch() {
    let source = "#if FAST\ntypealias T = Int\n#else\ntypealias T = String\n#endif\nvar probe: T"
    #expect(probes(("M", source)) == ["String"])
    #expect(probes(("M", source), conditions: BuildConditions(flags: ["FAST"])) == ["Int"])
    #expect(probes(("M", source), conditions: .undecided) == ["?"])
  }

  @Test func loopsAndExplosionsOfAliasesEnd() {
    #expect(probes(("M", "typealias A = B; typealias B = A; var probe: A")) == ["?"])
    #expect(probes(("M", "class A: B {}; class B: A { var probe: Missing }")) == ["Missing"])
    let doubling = (1...60).map { "typealias T\($0) = (T\($0 - 1), T\($0 - 1))\n" }.joined()
    #expect(probes(("M", doubling + "var probe: T60"))[0].count < 20_000)
  }

  @Test func commentsAndStringsHoldNoTokens() {
    let source = "// var probe: A\nlet text = \"probe\"\n/* var probe: B */ var `probe`: C; var aprobe: D"
    #expect(probes(("M", source)) == ["C"])
  }
}
