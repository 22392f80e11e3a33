import Tenon
import TenonMocks
import Testing

@Suite struct MockGraphTests {
  @Test func eachLiveProtocolIsAMockAndTheRestIsReal() async throws {
    let graph = try MockGraph(ShopAssembly())
    graph.payments.mock.charge.returns(true)
    graph.httpClient.mock.get.returns("receipt")
    let checkout = try await graph.container.resolve(Checkout.self)
    #expect(try await checkout.buy() == "receipt")
    #expect(graph.payments.mock.charge.calls == [5] && graph.ledgerInt.mock.add.calls == [5])
  }

  @Test func aLiveServiceOfAScopeIsMockedToo() async throws {
    let graph = try MockGraph(ShopAssembly())
    try await graph.container.enter(Customer(name: "ada")).resolve((any Audit).self).note("in")
    #expect(graph.audit.mock.note.calls == ["in"])
  }

  @Test func aProtocolThatIsNotSendableIsMockedToo() throws {
    let graph = try MockGraph(ShopAssembly())
    try graph.container.resolve((any Alerts).self).show("hello")
    #expect(graph.alerts.mock.show.calls == ["hello"])
  }

  @Test func anOverrideWinsAndItsMockRefusesToBeStubbed() throws {
    let graph = try MockGraph(ShopAssembly()) { Instance((any Payments).self, RealService()) }
    #expect(try graph.container.resolve((any Payments).self) is RealService)
    withKnownIssue {
      _ = graph.payments
    } matching: {
      $0.comments.first?.rawValue.hasPrefix("this graph does not use MockPayments") == true
    }
  }

  @Test func openDependenciesAreFilledOnlyOnRequest() throws {
    #expect(throws: WiringError.self) { try MockGraph(ShelfFeature()) }
    let graph = try MockGraph(ShelfFeature(), fillingOpenDependencies: true)
    graph.stock.mock.count.returns(3)
    #expect(try graph.container.resolve(Shelf.self).stock.count() == 3)
  }

  @Test func aClockAndAnAliasOfSeveralProtocolsAreMocked() async throws {
    let graph = try MockGraph(TillFeature())
    graph.till.mock.price.returns(9)
    try await graph.container.resolve((any Clock<Duration>).self).sleep(for: .seconds(3600))
    #expect(try await graph.container.resolve((any Till).self).price() == 9)
    graph.clock.mock.sleep.verify(times: 1)
  }

  @Test func aWholeGraphCanBeRelaxedListedAndReset() async throws {
    let graph = try relaxed(MockGraph(ShopAssembly()))
    #expect(try await graph.container.resolve(Checkout.self).buy() == "declined")
    #expect(allCalls(to: graph) == ["MockPayments.charge(5)"])
    resetMocks(graph)
    verifyNoOtherCalls(to: graph)
  }

  @Test func twoGraphsShareNoMock() throws {
    #expect(try MockGraph(ShopAssembly()).payments !== MockGraph(ShopAssembly()).payments)
  }
}
