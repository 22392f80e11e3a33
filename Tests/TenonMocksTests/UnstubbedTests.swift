import MockFixtureBase
import TenonMocks
import Testing

@testable import MockFixtures

@Suite struct UnstubbedTests {
  @Test func aVoidMemberOnlyRecords() throws {
    let mock = MockEmpties()
    try mock.throwingVoid()
    mock.explicitVoid()
    #expect(mock.mock.throwingVoid.callCount == 1)
  }

  @Test func anyOtherFailsTheRunningTestWhereTheMockWasMade() {
    let (users, line) = (MockUserRepository(), #line)
    withKnownIssue {
      #expect(users.count() == 0)
    } matching: { issue in
      issue.comments.map(\.rawValue) == [
        "MockUserRepository.count() was called, but has no answer. Give it one first: mock.count.returns(…)"
      ] && issue.sourceLocation?.line == line && issue.sourceLocation?.fileID == #fileID
    }
  }

  @Test func theCallCarriesOnWithNilEmptyOrZero() async {
    let mock = MockEmpties()
    var stream: AsyncStream<Int>?
    let messages = failures {
      #expect(mock.optional() == nil && mock.implicit(nil) == nil)
      #expect(mock.array().isEmpty && mock.dictionary().isEmpty && mock.set().isEmpty && mock.text().isEmpty)
      #expect(!mock.flag() && mock.number() == 0)
      #expect(MockCoder().first(of: [1]) == nil)
      stream = mock.stream()
    }
    #expect(messages.count == 10)
    #expect(await stream?.contains { _ in true } == false)
  }

  @Test func aThrowingMemberThrows() async {
    await withKnownIssue {
      await #expect(throws: MockError.self) { try await MockUserRepository().fetchUser(id: 1) }
    } matching: {
      $0.comments.first?.rawValue.hasPrefix("MockUserRepository.fetchUser(id:)") == true
    }
  }

  @Test func aTypedThrowingMemberReturnsAPlaceholder() throws {
    var value: Int?
    let messages = try failures { value = try MockThrowing().typed() }
    #expect(value == 0 && messages.count == 1)
  }

  @Test func aTypeCanSupplyItsOwnPlaceholder() {
    var origin = ""
    #expect(failures { origin = MockShadowing().own().origin }.count == 1 && origin == "its conformance")
  }

  @Test func aGenericAnswerOfTheWrongTypeIsNamed() {
    let coder = MockCoder()
    coder.mock.decode.returns("text")
    #expect(
      failures { _ = try? coder.decode(Int.self, from: "") } == [
        "MockCoder.decode(_:from:) needs a value of type 'Int', but its stub gave 'String'"
      ])
  }
}

extension MockFixtures.Result: MockPlaceholder {
  public static var mockPlaceholder: Self { Self(origin: "its conformance") }
}
