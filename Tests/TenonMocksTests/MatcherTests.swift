import MockFixtureBase
import TenonMocks
import Testing

@testable import MockFixtures

@Suite struct MatcherTests {
  let users = MockUserRepository()
  let ada = User(name: "ada")
  let bob = User(name: "bob")

  @Test func theNewestAnswerThatMatchesWins() async throws {
    users.mock.fetchUser.returns(User(name: "anyone"))
    users.mock.fetchUser(id: .matching { $0 < 3 }).returns(ada)
    users.mock.fetchUser(id: 2).returns(bob)
    #expect(try await users.fetchUser(id: 1) == ada)
    #expect(try await users.fetchUser(id: 2) == bob)
    #expect(try await users.fetchUser(id: 3).name == "anyone")
  }

  @Test func anAnswerForEveryCallReplacesThoseWithConditions() async throws {
    users.mock.fetchUser.returns(ada, when: { $0 == 1 })
    users.mock.fetchUser(id: 2).returns(ada)
    users.mock.fetchUser(id: .any).returns(bob)
    #expect(try await [users.fetchUser(id: 1), users.fetchUser(id: 2)] == [bob, bob])
  }

  @Test func eachConditionHasItsOwnSequence() async {
    users.mock.fetchUser.returns(User(name: "anyone"))
    users.mock.fetchUser.throws(StoreError.full, when: { $0 == 1 }).thenReturns(ada)
    users.mock.fetchUser.returns(ada, bob, when: { $0 == 2 })
    users.mock.fetchUser(id: 3).returns(bob).thenThrows(StoreError.locked)
    var names: [String?] = []
    for id in [1, 2, 3, 4, 1, 2, 3, 4] { names.append(try? await users.fetchUser(id: id).name) }
    #expect(names == [nil, "ada", "bob", "anyone", "ada", "bob", nil, "anyone"])
  }

  @Test func aHandlerCanHaveACondition() async throws {
    users.mock.fetchUser.returns(ada)
    users.mock.fetchUser.runs({ id in User(name: "guest \(id)") }, when: { $0 > 9 })
    users.mock.fetchUser(id: .matching { $0 > 99 }).returns(bob, when: { $0.isMultiple(of: 2) })
    #expect(try await [users.fetchUser(id: 2), users.fetchUser(id: 100)] == [ada, bob])
    #expect(try await users.fetchUser(id: 101).name == "guest 101")
  }

  @Test func aSequenceNeedsAFirstAnswer() {
    #expect(
      failures { users.mock.fetchUser(id: 1).thenReturns(ada) } == [
        "MockUserRepository.fetchUser(id: 1) has no answer for another to follow. "
          + "Chain them: .returns(…).thenReturns(…)"
      ])
  }

  @Test func matchersNarrowTheCalls() async throws {
    users.save(ada, force: false)
    users.save(bob, force: true)
    users.save(ada, force: true)
    #expect(users.mock.save(force: true).calls.map(\.user) == [bob, ada])
    #expect(users.mock.save(.value(ada), force: true).callCount == 1)
    #expect(try await users.mock.save(force: true).waitForCall(2).user == ada)
    #expect(calledInOrder(users.mock.save(.value(bob)), users.mock.save(.value(ada))))
    #expect(!calledInOrder(users.mock.save(.value(bob)), users.mock.save(force: false)))
  }

  @Test func literalsMatchTheirValues() {
    let (empties, overloads, properties) = (
      relaxed(MockEmpties()), relaxed(MockOverloads()), MockProperties()
    )
    _ = (empties.implicit(nil), empties.implicit("a"), empties.implicit("b"), overloads.find(name: "ada"))
    properties[1] = "one"
    properties.title = "new"
    #expect(empties.mock.implicit(nil).callCount == 1 && empties.mock.implicit(.value("a")).callCount == 1)
    #expect(
      overloads.mock.find(name: "ada").callCount == 1 && overloads.mock.find(name: "bob").callCount == 0)
    #expect(properties.mock.subscriptSetter(1, "one").callCount == 1)
    #expect(properties.mock.titleSetter("old").callCount == 0)
  }

  @Test func anExistentialCanBeMatched() {
    let compound = relaxed(MockCompound())
    compound.bound(Screen(), Draft())
    #expect(compound.mock.bound(.any, .matching { $0 is Draft }).callCount == 1)
  }

  @Test func overloadsWithTheSameLabelsUseTheirStubsNames() {
    let overloads = MockOverloads()
    overloads.put(6)
    #expect(
      overloads.mock.putInt(6).callCount == 1 && overloads.mock.putArrayString(.value([])).callCount == 0)
  }
}
