import Foundation
import MockFixtureBase
import TenonMocks
import Testing

@testable import MockFixtures

@Suite struct PlaceholderTests {
  let system = relaxed(MockSystemValues())
  let own = relaxed(MockOwnValues())

  @Test func aStrictMockFailsOnceForEachCallAndCarriesOn() {
    let (system, own) = (MockSystemValues(), MockOwnValues())
    #expect(failures { _ = (system.date(), system.pair(), own.order(), own.session().user) }.count == 4)
  }

  @Test func foundationsValuesAreFixed() {
    #expect(system.date() == Date(timeIntervalSince1970: 0) && system.range().upperBound == system.date())
    #expect(system.identifier().uuidString == "00000000-0000-0000-0000-000000000000")
    #expect(system.url().host() == nil && !system.url().isFileURL)
    #expect(system.locale().identifier == "en_US_POSIX" && system.calendar().timeZone == .gmt)
    #expect(system.size() == .zero && system.length().value == 0)
    #expect(system.anything() is Void && system.object() is NSObject)
  }

  @Test func aResultSucceedsIfItCanUnlessTheCallFailedTheTest() async throws {
    #expect(try system.result().get() == 0 && system.typedResult().get().1.name == "")
    #expect(throws: StoreError.full) { try system.lockedResult().get() }
    #expect(await system.task().value == 0)
    _ = failures { #expect(throws: MockError.self) { try MockSystemValues().result().get() } }
  }

  @Test func tuplesAndClosuresAreMadeOfPlaceholders() async throws {
    var text = "kept"
    system.action()(1, &text)
    await system.mainActorAction()()
    #expect(text == "kept" && system.pair().body.1 == User(name: ""))
    #expect(try await system.loader()(1) == (User(name: ""), 0))
  }

  @Test func structsAndEnumsAreMadeFromTheirSource() {
    let order = own.order()
    #expect(order.total == Money(cents: 0, currency: "EUR") && order.tags == ["new"] && !order.onCancel(""))
    if case .shipped = order.status { Issue.record("a case without a payload comes first") }
    if case .branch = own.tree() { Issue.record("a case that needs itself cannot be made") }
    #expect(own.page().current.current == User(name: "") && own.options().retries == 3)
  }

  @Test func anInitialiserThatMayTrapIsPassedOver() {
    #expect(own.percentage().value == 100)
  }

  @Test func aDecodableTypeIsDecodedFromPlaceholders() {
    struct Local: Decodable { let flags: [Bool], count: Int8, kind: Kind }
    enum Kind: String, Decodable, CaseIterable { case first, second }
    #expect(own.payload().owner.name == "" && own.payload().note == nil)
    #expect(own.decoded(Local.self).kind == .first)
  }

  @Test func aProtocolGetsARelaxedMockThatStaysTheSame() async throws {
    let session = try #require(own.session() as? MockSession)
    session.mock.user.returns(User(name: "ada"))
    #expect(own.session().user.name == "ada" && own.session().renew().inbox().unread() == 0)
    #expect(try await own.users().all().isEmpty)
  }

  @Test func theTypeThatATestGivesAGenericMockHasOne() {
    #expect(relaxed(MockSource<Reading>()).next().celsius == 0)
  }

  @Test func aMemberWithNothingToReturnThrowsIfItCan() {
    #expect(throws: MockError.self) { try own.thrownToken() }
    #expect(throws: StoreError.full) { try own.typedToken() }
  }

  @Test func aRelaxedMockReturnsWhereAStrictOneThrows() async throws {
    #expect(try await relaxed(MockUserRepository()).fetchUser(id: 1) == User(name: ""))
  }

  @Test func itTrapsOnlyWhereNoValueCanBeMade() async {
    let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
      _ = failures { _ = MockOwnValues().connection() }
    }
    let output = String(decoding: result?.standardErrorContent ?? [], as: UTF8.self)
    #expect(output.contains("Fatal error: MockOwnValues.connection() was called, but has no answer"))
    #expect(output.contains("'Connection' has no placeholder"))
  }
}
