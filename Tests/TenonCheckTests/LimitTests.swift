import TenonCheck
import TenonSource
import Testing

/// The check ends, and says so where it has not checked.
@Suite struct LimitTests {
  @Test func aRecursiveHelperIsNotFollowed() {
    expectMarks(
      """
      final class Page { var covering: Page? }
      func front(of page: Page?) -> Page? { if let next = page?.covering { return front(of: next) }; return page }
      func run() throws {
        guard let top = front(of: Page()) else { return }
        print(top, try Container { Singleton(Clock.init) }.require(Mailer.self))  // error: missing
      }
      """)
  }

  @Test func aFallbackThatManyListIsExpandedOnce() {
    let layers = (1...30).map { layer in
      "struct A\(layer): Assembly { var body: Registrations { \(String(repeating: "A\(layer - 1)().fallback(); ", count: 3))} }"
    }
    let source =
      "struct A0: Assembly { var body: Registrations { Singleton(Model.init) } }\nlet c = try Container(A30())\n"
    #expect(check(source + layers.joined(separator: "\n")).outline == ["1 error missing"])
  }

  @Test(arguments: [(90, []), (101, ["1 error check-limit"])])
  func assembliesNestNoDeeperThanAtRunTime(depth: Int, expected: [String]) {
    let layers = (1...depth).map {
      "struct A\($0): Assembly { var body: Registrations { \($0 == 1 ? "Instance(1)" : "A\($0 - 1)()") } }"
    }
    #expect(
      check("let c = try Container(A\(depth)())\n" + layers.joined(separator: "\n")).outline == expected)
  }

  @Test func runningOutOfStepsFailsTheBuild() {
    let ladder = (1...20).map { "func f\($0)(_ n: Int) -> Bool { f\($0 - 1)(n) || f\($0 - 1)(n) }" }
    let tests = (1...80).map { "if f20(\($0)) { Instance(\($0)).inCollection() }" }
    let report = check((["let c = try Container {"] + tests + ["}"] + ladder).joined(separator: "\n"))
    #expect(report.findings.map(\.diagnostic.code.rawValue) == ["check-limit"])
    #expect(report.hasErrors && report.checkedCount == 0 && report.text.contains("stopped at 'f20("))
  }

  @Test func aRequestThatIsNotProvenIsCounted() {
    let source = """
      struct User: Sendable {}
      struct Context { var scope: Container? }
      func ask<T>(_ context: Context, for types: [T.Type]) { _ = context.scope!.require(types[0]) }
      func run() throws {
        let app = try Container { Instance(1); Scope(User.self) { Scoped { "name" } } }
        var context = Context(scope: app)
        for _ in CommandLine.arguments { context.scope = try app.enter(User()) }
        _ = context.scope!.require(Int.self)
        _ = context.scope!.require(String.self)
      }
      """
    #expect(checkApp(source).text.hasSuffix("2 requests not proven; 0 errors, 0 warnings\n"))
    #expect(
      checkApp(source, with: Checker(isStrict: true)).outline == ["3 note unproven", "9 note unproven"])
  }

  @Test(arguments: [
    ("Keychain", "Tracker", false, "warning"), ("Keychain", "Tracker", true, "error"),
    ("Database", "DatabasePool", true, "warning"), ("PaymentClient", "WeatherClient", true, "error"),
    ("UserDefaults", "Tracker", false, "error"),
    ("UserDefaults", "Defaults", false, "warning"), ("String", "UserID", false, "warning"),
  ])
  func anAbsentModuleSoftensOnlyWhatItExplains(
    wanted: String, registered: String, isAskedFor: Bool, severity: String
  ) {
    expectMarks(
      """
      import Vendor
      func run() throws {
        _ = try Container {
          Transient(\(registered).self) { fatalError() }
          Transient { (_: \(wanted)) in Clock() }  // \(severity): missing
          \(isAskedFor ? "Transient { (_: \(registered)) in User() }" : "")
        }
      }
      """)
  }
}
