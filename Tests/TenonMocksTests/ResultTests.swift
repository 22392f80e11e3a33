import TenonMocks
import Testing

@testable import MockFixtures

@Suite struct ResultTests {
  @Test func aHandlerGivesANoncopyableResult() async throws {
    let booth = MockBooth()
    booth.mock.issue(to: "Ada").runs { Voucher(number: $0.count) }
    booth.mock.next.runs { Voucher(number: 9) }
    booth.mock.spare.returns(nil)

    let issued = try booth.issue(to: "Ada").number
    let next = booth.next.number
    let hasSpare = await booth.spare() != nil

    #expect(issued == 3 && next == 9 && !hasSpare)
    #expect(booth.mock.issue.calls == ["Ada"])
  }

  @Test func aNoncopyableResultWithNoHandlerFailsTheTestAndThrows() {
    let booth = MockBooth()
    let messages = failures { #expect(throws: MockError.self) { _ = try booth.issue(to: "Ada").number } }
    #expect(messages.count == 1 && messages[0].contains("only '.runs { … }' can give one"))
  }

  @Test func existentialsAndMetatypesHavePlaceholders() throws {
    let mock = relaxed(MockReflecting())
    #expect(AnyHashable(mock.key()) == AnyHashable(mock.key()))
    #expect(mock.body() is any Decodable)
    #expect(mock.numbers().isEmpty)
    #expect(Swift.ObjectIdentifier(mock.anyType()) == Swift.ObjectIdentifier(mock.modelType()))
    #expect(mock.numberType() == Int.self)
    #expect(mock.extensionType() is any AnyMock.Type)
    #expect(mock.protocolItself() == (any Extension).self)
  }

  @Test func oneStubServesTheOverloadsThatOneMethodSatisfies() throws {
    let mock = MockPreferences()
    mock.mock.read("count").returns(3)
    mock.mock.read("names").returns(["a"])

    #expect(try mock.read("count") as Int? == 3)
    #expect(try mock.read("names") as [String] == ["a"])
  }

  @Test func anOverloadIsChosenByItsLabelsAndTypes() {
    let shelving = MockShelving()
    shelving.mock.take(from: 1, returning: String.self).returns("book")
    shelving.mock.peek(returning: Int.self).returns(4)
    shelving.put(7)

    #expect(shelving.take(from: 1) == "book" && shelving.peek() == 4)
    shelving.mock.put(7).verify(times: 1)
    shelving.mock.put(.any([String].self)).verify(times: 0)
  }

  @Test func aSpyPassesOnASendingClosure() async throws {
    struct Real: SerialQueue {
      func run<T>(_ work: sending @escaping () async throws -> T) async rethrows -> T { try! await work() }
    }
    let spy = MockSerialQueue(forwardingTo: Real())

    #expect(await spy.run { 4 } == 4)
  }
}
