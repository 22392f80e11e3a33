import Testing

/// Each way of asking for a service is checked against the container that it reaches.
@Suite struct UseTests {
  @Test func aTypeIsInferredFromWhereTheResultGoes() {
    expectMarks(
      """
      struct Letter { let mailer: Mailer }
      func send(with mailer: Mailer) {}
      func mailer(in container: Container) -> Mailer { container.require() }  // error: missing
      func run() throws {
        let container = try Container { Singleton(Clock.init) }
        let _: Clock = container.require()
        let _: Mailer = try container.resolve()  // error: missing
        _ = container.require() as Mailer  // error: missing
        _ = Letter(mailer: container.require())  // error: missing
        send(with: container.require())  // error: missing
        _ = mailer(in: container)
      }
      """)
  }

  @Test func aContainerIsFollowedThroughScopesPropertiesAndParameters() {
    expectMarks(
      """
      struct Holder { let container: Container; func send() { _ = container.require(Mailer.self) } }  // error: missing
      func send(in scope: Container) { _ = scope.require(Mailer.self) }
      func run() async throws {
        let root = try Container { Scope(User.self) { Scoped(Mailer.init) } }
        let scope = try root.enter(User())
        send(in: scope)
        _ = scope.require(User.self)
        _ = scope.require(Clock.self)  // error: missing
        try await root.withScope(User()) { _ = $0.require(Clock.self) }  // error: missing
        _ = try root.enter(Clock())  // error: unknown-scope
        _ = try scope.enter(User())  // error: unknown-scope
        Holder(container: root).send()
      }
      """)
  }

  @Test func runTimeArgumentsMustHaveTheDeclaredTypes() {
    expectMarks(
      """
      struct Page: Sendable { let number: Int }
      func run() throws {
        let container = try Container { Transient(Page.init).taking(Int.self) }
        _ = container.require(Page.self, with: 1)
        _ = container.require(Page.self, with: "1")  // error: arguments
        _ = container.require(Page.self)  // error: arguments
      }
      """)
  }

  @Test func anArgumentIsCastAsAtRunTime() {
    expectMarks(
      """
      class Item {}
      final class Book: Item {}
      struct Row { let item: Item, title: String? }
      func run() throws {
        let app = try Container { Transient(Row.init).taking(Item.self, String?.self) }
        _ = try app.resolve(Row.self, with: Book(), "title")
        _ = try app.resolve(Row.self, with: Book(), 1)  // error: arguments
      }
      """)
  }

  @Test func aResolversUsesAreCheckedInItsOwnScope() {
    expectMarks(
      """
      struct Letter: Sendable { let clock: Clock; let user: User }
      func run() throws {
        let container = try Container {
          Singleton(Clock.init)
          Singleton { (resolver: Resolver) in
            Letter(clock: try resolver.resolve(), user: try resolver.resolve())  // error: missing
          }
          Scope(User.self) {}
        }
        _ = container.require(Letter.self)
      }
      """)
  }

  @Test func aUsersOwnWrappersAreLookedThrough() {
    expectMarks(
      """
      let shared = try! Container { Singleton(Clock.init).named(.local).shared() }
      extension ServiceKey<Clock> { static let local = Self("local") }
      extension Registration { func shared() -> Self { uncheckedSendable() } }
      func inject<T>(_ type: T.Type = T.self) -> T { shared.require(type) }
      extension Container { subscript<T>(type: T.Type) -> T { require(type) } }
      @propertyWrapper struct Inject<T> { var wrappedValue: T { shared.require(T.self) } }
      struct Screen { @Inject var mailer: Mailer }  // error: missing
      func run() {
        _ = shared.require(.local)
        let _: Mailer = inject()  // error: missing
        _ = shared[Mailer.self]  // error: missing
        _ = Screen().mailer
      }
      """)
  }

  @Test func anInjectedPropertyIsAnEdgeOfItsOwner() {
    expectMarks(
      """
      @MainActor final class Banner {
        @Injected var user: User  // error: captive
        @Injected var mailer: Mailer!  // error: missing
        @Injected(optional: true) var clock: Clock?
        func show() { print(user, mailer, clock) }
      }
      @MainActor func run() throws {
        try Container { Singleton(Banner.init); Scope(User.self) {} }.require(Banner.self).show()
      }
      """)
  }

  @Test func anInjectedPropertyAsksTheContainerThatWasCurrent() {
    expectMarks(
      """
      final class Banner { @Injected var user: User }  // error: missing
      final class Profile { @Injected var user: User }
      func run() throws {
        let root = try Container { Scope(User.self) {} }
        root.installAsDefault()
        _ = Banner().user
        _ = try root.enter(User()).withCurrent { Profile() }.user
      }
      """)
  }

  @Test func anInferredOptionalIsRequired() {
    expectMarks(
      """
      func run() throws {
        let container = try Container { Singleton(Clock.init) }
        let _: Clock? = container.require()
        let _: Mailer? = container.require()  // error: missing
        let _: Mailer? = try container.resolve()  // error: missing
        let _: Mailer? = container.require(Mailer?.self)
        let _: Mailer? = try container.resolve(Mailer?.self)
      }
      """)
  }

  @Test func aLiveServiceIsRefusedInATestsContainer() {
    expectMarks(
      """
      struct Core: Assembly { var body: Registrations { Singleton(Mailer.init).live(); Singleton(Clock.init) } }
      func run() throws {
        let container = try Container(testing: Core())
        _ = container.require(Clock.self)
        _ = container.require(Mailer.self)  // error: live-in-test
        _ = try Container(testing: Core()) { Instance(Mailer()) }.require(Mailer.self)
      }
      """)
  }
}
