import TenonMockGen
import Testing

@Suite struct PlaceholderPlanningTests {
  let core = "public struct User { let name: String }\npublic protocol Users { func first() -> User }"
  let warning = "/// An unstubbed call traps"

  @Test func anInternalInitialiserIsUsedOnlyWhereTheModuleIsTestableAlready() {
    let plain = generate(["Core": core, "Tests": "import Core\nlet a = MockUsers()"]).text
    let testable = generate(["Core": core, "Tests": "@testable import Core\nlet a = MockUsers()"]).text
    #expect(plain.contains(warning) && !plain.contains("@testable") && !plain.contains("Core.User(name:"))
    #expect(!testable.contains(warning) && testable.contains(#"Core.User(name: "")"#))
  }

  @Test func aModuleIsNotImportedIfItWouldTakeANameOver() {
    func text(model: String) -> String {
      generate([
        "Model": "public struct Money { public init() {} }\n" + model,
        "Shop": "import Model\npublic struct Order { public init(total: Money) {} }",
        "Core": "import os\nimport Shop\npublic protocol Orders { func next(_ log: Logger) -> Order }",
        "Tests": "let a = MockOrders()",
      ]).text
    }
    #expect(text(model: "").contains("import Model"))
    #expect(!text(model: "public struct Logger {}").contains("import Model"))
  }

  @Test func aFrameworksValueIsMadeOnlyWhereThatFrameworkIsImported() {
    let source = "public protocol Icons { func icon() -> Image }"
    #expect(
      generate(["Core": "import SwiftUI\n" + source], all: true).text.contains("SwiftUI.Image(systemName:"))
    #expect(generate(["Core": "import Pictures\n" + source], all: true).text.contains(warning))
  }

  @Test func typesThatDoubleAtEachStepStaySmall() {
    let plain = (1...60).map { "struct S\($0) { let a: S\($0 - 1), b: S\($0 - 1) }" }
    let generic = (1...60).map { "struct G\($0)<T> { let a: G\($0 - 1)<T>, b: G\($0 - 1)<[T]> }" }
    let source = "struct S0 {}\nstruct G0<T> {}\nprotocol P { func s() -> S60; func g() -> G60<Int> }\n"
    let text = generate(["Core": source + (plain + generic).joined(separator: "\n")], all: true).text
    #expect(text.contains("Core.S60(a: maker.make(), b: maker.make())") && text.utf8.count < 50_000)
  }

  func isMade(_ source: String) -> Bool {
    let helpers = """
      protocol P { func value() -> T }
      enum Kind { case plain, sized(Int); static var chosen: Kind { touch() }; static let usual = Kind.plain }
      struct Quiet { var count = 0 }
      class Loud { static let shared = Loud(); init() { touch() } }
      @propertyWrapper struct Saved { var wrappedValue: Int; init(wrappedValue: Int) { touch() } }

      """
    let text = generate(["Core": helpers + source], all: true).text
    #expect(text.contains("Core.T(") != text.contains(warning))
    return text.contains("Core.T(")
  }

  @Test(arguments: [
    "struct T { init() { touch() } }", "struct T { init() { _ = touch() } }",
    "final class T { let ok: Bool; init() { ok = touch() } }", "final class T { let ok = touch() }",
    "struct T { var ok = { touch() }() }", "struct T { init(ok: Bool = touch()) {} }",
    "struct T { let first: Int; init(items: [Int]) { first = items[0] } }",
    "struct T { let ratio: Int; init(a: Int, b: Int) { ratio = a / b } }",
    "struct T { let a: Int; init(a: Int?) { self.a = a! } }", "struct T { init() { let a = touch() } }",
    "struct T { init() { if touch() {} } }", "struct T { let a = Loud() }",
    "struct T { let a = Loud.shared }",
    "struct T { let a: Loud = .init() }", "struct T { let a: Kind = .chosen }",
    "struct T { @Saved var a = 1 }",
    "struct T { let a = try? Data(contentsOf: url) }", "final class T: Loud { override init() {} }",
    "final class T: Loud { override init() { super.init() } }", "final class T { deinit { touch() } }",
    "struct T { var a: Int { get { 0 } set { touch() } }; init() { a = 1 } }",
    "struct T { init() { self.init(a: 1) }; init(a: Int) { touch() } }",
    "struct T { init() { self.init() } }",
    "struct T { let a: [Int]; init(b: [Int]) { a = b.map { touch($0) } } }",
    "struct T { var a = 0; var b: Int { touch() }; init() { a = b } }",
    "struct T { let a: Int; init(b: [Int: Int]) { let b = [Int](); a = b[0] } }",
  ])
  func anInitialiserThatMayRunCodeIsPassedOver(source: String) { #expect(!isMade(source)) }

  @Test(arguments: [
    "struct T { let id = UUID(), date = Date(), wait = 60 * 5; var names = [String](); var a = -1 }",
    "struct T { var a: Kind = .plain, b = Kind.sized(1), c: Kind = .usual, d = Quiet(), e: Quiet = .init() }",
    "final class T { let a: Int; lazy var b = touch(); static let c = touch(); init(a: Int?) { self.a = a ?? 0 } }",
    "struct T { let run: () -> Void; init(run: @escaping () -> Void = { touch() }) { self.run = run } }",
    "struct T { let a: Int; init(b: Int?) { if let b { a = b } else { a = 0 } } }",
    "struct T { let a: Int; init() { touch() }; init(a: Int) { self.a = a } }",
    "final class T: NSObject { @Published var a = 0; override init() { super.init() } }",
    "struct T { let a: Int, b: Int; init(a: Int) { (self.a, b) = (a, 0) } }",
    "struct T { let a: Quiet?; init(b: [Int: Int]) { a = b[0].map { Quiet(count: $0) } } }",
    "struct T { var a = false; var b: Bool { !a }; init() { a = b } }",
  ])
  func anInitialiserThatOnlyStoresValuesIsUsed(source: String) { #expect(isMade(source)) }
}
