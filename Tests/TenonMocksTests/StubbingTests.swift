import MockFixtureBase
import MockFixtures
import TenonMocks
import Testing

@Suite struct StubbingTests {
  let users = MockUserRepository()
  let ada = User(name: "ada")
  let bob = User(name: "bob")

  @Test func aStubAnswersAndRecords() async throws {
    users.mock.fetchUser.returns(ada)
    #expect(try await users.fetchUser(id: 7) == ada)
    #expect(users.mock.fetchUser.calls == [7])
    #expect(users.mock.fetchUser.callCount == 1)
  }

  @Test func severalArgumentsAreRecordedUnderTheirNames() {
    users.save(ada, force: true)
    #expect(users.mock.save.calls.map(\.user) == [ada])
    #expect(users.mock.save.calls[0] == (ada, true))
  }

  @Test func answersComeInOrderAndTheLastRepeats() {
    users.mock.count.returns(1, 2).thenRuns { 3 }
    #expect((0..<4).map { _ in users.count() } == [1, 2, 3, 3])
    users.mock.count.thenReturns(4)
    #expect(users.count() == 4)
  }

  @Test func aCallCanFailAndThenSucceed() async throws {
    users.mock.fetchUser.throws(StoreError.full).thenThrows(StoreError.locked).thenReturns(ada)
    await #expect(throws: StoreError.full) { try await users.fetchUser(id: 1) }
    await #expect(throws: StoreError.locked) { try await users.fetchUser(id: 1) }
    #expect(try await users.fetchUser(id: 1) == ada)
  }

  @Test func aNewAnswerReplacesTheOldOnes() {
    users.mock.count.returns(1, 2)
    users.mock.count.returns(9)
    #expect(users.count() == 9)
  }

  @Test func answersCanDependOnArguments() async throws {
    users.mock.fetchUser.runs { id in User(name: "user \(id)") }
    users.mock.fetchUser.returns(ada, when: { $0 < 3 }).returns(bob, when: { $0 == 2 })
    users.mock.fetchUser.throws(StoreError.locked, when: { $0 == 0 })
    #expect(try await users.fetchUser(id: 1) == ada)
    #expect(try await users.fetchUser(id: 2) == bob)
    #expect(try await users.fetchUser(id: 5).name == "user 5")
    await #expect(throws: StoreError.locked) { try await users.fetchUser(id: 0) }
  }

  @Test func resetForgetsCallsAndAnswers() {
    users.mock.count.returns(1).returns(2, when: { true })
    _ = users.count()
    users.mock.count.reset()
    #expect(users.mock.count.callCount == 0)
    #expect(failures { _ = users.count() }.count == 1)
  }

  @Test func twoMocksShareNothing() {
    users.save(ada, force: false)
    #expect(MockUserRepository().mock.save.callCount == 0)
  }

  @Test func theOrderOfCallsIsSeenAcrossMocks() {
    let other = MockUserRepository()
    other.mock.count.returns(0)
    users.save(ada, force: false)
    _ = other.count()
    users.save(bob, force: false)
    #expect(calledInOrder(users.mock.save, other.mock.count, users.mock.save))
    #expect(!calledInOrder(other.mock.count, users.mock.save, users.mock.save))
    #expect(!calledInOrder(users.mock.count))
    let save = "MockUserRepository.save(_:force:)"
    #expect(callSequence(other.mock.count, users.mock.save) == [save, "MockUserRepository.count()", save])
  }
}
