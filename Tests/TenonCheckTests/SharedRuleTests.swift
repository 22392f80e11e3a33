import TenonCheck
import Testing

/// What the reader must tell the rules that it shares with the container.
@Suite struct SharedRuleTests {
  @Test func anInitialiserWithParametersOutranksAnEmptyOne() {
    expectMarks(
      """
      struct Settings: Sendable { var mailer = Mailer() }
      struct Both: Sendable { init() {}; init(user: User) {} }
      struct Secret: Sendable { private var count = 0 }
      func run() throws {
        _ = try Container { Singleton { Settings() }; Singleton(Secret.init) }
        _ = try Container { Singleton(Settings.init) }  // error: missing
        _ = try Container { Singleton(Both.init) }  // error: missing
      }
      """)
  }

  @Test func anAssemblyAddsItsMembersOnce() {
    expectMarks(
      """
      struct Post: Assembly { let size: Int; var body: Registrations { Singleton(Mailer.init).inCollection() } }
      struct Time: Assembly { let size: Int; var body: Registrations { Singleton(Clock.init).inCollection() } }  // error: duplicate
      struct Spare: Assembly { let size: Int; var body: Registrations { Instance(size) } }  // error: duplicate
      func run() throws {
        _ = try Container { Post(size: 1); Post(size: 2); Time(size: 1).fallback(); Time(size: 1).fallback() }
        _ = try Container { Time(size: 1); Time(size: 1) }
        _ = try Container { Spare(size: 1).fallback(); Spare(size: 2).fallback() }
      }
      """)
  }

  @Test func anOverrideKeepsHooksAndLive() {
    expectMarks(
      """
      struct Core: Assembly {
        var body: Registrations { Singleton(Clock.init).onStart { _ in }; Singleton(Mailer.init).live() }
      }
      func run() throws {
        let app = try Container { Core(); Singleton { Clock() }.overriding() }
        _ = app.require(Clock.self)  // error: needs-await
        let test = try Container(testing: Registrations { Core(); Singleton { Mailer() }.overriding() })
        _ = test.require(Mailer.self)  // error: live-in-test
      }
      """)
  }

  @Test func aTestContainerAcceptsWhatIsNotRegistered() {
    expectMarks(
      """
      protocol Sending: Sendable {}
      struct Fake: Sending {}
      struct Core: Assembly { var body: Registrations { Singleton((any Sending).self, Fake.init) } }
      func run() throws {
        _ = try Container(testing: Core()) { Instance(Clock()) }.require(Clock.self)
        _ = try Container(testing: Core()) { Instance(Fake()) }  // error: unused-override
      }
      """)
  }

  @Test func anInstanceThatIsNotSendableComesFromTheMainActor() {
    expectMarks(
      """
      final class Counter {}
      @MainActor func launch() throws { _ = try Container { Instance(Counter()) } }
      func run() throws {
        _ = try Container { Instance(uncheckedSendable: Counter()) }
        _ = try Container { Instance(Counter()) }  // error: not-sendable
      }
      """)
  }
}
