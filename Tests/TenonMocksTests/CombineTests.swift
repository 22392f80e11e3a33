// Where there is no Combine, .ci/checks/mocks runs these against a stand-in.
#if canImport(Combine)
  import Combine
  import MockFixtureBase
  import TenonMocks
  import Testing

  @testable import MockFixtures

  @Suite struct CombineTests {
    let ticker = relaxed(MockTicker())

    @Test func aPublisherIsFedThroughASubject() {
      var seen: [Int] = []
      let prices = ticker.mock.prices.feed()
      withExtendedLifetime(ticker.prices.sink { seen.append($0) }) { prices.send(5) }
      #expect(seen == [5])
    }

    @Test func publishersAndSubjectsHavePlaceholders() {
      let strict = MockTicker()
      var isOpen: Bool?
      _ = ticker.isOpen.sink { isOpen = $0 }
      #expect(ticker.alerts === ticker.alerts && ticker.owner.value == User(name: ""))
      #expect(ticker.range.value == (0, 0) && isOpen == false)
      #expect(failures { _ = (strict.prices, strict.quote(), strict.watch()) }.count == 3)
    }

    @Test func anObservableObjectAnnouncesChanges() {
      var changes = 0
      withExtendedLifetime(ticker.objectWillChange.sink { changes += 1 }) { ticker.symbol = "T" }
      #expect(changes == 1)
    }
  }
#endif
