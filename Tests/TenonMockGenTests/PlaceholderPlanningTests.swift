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
}
