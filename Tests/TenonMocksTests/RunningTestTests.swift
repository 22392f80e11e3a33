import TenonMocks
import Testing
import XCTest

@testable import MockFixtures

/// Serialised, so that each test would meet what the one before it left.
@Suite(.serialized) struct RunningTestTests {
  @Test(arguments: ["free", "paid"]) func eachCaseHasStaticStubsOfItsOwn(plan: String) async {
    #expect(MockPlans.mock.plan.callCount == 0)
    MockPlans.mock.plan.returns(plan)

    async let inChild = MockPlans.plan()
    #expect(await inChild == plan)
  }

  @Test func aDetachedTaskGetsTheStubsThatATestUsedLast() async {
    #expect(MockPlans.mock.plan.callCount == 0)
    MockPlans.mock.plan.returns("trial")

    #expect(await Task.detached { MockPlans.plan() }.value == "trial")
  }

  @Test func anUnansweredCallIsAnIssueAtTheLineThatMadeTheMock() {
    let (shelving, line) = (MockShelving(), #line)
    withKnownIssue {
      _ = shelving.peek() as Int
    } matching: {
      $0.sourceLocation?.line == line && $0.comments.first?.rawValue.contains("has no answer") == true
    }
  }
}

final class RunningXCTestTests: XCTestCase {
  private func stubAndCall() {
    XCTAssertEqual(MockPlans.mock.plan.callCount, 0)
    MockPlans.mock.plan.returns("free")
    XCTAssertEqual(MockPlans.plan(), "free")
  }

  func testHasStaticStubsOfItsOwn() { stubAndCall() }

  func testHasStaticStubsOfItsOwnToo() { stubAndCall() }
}
