import MockFixtureBase
import MockFixtures
import TenonMocks
import Testing

@Suite struct ConcurrencyTests {
  let users = MockUserRepository()

  @Test func noFirstCallIsLost() async {
    for _ in 0..<200 {
      let fresh = MockUserRepository()
      await withTaskGroup { group in
        for number in 0..<8 { group.addTask { fresh.save(User(name: "\(number)"), force: false) } }
      }
      #expect(Set(fresh.mock.save.calls.map(\.user.name)).count == 8)
    }
  }

  @Test func eachOrderedAnswerGoesToOneCaller() async {
    users.mock.count.returns(0)
    for number in 1..<200 { users.mock.count.thenReturns(number) }
    let answers = await withTaskGroup { group in
      for _ in 0..<200 { group.addTask { users.count() } }
      return await group.reduce(into: Set<Int>()) { $0.insert($1) }
    }
    #expect(answers == Set(0..<200))
  }

  @Test func handlersAndConditionsMayUseTheirOwnStub() {
    users.mock.count.runs { users.mock.count.callCount < 3 ? users.count() : 42 }
    users.mock.count.returns(0, when: { users.mock.count.callCount > 10 })
    #expect(users.count() == 42)
  }

  @Test func aReleasedAnswerMayUseItsStubAsItGoes() {
    final class Farewell: Sendable {
      let say: @Sendable () -> Void
      init(_ say: @escaping @Sendable () -> Void) { self.say = say }
      deinit { say() }
    }
    let stub = users.mock.count
    stub.runs { [farewell = Farewell { stub.thenReturns(5) }] in withExtendedLifetime(farewell) { 1 } }
    stub.reset()
    #expect(users.count() == 5)
  }

  @Test func aTestCanAwaitACallFromAnotherTask() async throws {
    Task.detached {
      users.save(User(name: "first"), force: false)
      users.save(User(name: "second"), force: true)
    }
    #expect(try await users.mock.save.waitForCall(2, within: .seconds(300)).user.name == "second")
    #expect(try await users.mock.save.waitForCall().user.name == "first")
  }

  @Test func waitingEndsAtItsLimit() async {
    let error = await #expect(throws: MockError.self) {
      try await users.mock.count.waitForCall(within: .zero)
    }
    #expect(error?.description == "waited 0.0 seconds for call 1 of MockUserRepository.count(), and saw 0")
    await #expect(throws: MockError.self) { try await users.mock.count.waitForCall(0) }
  }

  @Test func waitingCanBeCancelled() async {
    let waiter = Task { try await users.mock.count.waitForCall(within: .seconds(3600)) }
    waiter.cancel()
    await #expect(throws: CancellationError.self) { try await waiter.value }
  }
}
