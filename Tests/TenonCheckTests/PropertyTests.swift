import TenonCheck
import Testing

/// `@Injected` and `@Resolved`, and the container that each of them asks.
@Suite struct PropertyTests {
  @Test func aPropertyMayBeAbsentOnlyIfItSaysSo() {
    expectMarks(
      """
      extension ServiceKey<Mailer> { static let bulk = Self("bulk") }
      final class Screen {
        @Injected var first: Mailer?  // error: missing
        @Injected var second: Mailer!  // error: missing
        @Injected(optional: true) var third: Mailer?
        @Injected(.bulk, optional: true) var fourth: Mailer?
        @Injected(optional: false) var fifth: Mailer?  // error: missing
        @Resolved(optional: true) var sixth: Mailer?
        @Resolved var seventh: Mailer?  // error: missing
        func show() { print(first, second, third, fourth, fifth, sixth, seventh) }
      }
      func run() throws { try Container { Singleton(Clock.init) }.installAsDefault(); Screen().show() }
      """)
  }

  @Test func anEagerPropertyFailsThoughNothingReadsIt() {
    expectMarks(
      """
      extension ServiceKey<Clock> { static let local = Self("local") }
      final class Screen {
        @Injected(eager: true) var clock: Clock
        @Injected(eager: true) var mailer: Mailer  // error: missing
        @Injected(.local, eager: true) var local: Clock  // error: missing
        @Injected var user: User  // warning: missing
      }
      func run() throws { try Container { Singleton(Clock.init) }.installAsDefault(); _ = Screen() }
      """)
  }

  @Test func aStaticOwnerMayNotKeepAScopesService() {
    expectMarks(
      """
      final class Tracker { @Injected var user: User }  // error: captive
      final class Page { @Injected var user: User }
      final class Analytics {
        @MainActor static let shared = Analytics()
        @Injected var user: User  // error: captive
        @Injected var clock: Clock
        let tracker = Tracker()
      }
      @MainActor func run() throws {
        let app = try Container { Singleton(Clock.init); Scope(User.self) { Scoped(Mailer.init) } }
        try app.enter(User()).withCurrent {
          print(Analytics.shared.user, Analytics.shared.clock, Analytics.shared.tracker.user, Page().user)
        }
      }
      """)
  }

  @Test(arguments: ["shared", "current!"]) func theCurrentContainerIsFollowed(name: String) {
    expectMarks(
      """
      func run() throws {
        let app = try Container { Scope(User.self) { Scoped(Mailer.init) } }
        try app.enter(User()).withCurrent { _ = Container.\(name).require(Mailer.self) }
        app.withCurrent { _ = Container.\(name).require(Mailer.self) }  // error: missing
        _ = Container.\(name).require(Mailer.self)  // error: no-container
      }
      """)
  }

  @Test func onlyEagerPropertiesCloseALoop() {
    expectMarks(
      """
      final class Inbox { @Injected(eager: true) var sync: Sync }  // error: cycle
      final class Sync { @Injected(eager: true) var inbox: Inbox }
      final class Outbox { @Injected(eager: true) var queue: Queue }
      final class Queue { @Injected var outbox: Outbox }
      @MainActor func run() throws {
        let app = try Container { Singleton(Inbox.init); Singleton(Sync.init); Singleton(Outbox.init); Singleton(Queue.init) }
        _ = (app.require(Inbox.self), app.require(Outbox.self))
      }
      """)
  }

  @Test func theDefaultContainerServesWhatIsMadeWithoutOne() {
    expectMarks(
      """
      extension Container: @retroactive DefaultContainer {
        public static func makeDefault() throws -> Container {
          try Container { Singleton(Clock.init); Scope(User.self) { Scoped(Mailer.init) } }
        }
      }
      final class Screen {
        @Injected var clock: Clock
        @Injected var mailer: Mailer  // error: missing
      }
      final class Delegate: NSObject, UIApplicationDelegate {
        @Injected var user: User  // error: missing
        func applicationWillTerminate() { print(user) }
      }
      func run() { let screen = Screen(); print(screen.clock, screen.mailer) }
      """)
  }

  @Test func aPropertyTakesTheContainerThatIsInstalledBeforeItsFirstRead() {
    expectMarks(
      """
      final class Late { @Injected var clock: Clock }
      final class Early { @Injected var clock: Clock }
      final class Eager { @Injected(eager: true) var clock: Clock }
      func run() throws {
        let late = Late()
        let early = Early()  // error: no-container
        _ = Eager()  // error: no-container
        print(early.clock)
        try Container { Singleton(Clock.init) }.installAsDefault()
        print(late.clock)
      }
      """)
  }
}
