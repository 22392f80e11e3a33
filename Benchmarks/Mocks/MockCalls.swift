import TenonMocks

protocol Prices: Sendable {
  func price(of id: Int) -> Int
  func search(_ text: String, limit: Int) async throws -> [String]
  func note(_ id: Int)
}

/// The spy that a test would have by hand. It keeps each call, and threads may share it.
private final class PricesSpy: Prices {
  let ids: Guarded<[Int]> = Guarded(initialState: [])
  let searches: Guarded<[(String, Int)]> = Guarded(initialState: [])

  @inline(never) func note(_ id: Int) { ids.withLock { $0.append(id) } }

  @inline(never) func price(of id: Int) -> Int {
    ids.withLock { $0.append(id) }
    return 7
  }

  @inline(never) func search(_ text: String, limit: Int) async throws -> [String] {
    searches.withLock { $0.append((text, limit)) }
    return ["tea"]
  }
}

/// Each round has a new spy and a new mock, so that the calls that they keep do not pile up.
private func mocked(
  _ name: String, stubbing stub: @escaping @Sendable (MockPrices.MockStubs) -> Void,
  _ use: @escaping @MainActor (any Prices) -> Loop
) -> Scenario {
  Scenario(name) {
    let byMock: Loop = { count in
      let prices: MockPrices = MockPrices()
      stub(prices.mock)
      try use(prices)(count)
    }
    return ({ try use(PricesSpy())($0) }, byMock)
  }
}

@MainActor var mockScenarios: [Scenario] {
  [
    mocked("mock-call", stubbing: { $0.price.returns(7) }, { prices in calls { prices.price(of: $0) } }),
    mocked(
      "mock-handler", stubbing: { $0.price.runs { _ in 7 } }, { prices in calls { prices.price(of: $0) } }),
    mocked(
      "mock-matcher", stubbing: { $0.price(of: 1).returns(7) },
      { prices in calls { _ in prices.price(of: 1) } }),
    mocked("mock-unstubbed", stubbing: { _ in }, { prices in calls { prices.note($0) } }),
    mocked(
      "mock-await", stubbing: { $0.search.returns(["tea"]) },
      { prices in awaits { try await prices.search("t", limit: $0) } }),
  ]
}
