import MockFixtureBase
import TenonMocks
import Testing

@testable import MockFixtures

@Suite struct VerifyingTests {
  let users = relaxed(MockUserRepository())
  let ada = User(name: "ada")

  @Test func aCountOrARangeIsChecked() {
    users.save(ada, force: true)
    users.save(ada, force: true)
    let messages = failures {
      users.mock.save.verify()
      users.mock.save(.value(ada), force: true).verify(times: 2)
      users.mock.save(force: false).verify(times: 0)
      users.mock.save.verify(times: 1...2)
      users.mock.count.verify()
      users.mock.save.verify(times: 1)
      users.mock.save.verify(times: ...1)
      users.mock.save.verify(times: 3...4)
    }
    #expect(
      messages.map { $0.prefix { $0 != "\n" } } == [
        "expected at least 1 call of MockUserRepository.count(), but saw 0.",
        "expected 1 call of MockUserRepository.save(_:force:), but saw 2.",
        "expected at most 1 call of MockUserRepository.save(_:force:), but saw 2.",
        "expected 3 to 4 calls of MockUserRepository.save(_:force:), but saw 2.",
      ])
  }

  @Test func aFailureIsAtItsOwnLineAndListsTheCalls() {
    users.save(ada, force: false)
    _ = users.count()
    let line = #line + 2
    withKnownIssue {
      users.mock.save(force: true).verify(times: 1)
    } matching: { issue in
      issue.sourceLocation?.line == line
        && issue.comments.first?.rawValue == """
          expected 1 call of MockUserRepository.save(.any, force: true), but saw 0.
          Calls:
            MockUserRepository.save(User(name: "ada"), force: false)
            MockUserRepository.count()
          """
    }
  }

  @Test func allCallsAreListedAcrossMocks() {
    let (properties, closures) = (MockProperties(), MockParameters())
    properties.title = "a \"title\""
    _ = users.count()
    properties[2] = "two"
    _ = properties.title
    closures.spend(Ticket(number: 1), at: "gate")
    #expect(
      allCalls(to: users, properties, closures, users) == [
        #"MockProperties.title = "a \"title\"""#, "MockUserRepository.count()",
        #"MockProperties.subscript(2) = "two""#,
        "MockProperties.title", #"MockParameters.spend("gate")"#,
      ])
  }

  @Test func otherCallsAreThoseThatNothingVerified() {
    users.save(ada, force: true)
    users.save(ada, force: false)
    users.mock.save(force: true).verify()
    #expect(
      failures { verifyNoOtherCalls(to: users) } == [
        """
        expected no other calls, but saw 1.
        Not verified:
          MockUserRepository.save(User(name: "ada"), force: false)
        """
      ])
    users.mock.save(force: false).verify()
    verifyNoOtherCalls(to: users)
  }

  @Test func clearingKeepsAnswersAndResettingDoesNot() {
    users.mock.count.returns(5)
    _ = users.count()
    users.save(ada, force: true)
    users.mock.save.clearCalls()
    #expect(allCalls(to: users) == ["MockUserRepository.count()"])
    clearCalls(to: users)
    #expect(allCalls(to: users).isEmpty && users.count() == 5)
    resetMocks(users)
    #expect(allCalls(to: users).isEmpty && users.count() == 0)
  }

  @Test func theseWorkBesideMembersOfTheSameNames() {
    let mock = MockHasMock()
    mock.reset()
    #expect(allCalls(to: mock) == ["MockHasMock.reset()"])
    resetMocks(mock)
    mock.mock_.reset.verify(times: 0)
  }

  @Test func staticStubsCanBeReset() {
    MockCounter.mock.limit.returns(1)
    #expect(MockCounter.limit == 1 && allCalls(to: MockCounter.mock) == ["MockCounter.limit"])
    resetMocks(MockCounter.mock)
    #expect(failures { _ = MockCounter.limit }.count == 1)
  }

  @Test func aMissedConditionIsShownWithTheArgumentsAndEarlierCalls() {
    let overloads = MockOverloads()
    let line = #line + 2
    overloads.mock.find(id: 1).returns("one")
    overloads.mock.findId.returns("many", when: { $0 > 5 })
    #expect(
      failures { _ = (overloads.find(id: 1), overloads.find(id: 2)) } == [
        """
        MockOverloads.find(id:) was called with (id: 2), but none of its answers is for that call.
        Its answers are for:
          MockOverloads.find(id: 1)
          MockOverloads.find(id:) when a condition at VerifyingTests.swift:\(line) holds
        Earlier calls:
          MockOverloads.find(id: 1)
        """
      ])
  }

  @Test func aLongHistoryAndALongArgumentAreCutShort() throws {
    let overloads = MockOverloads()
    for number in 0..<30 { overloads.put(number) }
    let message = try #require(
      failures { _ = overloads.find(name: String(repeating: "x", count: 5_000)) }.first)
    #expect(message.contains("… 10 more\n  MockOverloads.put(10)") && message.count < 1_000)
  }

  @Test func printingAnArgumentThatUsesTheMockIsNoCall() {
    struct Label: Encodable, CustomStringConvertible {
      let ask: () -> String
      var description: String { ask() }
      func encode(to encoder: any Encoder) {}
    }
    let overloads = MockOverloads()
    let messages = failures { _ = overloads.encode(Label { "asked" + overloads.find(id: 1) }) }
    #expect(
      messages.count == 1 && messages[0].contains("with (asked)") && overloads.mock.findId.callCount == 0)
  }

  @MainActor @Test func aFailureHandlerLeavesItsBodyOnItsActor() async {

    nonisolated(nonsending) func body() async -> (any Actor)? { #isolation }
    #expect(await withMockFailureHandler({ _ in }, during: body) === MainActor.shared)
  }
}
