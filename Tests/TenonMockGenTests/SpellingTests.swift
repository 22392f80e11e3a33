import TenonMockGen
import Testing

@Suite struct SpellingTests {
  #if compiler(>=6.3)
    @Test func aModuleSelectorIsKept() {
      let core = "import Foundation\nstruct Data {}\nprotocol P { func bytes() -> Foundation::Data }"
      #expect(generate(["Core": core], all: true).text.contains("func bytes() -> Foundation::Data {"))
    }
  #endif

  @Test func aTypeMayHaveTheNameOfAFrameworkThatTheMocksUse() {
    let text = generate(["Tests": "protocol Testing {}\nprotocol Foundation {}\nstruct Issue {}"], all: true)
      .text
    #expect(text.contains("parameter(of: ConditionTrait.prepare)") && text.contains("Observer: NSObject,"))
    #expect(text.contains("Testing::Issue.record("))
  }

  @Test func aTypeOfTheMocksOwnModuleIsNotTakenForAnAssociatedType() {
    let tests =
      "struct Item {}\nprotocol P { associatedtype Item; func top() -> Item; func sample() -> Tests.Item }"
    let text = generate(["Tests": tests], all: true).text
    #expect(text.contains("func top() -> Item {") && text.contains("func sample() -> Tests.Item {"))
  }

  @Test(arguments: [
    ("open func send() {}", false), ("public func send() {}", true), ("var tries: Int = 0", true),
    ("open internal(set) var tries: Int = 0", true),
  ])
  func anOpenClassIsImportedTestablyIfAnOverrideNeedsThat(member: String, isTestable: Bool) {
    let output = generate(["Kit": "open class C { public init() {}\n\(member) }", "Tests": "let c = MockC()"])
    #expect(output.text.contains("@testable import Kit") == isTestable)
  }

  @Test func aTargetThatOnlyUsesAnothersMocksStillReportsTheirFailures() {
    let shared = "import TenonMocks\npublic protocol P {}\npublic func make() -> MockP { MockP() }"
    let output = generate(["Shared": shared, "Tests": "import Shared\nlet a = make()"])
    #expect(output.mockNames.isEmpty && output.text.contains("extension TenonMocks.LinkedFrameworks"))
  }

  @Test(arguments: [true, false]) func onlyATestTargetImportsTheTestFrameworks(isTestTarget: Bool) {
    let text = generate(["Core": "public protocol P {}"], all: true, isTestTarget: isTestTarget).text
    #expect(text.contains("import struct Testing.Issue") == isTestTarget)
    #expect(text.contains("import func XCTest.XCTFail") == isTestTarget)
  }
}
