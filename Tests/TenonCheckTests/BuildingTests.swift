import TenonCheck
import Testing

/// What a service asks for while it is built, what it is given, and where its values may go.
@Suite struct BuildingTests {
  @Test func requestsInDefaultArgumentsAreDependencies() {
    expectMarks(
      """
      final class Inbox: Sendable { init(sync: Sync = Container.current!.require(Sync.self)) {} }  // error: cycle
      final class Sync: Sendable { let inbox = Container.current!.require(Inbox.self) }
      final class Badge: Sendable { init(user: User = Container.current!.require(User.self)) {} }  // error: missing
      final class Given: Sendable { init(inner: Given? = Container.current!.require(Given.self)) {} }
      func run() throws {
        let app = try Container {
          Singleton { Inbox() }; Singleton(Sync.init); Singleton { Badge() }; Singleton { Given(inner: nil) }
          Scope(User.self) {}
        }
        _ = (app.require(Inbox.self), app.require(Badge.self), app.require(Given.self))
      }
      """)
  }

  @Test func twoResolversCloseALoop() {
    expectMarks(
      """
      struct Inbox: Sendable { init(_ sync: Sync) {} }
      struct Sync: Sendable { init(_ inbox: Inbox) {} }
      func run() throws {
        _ = try Container {
          Singleton { (resolver: Resolver) in Inbox(try resolver.resolve()) }  // error: cycle
          Singleton { (resolver: Resolver) in Sync(try resolver.resolve()) }
        }.require(Inbox.self)
      }
      """)
  }

  @Test func anArgumentMayConformToTheProtocolThatIsTaken() {
    expectMarks(
      """
      protocol Named: Sendable {}
      extension User: Named {}
      struct Badge: Sendable { let name: any Named }
      func run() throws {
        let app = try Container { Transient(Badge.init).taking((any Named).self) }
        _ = app.require(Badge.self, with: User())
        _ = app.require(Badge.self, with: Clock())  // error: arguments
      }
      """)
  }

  @Test func outcomeHooksAreReadLikeAnyOther() {
    expectMarks(
      """
      struct Letter: Sendable { let mailer: Mailer; func commit() {} }
      func run() async throws {
        let app = try Container {
          Scope(User.self) {
            Scoped(Letter.init).transaction { $0.commit() } rollBack: { _ in }  // error: missing
            Scoped(Clock.init).transaction({ _ in }, rollBack: { _ in }).afterCommit { print($0) }
          }
        }
        if app.phase == .running { try await app.close(after: nil, draining: .seconds(1), within: .seconds(2)) }
      }
      """)
  }

  @Test func aClosuresDeclaredTypeSaysWhereItRuns() {
    expectMarks(
      """
      final class Pages {}
      func get(_ handler: @escaping @Sendable () async throws -> Void) async throws { try await handler() }
      func show(_ handler: @escaping @MainActor () async throws -> Void) async throws { try await handler() }
      func stay(_ handler: nonisolated(nonsending) @Sendable () async throws -> Void) async throws {}
      func now(_ handler: @Sendable () throws -> Void) throws { try handler() }
      @MainActor func run() async throws {
        let app = try Container { Singleton(Pages.init) }
        try await get { _ = try await app.resolve(Pages.self) }  // error: wrong-actor
        try await get { @MainActor in _ = try await app.resolve(Pages.self) }
        try await show { _ = try await app.resolve(Pages.self) }
        try await stay { _ = try await app.resolve(Pages.self) }
        try now { _ = try app.resolve(Pages.self) }
        let job: @Sendable () async -> Void = { _ = app.require(Pages.self) }  // error: wrong-actor
      }
      """)
  }

  @Test func anOperationUsuallyRunsOffTheMainActor() {
    expectMarks(
      """
      final class Index {}
      final class Indexer: Operation, @unchecked Sendable {
        @Injected var index: Index
        override func main() { print(index) }  // warning: wrong-actor
      }
      func run() throws { try Container { Singleton(Index.init) }.installAsDefault(); OperationQueue().addOperation(Indexer()) }
      """)
  }

  @Test func aStartThatNothingAwaitsMayNotHaveEnded() {
    expectMarks(
      """
      actor Database { init() async {} }
      struct Core: Assembly { var body: Registrations { Singleton(async: Database.init).eager() } }
      func run() async throws {
        let racing = try Container(Core())
        Task { try await racing.start() }
        _ = racing.require(Database.self)  // warning: needs-await
        let awaited = try Container(Core())
        let ready = Task { try await awaited.start() }
        try await ready.value
        _ = awaited.require(Database.self)
      }
      """)
  }

  @Test func aStoredScopeStaysClosedUntilItIsReplaced() {
    expectMarks(
      """
      final class Session {
        let app = try! Container { Scope(User.self) { Scoped(Mailer.init) } }
        lazy var scope: Container = try! app.enter(User())
        func reopen() throws { scope = try app.enter(User()) }
        func forget() async throws { try await scope.close(); _ = try await scope.resolve(Mailer.self) }  // error: closed
        func assign() async throws { try await scope.close(); scope = try app.enter(User()); _ = scope.require(Mailer.self) }
        func call() async throws { try await scope.close(); try reopen(); _ = scope.require(Mailer.self) }
      }
      func run() async throws { let session = Session(); try await session.forget(); try await session.assign(); try await session.call() }
      """)
  }

  @Test func aScopeThatIsOpenedByHandNeedsAnOutcome() {
    expectMarks(
      """
      func run() async throws {
        let app = try Container { Scope(User.self) { Scoped(Mailer.init).afterCommit { _ in }; Scoped(Clock.init) } }
        let first = try app.enter(User())
        _ = try await first.resolve(Mailer.self)
        try await first.close(draining: .seconds(1))  // error: closed
        let second = try app.enter(User())
        _ = try await second.resolve(Mailer.self)
        try await second.close(after: nil)
        let third = try app.enter(User())
        _ = try await third.resolve(Clock.self)
        try await third.close()
      }
      """)
  }

  @Test(arguments: [("", false), (".eager()", false), (".onClose { _ in }", true)])
  func aSlotIsReplacedOnlyIfItsScopeHasNoHooks(modifier: String, isRefused: Bool) {
    expectMarks(
      """
      func run() throws {
        let app = try Container { Singleton(ScopeSlot<User, Mailer>.init); Scope(User.self) { Scoped(Mailer.init)\(modifier) } }
        try app.require(ScopeSlot<User, Mailer>.self).replace(with: User())  \(isRefused ? "// error: needs-await" : "")
      }
      """)
  }
}
