import MockFixtureBase
import TenonMocks
import Testing

@testable import MockFixtures

@Suite struct SpyTests {
  @Test func aSpyForwardsWhatIsNotStubbed() async throws {
    let spy = MockUserRepository(forwardingTo: RealUsers())
    spy.mock.fetchUser.throws(StoreError.locked, when: { $0 == 0 })
    #expect(try await spy.fetchUser(id: 1).name == "real 1")
    await #expect(throws: StoreError.locked) { try await spy.fetchUser(id: 0) }
    #expect(spy.mock.fetchUser.calls == [1, 0])
  }

  @Test func variadicInoutAndMutatingCallsArePassedOn() {
    let real = MockParameters()
    real.mock.log.runs { parts, level in parts.count + level }
    real.mock.bump.runs { $0 += 1 }
    let spy = MockParameters(forwardingTo: real)
    var value = 1
    spy.bump(&value)
    #expect(spy.log("a", "b", level: 10) == 12 && value == 2)
  }

  @Test func settersAndGenericMembersArePassedOn() {
    let real = MockProperties()
    real.mock.subscriptKeyAs.returns(3)
    let spy = MockProperties(forwardingTo: real)
    spy.title = "new"
    #expect(real.title == "new" && spy[key: "", as: Int.self] == 3)
  }

  @Test func aStructWithAssociatedTypesKeepsItsChanges() {
    let spy = MockCache(forwardingTo: RealCache())
    spy.mock.insert.reset()
    spy.insert((key: "a", value: 1))
    spy["b"] = 2
    #expect(spy["a"] == 1 && spy.size() == 2)
  }

  @Test func aSendableProtocolWithAConstrainedTypeIsPassedOn() async throws {
    let real = MockListed<Int>()
    real.mock.id.returns(1)
    real.mock.move.runs { $0 + 1 }
    let spy = MockListed(forwardingTo: real)
    #expect(try await spy.move(to: spy.id) == 2)
  }

  @Test func anActorSpyRunsTheRealActorsMembersOnIt() async throws {
    let real = RealCounter(start: 10)
    let spy = MockCounter(forwardingTo: real)
    try await withThrowingTaskGroup { group in
      for _ in 0..<50 {
        group.addTask { try await spy.add(1) }
        group.addTask { try await real.add(1) }
      }
      try await group.waitForAll()
    }
    #expect(await spy.withValue { $0 } == 110)
    func edit(on counter: isolated MockCounter) async -> String { await counter.edit(Draft()).text }
    #expect(await edit(on: spy) == "edited")
    await #expect(throws: StoreError.full) { try await spy.withValue { _ in throw StoreError.full } }
    #expect(spy.label == "real" && spy.mock.add.callCount == 50)
  }
}

private struct RealUsers: UserRepository {
  func fetchUser(id: Int) -> User { User(name: "real \(id)") }
  func save(_ user: User, force: Bool) {}
  func count() -> Int { 1 }
  func favourite() -> User { User(name: "real") }
}

private struct RealCache: Cache {
  var values: [String: Int] = [:]
  var newest: Int?

  mutating func insert(_ entry: (key: String, value: Int)) { values[entry.key] = entry.value }
  func update(_ key: String, _ body: (inout Int) -> Void) {}
  func size() -> Int { values.count }
  subscript(key: String) -> Int? {
    get { values[key] }
    set { values[key] = newValue }
  }
}

private actor RealCounter: Counter {
  static let limit = 0
  nonisolated let label = "real"
  var value: Int

  init(start: Int) { value = start }

  func add(_ amount: Int) throws -> Int {
    preconditionIsolated()
    value += amount
    return value
  }

  func edit(_ draft: Draft) async -> Draft {
    draft.text = "edited"
    return draft
  }

  func withValue<T>(_ body: (inout Int) throws -> T) rethrows -> T { try body(&value) }
}
