import Tenon
import TenonMocks
import TenonTesting
import XCTest

final class XCTestSupportTests: XCTestCase {
  func testAGraphIsCurrentInsideAndClosedAfter() async throws {
    let graph = try MockGraph(ShopAssembly())
    try await withContainer(graph) { graph in
      XCTAssertIdentical(try testContainer(), graph.container)
      try await assertNoLeaks(in: graph.container) {
        try await graph.container.withScope(Customer(name: "ada")) { _ = try await $0.resolve(Basket.self) }
      }
    }
    do {
      _ = try await graph.container.resolve(Checkout.self)
      XCTFail("the container is still open")
    } catch let error as WiringError {
      XCTAssertEqual(error.diagnostics.map(\.code.rawValue), ["closed"])
    }
  }

  func testAValidGraphPasses() {
    assertValidGraph(ShopAssembly())
  }
}
