import MockFixtureBase
import TenonMocks
import Testing

@testable import MockFixtures

@Suite struct SignatureTests {
  @Test func overloadsAreNamedByWhatDiffers() async {
    let mock = MockOverloads()
    mock.mock.findId.returns("id")
    mock.mock.findName.returns("name")
    mock.mock.readReturningInt.returns(1)
    mock.mock.readReturningStringOptional.returns("one")
    mock.mock.load.returns(2)
    mock.mock.loadAsync.returns(3)
    mock.mock.encodeWhereTEncodable.returns("encodable")
    mock.mock.size.returns(4)
    mock.mock.sizeOf.returns(5)
    mock.put(6)
    mock.put(["seven"])
    #expect(mock.find(id: 0) == "id" && mock.find(name: "") == "name")
    #expect(mock.read() as Int == 1 && mock.read() as String? == "one")
    #expect({ mock.load() }() == 2)
    #expect(await mock.load() == 3)
    #expect(mock.encode("") == "encodable" && mock.mock.encodeWhereTBinaryInteger.callCount == 0)
    #expect(mock.size == 4 && mock.size(of: "") == 5)
    #expect(mock.mock.putInt.calls == [6] && mock.mock.putArrayString.calls == [["seven"]])
  }

  @Test func aHandlerCanChangeAnInoutParameter() {
    let mock = MockParameters()
    mock.mock.bump.runs { $0 += 1 }
    var value = 1
    mock.bump(&value)
    #expect(value == 2 && mock.mock.bump.calls == [1])
  }

  @Test func oddParametersAreRecorded() {
    let mock = MockParameters()
    mock.mock.log.runs { parts, level in parts.count + level }
    mock.mock.clash.runs { $0 + $1 + $2 + $3 + $4 }
    mock.unnamed(1, "a")
    mock.repeat(in: "here", default: 2, self: 3, `inout`: true)
    mock.own(User(name: "a"), User(name: "b"), Draft())
    #expect(mock.log("a", "b", level: 1) == 3 && mock.mock.log.calls.map(\.parts) == [["a", "b"]])
    #expect(mock.mock.unnamed.calls.map(\.argument2) == ["a"])
    #expect(mock.mock.repeat.calls.map(\.default) == [2])
    #expect(mock.mock.own.calls.map(\.second.name) == ["b"])
    #expect(mock.clash(answer: 1, handler: 2, mock: 3, real: 4, error: 5) == 15)
  }

  @Test func aNoncopyableArgumentReachesOnlyTheHandler() {
    let mock = MockParameters()
    mock.mock.punch.runs { $0.number }
    let number = mock.punch(Ticket(number: 8))
    mock.spend(Ticket(number: 9), at: "gate")
    #expect(number == 8 && mock.mock.spend.calls == ["gate"])
  }

  @Test func anEscapingClosureIsKeptAndAnyOtherIsLent() {
    let mock = MockClosures()
    var seen: [Int] = []
    mock.mock.now.runs { body in body(2) }
    mock.mock.aliased.runs { $0(3) }
    mock.later { seen.append($0) }
    mock.mock.later.calls[0](1)
    mock.aliased { seen.append($0) }
    mock.route(["home": { seen.append($0) }])
    mock.mock.route.calls[0]["home"]?(4)
    #expect(seen == [1, 3, 4] && mock.now { $0 * 2 } == 4)
  }

  @Test func anAutoclosureIsRecordedAsItsValue() {
    let mock = MockClosures()
    mock.note("hello")
    #expect(mock.mock.note.calls == ["hello"])
  }

  @Test func membersBesideUncallableOnesStillAnswer() {
    let uncallable = MockUncallable<Int>()
    uncallable.mock.send.returns(2)
    uncallable.mock.maybe.returns(3)
    #expect(uncallable.send(.interrupt) == 2)
    #expect(uncallable.maybe(nil, type: Nothing.self) == 3)
  }

  @Test func typedErrorsKeepTheirType() async {
    let mock = MockThrowing()
    mock.mock.typed.throws(.full)
    mock.mock.typedAsync.runs { throw StoreError.locked }
    mock.mock.generic.runs { try $0() }
    #expect(throws: StoreError.full) { try mock.typed() }
    await #expect(throws: StoreError.locked) { try await mock.typedAsync() }
    #expect(throws: StoreError.full) { try mock.generic { () throws(StoreError) -> Int in throw .full } }
  }

  @Test func aRethrowingMemberPassesOnItsClosuresError() async {
    let mock = MockThrowing()
    mock.mock.transaction.runs { try $0() }
    mock.mock.transactionAsync.runs { try await $0(Draft()) }
    #expect(mock.transaction { 5 } == 5)
    #expect(await mock.transactionAsync { $0.text } == "")
    #expect(throws: StoreError.full) { try mock.transaction { throw StoreError.full } }
  }

  @Test func aPropertyKeepsWhatWasSet() async throws {
    let mock = MockProperties()
    mock.title = "a"
    mock.title += "b"
    mock.mock.remote.returns(1)
    mock.mock.checked.throws(.locked)
    #expect(mock.title == "ab" && mock.mock.titleSetter.calls == ["a", "ab"])
    #expect(try await mock.remote == 1)
    #expect(throws: StoreError.locked) { try mock.checked }
  }

  @Test func subscriptsAreStubbedLikeMethods() {
    let mock = MockProperties()
    mock.mock.subscript.runs { "item \($0)" }
    mock.mock.subscriptKeyAs.returns(7)
    mock[1] = "one"
    #expect(mock[2] == "item 2" && mock[key: "a", as: Int.self] == 7)
    #expect(mock.mock.subscriptSetter.calls[0] == (1, "one"))
  }

  @Test func staticMembersAndInitialisersHaveStubsOnTheType() throws {
    func make<T: TypeLevel>(_: T.Type) throws -> T { try T(name: "ada") }
    let made = try make(MockTypeLevel.self)
    var other: MockTypeLevel?
    MockTypeLevel.version = 3
    MockTypeLevel.mock.make.returns(made)
    MockTypeLevel.mock.operatorPlus.runs { $1 + 1 }
    #expect(MockTypeLevel.mock.initializerName.calls == ["ada"])
    #expect(MockTypeLevel.version == 3 && MockTypeLevel.make(name: "") === made && made + 1 == 2)
    #expect(failures { other = made.adding(made) }.count == 1 && other === made)
    MockTypeLevel.mock.initializerName.throws(StoreError.full)
    #expect(throws: StoreError.full) { try make(MockTypeLevel.self) }
  }

  @Test func membersMayShareNamesWithTheHelpers() {
    let mock = MockHasMock()
    mock.mock_.mock.returns(true)
    mock.reset()
    #expect(mock.mock && mock.mock_.reset.callCount == 1)
  }

  @Test func conditionalMembersFollowTheirOwnModule() {
    let mock = MockConditional()
    let guarded = MockGuarded()
    mock.mock.flagged.returns(1)
    guarded.mock.run.returns(2)
    #expect(mock.flagged() == 1 && guarded.run() == 2)
  }
}
