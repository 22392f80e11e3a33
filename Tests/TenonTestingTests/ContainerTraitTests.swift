import Tenon
import TenonMocks
import Testing

@testable import TenonTesting

private final class Tally: Sendable {
  let count = TestLock(0)
}

private final class Storyboarded {
  @Injected var tally: Tally
}

@Suite(.container { try Container { Singleton(Tally.init) } })
struct ContainerTraitTests {
  private let early = Storyboarded()

  @Test(arguments: 0..<8) func eachCaseHasItsOwnCurrentContainer(_: Int) throws {
    let tally = try testContainer().resolve(Tally.self)
    tally.count.withLock { $0 += 1 }
    #expect(tally.count.withLock { $0 } == 1)
    #expect(Storyboarded().tally === tally && early.tally === tally)
  }

  @Test(.container { try MockGraph(ShopAssembly()) }) func theInnermostTraitWinsAndMayHoldAGraph() throws {
    let graph = try MockGraph.current
    #expect(try testContainer() === graph.container)
  }

  @Test func aPlainContainerIsNoGraph() {
    #expect(throws: (any Error).self) { try MockGraph.current }
  }
}

@Suite struct ClosureOverrideTests {
  private struct FixedPricing: Pricing {
    func price() -> Int { 7 }
  }

  private final class Label {
    @Injected var pricing: any Pricing
  }

  @Test(
    .container {
      try Container(testing: ShopAssembly()) { Singleton((any Pricing).self) { FixedPricing() } }
    })
  func aNonisolatedTestCanUseOne() {
    #expect(Label().pricing.price() == 7)
  }

  @Test(.container { try MockGraph(ShopAssembly()) { Transient((any Pricing).self) { FixedPricing() } } })
  func soCanTheServicesOfAGraph() throws {
    #expect(try testContainer().resolve(Checkout.self).pricing.price() == 7)
  }

  @MainActor
  @Test(.container { try MockGraph(ShopAssembly()) { Transient((any Pricing).self) { FixedPricing() } } })
  func aMainActorTestDoesNotWaitForItself() {
    #expect(Label().pricing.price() == 7)
  }

  @MainActor @Test func theContainerIsCurrentOnTheCallersActor() async throws {
    nonisolated(nonsending) func body() async -> (any Actor)? { #isolation }
    let subject = TestSubject(container: try Container {}, graph: nil)
    #expect(try await subject.run(body) === MainActor.shared)
  }
}

@Suite struct ContainerLifetimeTests {
  struct Stop: Error {}

  @Test(arguments: [false, true]) func theContainerIsClosedAfterTheTest(isFailing: Bool) async throws {
    let closed = Tally()
    let trait = ContainerTrait.container {
      try Container { Singleton(Tally.init).onClose { _ in closed.count.withLock { $0 += 1 } } }
    }
    let outcome: Void? = try? await trait.provideScope(for: #require(Test.current), testCase: nil) {
      _ = try await testContainer().resolve(Tally.self)
      if isFailing { throw Stop() }
    }
    #expect((outcome == nil) == isFailing && closed.count.withLock { $0 } == 1)
  }

  /// A scope that was entered by hand commits only when its owner says that it may.
  @Test(arguments: [false, true], [false, true])
  func itsHooksAreToldWhetherTheTestThrew(isFailing: Bool, isScope: Bool) async throws {
    let outcomes = TestLock<[Bool]>([])
    let app = try Container {
      Singleton(Tally.init).onClose { _, error in outcomes.withLock { $0.append(error is Stop) } }
      Scope(Int.self) {
        Scoped { "scoped" }.onClose { _, error in outcomes.withLock { $0.append(error is Stop) } }
      }
    }
    let trait = ContainerTrait.container { isScope ? try app.enter(1) : app }
    let outcome: Void? = try? await trait.provideScope(for: #require(Test.current), testCase: nil) {
      if isScope {
        _ = try await testContainer().resolve(String.self)
      } else {
        _ = try await testContainer().resolve(Tally.self)
      }
      if isFailing { throw Stop() }
    }
    #expect((outcome == nil) == isFailing)
    #expect(outcomes.withLock { $0 } == [isFailing])
  }

  @Test func askingWithoutTheTraitSaysWhatToAdd() {
    let error = #expect(throws: (any Error).self) { try testContainer() }
    #expect("\(error!)".contains("the trait .container"))
  }
}
