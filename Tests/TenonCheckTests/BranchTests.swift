import TenonCheck
import TenonGraph
import TenonSource
import Testing

@Suite struct BranchTests {
  private let staged = """
    struct Wiring: Assembly { let stage: Stage; var body: Registrations { Singleton(Model.init)
      if stage == .production { Singleton(Client.init) } } }
    enum Stage { case development, production }

    """

  @Test func theFailingBranchIsNamed() {
    let report = check(staged + "func f(stage: Stage) throws { try Container(Wiring(stage: stage)) }")
    #expect(
      report.text == """
        App.swift:1:71: error: nothing provides 'Client' [missing]
          Model needs Client
          note: this happens when 'stage' is .development
          fix: register it, as in Singleton(Client.init)
        tenon: 2 registrations checked in 1 container, 0 not checked; 1 error, 0 warnings

        """)
  }

  @Test func aBranchThatTheCallRulesOutIsNotChecked() {
    #expect(check(staged + "let c = try Container(Wiring(stage: .production))").outline == [])
    let report = check(staged + "let c = try Container(Wiring(stage: .development))")
    #expect(report.outline == ["1 error missing"])
    #expect((report.checkedCount, report.uncheckedCount, report.idleCount) == (1, 0, 1))
  }

  @Test func aConditionThatIsFixedButNotFollowedGivesAWarning() {
    let source = """
      enum Stage { case a, b; var isOn: Bool { for _ in 0..<2 { return true }; return false } }
      let c = try Container { if Stage.a.isOn { Singleton(Client.init) }; Singleton(Model.init) }
      """
    #expect(check(source).outline == ["2 warning missing"])
  }

  @Test(arguments: [
    ("isOn = stage == 1", []), ("if stage == 1 { isOn = true } else { isOn = false }", []),
    ("do { isOn = stage == 1 }", ["3 warning missing"]),
  ])
  func aPropertyThatAnInitialiserSetsFromConstantsNeverGivesAFalseError(body: String, expected: [String]) {
    let source = """
      let c = try Container(Wiring(stage: 1))
      struct Wiring: Assembly { let isOn: Bool; init(stage: Int) { \(body) }
        var body: Registrations { if isOn { Singleton(Client.init) }; Singleton(Model.init) } }
      """
    #expect(check(source).outline == expected)
  }

  @Test func anEnumThatWasNotReadMayHaveNoOtherCase() {
    let source = """
      func f(s: Stage) throws { try Container { Singleton(Model.init)
        if s == .a { Singleton(Client.init) }; if s == .b { Singleton(Client.init) } } }
      """
    #expect(check(source).outline == ["1 warning missing"])
  }

  @Test func anUndecidedFlagFailsOnlyWhatFailsEitherWay() {
    func outline(_ body: String) -> [String] {
      check("let c = try Container { Singleton(Model.init)\n\(body)\n}", conditions: .undecided).outline
    }
    #expect(outline("#if FAST\nSingleton(Client.init)\n#endif") == ["1 warning missing"])
    #expect(outline("#if FAST\nInstance(1)\n#endif") == ["1 error missing"])
    #expect(outline("#if FAST\nSingleton(Client.init)\n#endif\n#if !FAST\nInstance(Client())\n#endif") == [])
    #expect(
      outline("Instance(Client())\n#if os(iOS)\nInstance(1)\n#endif\n#if os(macOS)\nInstance(2)\n#endif")
        == [])
  }

  @Test func manyIndependentFlagsAreAllChecked() {
    let types = (0..<200).map {
      "struct A\($0) {}; struct B\($0) { let a: A\($0) }; let on\($0) = Bool.random()"
    }
    let lines = (0..<200).map {
      "if \($0 == 150 ? "!" : "")on\($0) { Singleton(A\($0).init) }; if on\($0) { Singleton(B\($0).init) }"
    }
    let report = check((["let c = try Container {"] + lines + ["}"] + types).joined(separator: "\n"))
    #expect(report.outline == ["152 error missing"])
    #expect(report.findings.first?.diagnostic.notes == ["this happens when 'on150' is true"])
  }

  @Test func aCycleThatClosesInOneBranchIsFound() {
    let source = """
      func f(a: Bool, b: Bool) throws { try Container { Singleton(Model.init); if b { Instance(1) }
        if a { Singleton { (_: Model) in Client() } } else { Singleton(Client.init) } } }
      """
    #expect(check(source).findings.map(\.diagnostic.notes) == [["this happens when 'a' is true"]])
  }

  @Test func tooManyCombinationsAreRefused() {
    let lines = (0..<40).map { "if on\($0) { Singleton(Client.init).overriding() }" }
    let report = check("let c = try Container { Instance(Client())\n" + lines.joined(separator: "\n") + "}")
    #expect(report.outline == ["1 error check-limit"])
  }
}
