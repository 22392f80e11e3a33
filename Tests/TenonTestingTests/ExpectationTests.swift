import Tenon
import TenonTesting
import Testing

@Suite struct ExpectationTests {
  /// The message and line of each issue that `body` records.
  func issues(in body: () async throws -> Void) async -> [(message: String, line: Int?)] {
    let found = TestLock<[(message: String, line: Int?)]>([])
    try? await withKnownIssue(isIntermittent: true) {
      try await body()
    } matching: { issue in
      found.withLock { $0.append((issue.comments.map(\.rawValue).joined(), issue.sourceLocation?.line)) }
      return true
    }
    return found.withLock { $0 }
  }

  @Test func aValidGraphPasses() {
    expectValidGraph(ShopAssembly())
  }

  @Test func eachDiagnosticIsAnIssueAtItsOwnLine() async {
    let line = #line + 4
    let found = await issues {
      expectValidGraph(
        Registrations {
          Transient(Basket.init)
          ShelfFeature()
        })
    }
    #expect(Set(found.map(\.line)) == [line, ShelfFeature.line])
    #expect(found.allSatisfy { $0.message.contains("[missing]") })
  }

  @Test func anIssueHasThePathOfItsFileOrElseThatOfTheTest() {
    func expect(_ fileID: StaticString, isAt path: String) {
      withKnownIssue {
        expectValidGraph(Transient(Basket.init, file: fileID))
      } matching: {
        #if compiler(>=6.3)
          $0.sourceLocation?.filePath.hasSuffix(path) == true
        #else
          $0.sourceLocation?._filePath.hasSuffix(path) == true
        #endif
      }
    }
    expect("App/GraphModifierTests.swift", isAt: "/Tests/TenonTestingTests/GraphModifierTests.swift")
    // The package has several files of this name.
    expect("TenonGraph/Declaration.swift", isAt: "/Sources/TenonGraph/Describing/Declaration.swift")
    expect("Elsewhere/Declaration.swift", isAt: #filePath)
  }

  @Test func aScopeThatLetsGoPasses() async throws {
    let container = try Container(ShopAssembly())
    try await expectNoLeaks(in: container) {
      try await container.withScope(Customer(name: "ada")) { _ = try await $0.resolve(Basket.self) }
    }
  }

  @Test func whatWasMadeElsewhereIsNoLeak() async throws {
    let basket = Basket(customer: Customer(name: "ada"))
    let graph = try MockGraph(ShopAssembly()) { Instance(basket) }
    try await expectNoLeaks(in: graph.container, within: .zero) {
      try await graph.container.withScope(Customer(name: "ada")) { scope in
        #expect(try await scope.resolve(Basket.self) === basket)
        try await scope.resolve((any Audit).self).note("seen")
      }
    }
    #expect(graph.audit.mock.note.calls == ["seen"])
  }

  @Test func aSurvivorOfAClosedScopeIsNamedAndOneOfAnOpenScopeIsNot() async throws {
    let container = try Container(ShopAssembly())
    let open = try container.enter(Customer(name: "bob"))
    var kept: [Basket] = []
    let found = await issues {
      try await expectNoLeaks(in: container, within: .zero) {
        kept.append(try await open.resolve())
        kept.append(try await container.withScope(Customer(name: "ada")) { try await $0.resolve() })
      }
    }
    withExtendedLifetime((kept, open)) {}
    #expect(found.map(\.message) == ["'Basket' is still alive, though Scope(Customer.self) is closed"])
  }
}
