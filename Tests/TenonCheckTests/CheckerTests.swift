import TenonCheck
import TenonGraph
import TenonSource
import Testing

@Suite struct CheckerTests {
  @Test func whatCannotBeReadSaysHowToMendItAndWeakensWhatDependsOnIt() {
    let source = "let c = try Container {\n  Instance(load())\n  Singleton(Model.init)\n}"
    #expect(
      check(source).text == """
        App.swift:2:3: warning: cannot tell the type of this registration [unchecked]
          fix: write the concrete type first, as in Instance(Client.self, …)
        App.swift:3:3: warning: nothing provides 'Client' [missing]
          Model needs Client
          note: this is not certain: the wiring at App.swift:2 was not read
          fix: register it, as in Singleton(Client.init)
        tenon: 1 registration checked in 1 container, 1 not checked; 0 errors, 2 warnings

        """)
    #expect(check(source, with: Checker(isStrict: true)).outline == ["2 error unchecked", "3 error missing"])
  }

  @Test(arguments: [
    ("a: Client, _ values: Int...", true), ("a: sending Client, b: () -> Void", true),
    ("a: inout Client, b: (Int, Int)", true), ("_ values: Int...", false), ("a: sending Client", false),
    ("value: @autoclosure @escaping () -> Int", false),
    ("a: consuming Client, b: @escaping () -> Void", false),
  ])
  func initialisersThatCrashTheCompilerAreWarnedOf(parameters: String, crashes: Bool) {
    let report = check("struct S { init(\(parameters)) {} }; let c = try Container { Singleton(S.init) }")
    #expect(report.outline.contains("1 warning compiler-crash") == crashes)
  }

  @Test(arguments: [
    ("((any P).self, S.init)", 12, true), ("(make)", 12, true), ("(S.init)", 12, false),
    ("((any P).self, S.init)", 11, false), ("(make)", 11, false), ("(Client.init).afterInit(make)", 1, false),
  ])
  func aClosureParameterCrashesTheCompilerOnlyInAConvertedPack(arguments: String, others: Int, crashes: Bool)
  {
    let parameters = (0..<others).map { "p\($0): Client, " }.joined() + "now: @escaping () -> Int"
    let source = """
      let c = try Container { Singleton\(arguments) }
      protocol P {}; struct S: P { init(\(parameters)) {} }
      func make(\(parameters)) -> S { fatalError() }
      """
    #expect(check(source).outline.contains("1 warning compiler-crash") == crashes)
  }

  @Test(arguments: [
    "@Generated struct S { let client: Client }", "struct S { @Wrapped var client: Client }",
    "class S: UnreadBase {}", "struct S { init(a: Client) {}; init(b: Int) {} }",
    "struct S { init(a: some Sendable) {} }", "",
  ])
  func anInitialiserThatSourceDoesNotSettleIsUnchecked(declaration: String) {
    let report = check("let c = try Container { Singleton(S.init) }\n" + declaration)
    #expect(report.outline == ["1 warning unchecked"])
    #expect((report.checkedCount, report.uncheckedCount) == (0, 1))
  }

  @Test func aTestMayExpectAContainerToFail() {
    let source = """
      import Testing
      struct Broken: Assembly { var body: Registrations { Instance(1); Instance(2) } }
      func f() throws {
        #expect(throws: WiringError.self) { try Container(Broken()) }
        XCTAssertThrowsError(try Container(Broken()))
        do { _ = try Container(Broken()) } catch {}
        _ = try MockGraph(Broken()) { Instance(1); Instance(1) }
        _ = try Container { Singleton(Model.init) }
      }
      """
    #expect(check(source).outline == ["8 error missing"])
  }

  @Test func anotherLibrarysContainerIsLeftAlone() {
    let source = """
      import Swinject
      @main struct Main { func f(old: Swinject.Container) { old.resolve(Int.self) } }
      let old = Swinject.Container { $0.register(Int.self) { _ in 1 } }
      let new = try Tenon.Container { Singleton(Model.init) }
      """
    #expect(check(source).outline == ["4 error missing"])
  }

  @Test func aTypeOfTheUsersThatSharesANameWithTenonsIsLeftAlone() {
    #expect(check("struct Container {}; let c = Container { Singleton(Model.init) }").containers.isEmpty)
  }

  @Test func injectedIsAnErrorOnlyWhereTheAppIsInReach() {
    let screen =
      "class Screen: Controller { @Injected var model: Model; override func show() { print(model) } }\n"
    let container = "let c = try Container { Instance(Client()) }\n"
    #expect(check(screen).outline == [])
    #expect(check("struct V { @Resolved var model: Model }\n" + container).outline == ["1 warning missing"])
    #expect(check(screen + "#Preview { \(container) }").outline == [])
    #expect(check(screen + container).outline == ["1 warning missing"])
    #expect(check(screen + container + "@main struct Main {}").outline == ["1 error missing"])
    let spare = "\nstruct Spare: Assembly { var body: Registrations { Singleton(Model.init) } }"
    #expect(check(screen + container + "@main struct Main {}" + spare).outline == ["1 warning missing"])
  }

  @Test func unusedRegistrationsAreListedOnRequest() {
    let source = """
      let c = try Container {
        Singleton(Client.init)
        Singleton(Model.init)
        Instance(1)
        Singleton { "warm" }.eager()
      }
      let model = try c.resolve(Model.self)
      """
    #expect(check(source).outline == [])
    #expect(check(source, with: Checker(isStrict: true, listsUnused: true)).outline == ["4 note unused"])
  }

  @Test func aResolverIsCountedInTheSummary() {
    let report = check("let c = try Container { Singleton { (_: Resolver) in Client() } }")
    #expect(report.text.contains("1 with a Resolver"))
  }

  @Test func aSyntaxErrorIsNamedAndTheRestIsChecked() {
    let report = check("func f() { let = }\nlet c = try Container { Singleton(Model.init) }")
    #expect(report.outline == ["1 warning unreadable-file", "2 error missing"])
  }

  @Test func wiringThatIncludesItselfOrExplodesIsRefused() {
    let itself = "struct A: Assembly { var body: Registrations { A(); A() } }"
    let doubling = (1...40).map {
      "struct A\($0): Assembly { var body: Registrations { A\($0 - 1)(); A\($0 - 1)() } }"
    }
    #expect(check("let c = try Container(A())\n" + itself).outline == ["1 error check-limit"])
    #expect(
      check("let c = try Container(A40())\n" + doubling.joined(separator: "\n")).outline == [
        "1 error check-limit"
      ])
  }

  @Test func valuesDefinedByThemselvesEnd() {
    let source = """
      let c = try Container { Instance(a); if f(1) { Instance(Client()) } }
      let a = b; let b = a
      func f(_ n: Int) -> Bool { f(n + 1) && f(n + 2) }
      """
    #expect(!check(source).hasErrors)
    #expect(check(source).outline.contains("1 warning unchecked"))
  }
}
