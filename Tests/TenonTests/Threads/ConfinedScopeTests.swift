import Tenon
import Testing

@Suite(.timeLimit(.minutes(5))) struct ConfinedScopeTests {
  /// Not Sendable, and written without a lock by every initialiser, body and hook.
  final class Work {
    var steps: [String] = []
    var tasks: Set<Int> = []

    func note(_ step: String) async {
      steps.append(step)
      await Task.yield()
      withUnsafeCurrentTask { _ = tasks.insert($0.hashValue) }
    }
  }
  class Cart { init(work: Work) async { await work.note("cart") } }
  class Prices { init(work: Work) async { await work.note("prices") } }
  struct Handler { let cart: Cart, prices: Prices, work: Work }

  let log = Log()

  func server(@RegistrationBuilder adding more: () -> Registrations = { Registrations {} }) throws
    -> Container
  {
    try Container {
      Singleton(Engine.init).eager().onClose { _ in log.add("root") }
      Scope(User.self) {
        Scoped(Work.init).onClose { work, error in
          let isCancelled = Task.isCancelled
          work.steps.append(error == nil ? "commit" : "roll back")
          log.add(
            "\(work.steps.joined(separator: ", ")) in \(work.tasks.count)\(isCancelled ? ", cancelled" : "")")
        }
        Scoped(async: Cart.init)
        Transient(async: Prices.init)
        Transient(Handler.init)
        Scoped(Session.init)
      }
      Scope(User.self) { more() }.confinedToTask()
    }
  }

  @Test func eachRequestIsBuiltAndRunInItsOwnTask() async throws {
    let requests: ScopeFactory<User, Handler> = try await server().resolve()
    try await withThrowingDiscardingTaskGroup { group in
      for _ in 0..<50 {
        group.addTask { try await requests.withConfinedScope(User(name: "a")) { await $0.work.note("body") } }
      }
    }
    #expect(log.entries == Array(repeating: "cart, prices, body, commit in 1", count: 50))
  }

  @Test func aBodyThatIsCutShortEndsBeforeItsHooksRollBack() async throws {
    let (root, began) = (try server(), Latch())
    try await root.start()
    let requests: ScopeFactory<User, Handler> = try await root.resolve()
    let request = Task { [began] in
      try await requests.withConfinedScope(User(name: "a")) {
        (began.signal(), try? await untilCancelled(), await $0.work.note("body")).2
      }
    }
    await began.wait()
    #expect(await codes(awaiting: { try await root.close(draining: .zero) }) == [.timeout])
    #expect(log.entries == ["cart, prices, body, roll back in 1", "root"])
    #expect(codes(of: await request.result) == [.closed])
  }

  @Test func aConfinedServiceThatOpensAScopeWhichNeedsItIsACycle() async throws {
    struct Step { let cache: Cache }
    let root = try server {
      Scoped(async: { (steps: ScopeFactory<Account, Step>) async throws -> Cache in
        try await steps.withConfinedScope(Account(id: 1)) { _ in }
        return Cache()
      })
      Scope(Account.self) { Scoped(Step.init) }.confinedToTask()
    }
    let requests: ScopeFactory<User, Cache> = try await root.resolve()
    #expect(
      await codes(awaiting: { try await requests.withConfinedScope(User(name: "a")) { _ in } }) == [.cycle])
  }

  @MainActor @Test func noOtherWayOfOpeningTheScopeReachesItsValues() async throws {
    let root = try server()
    let scope = try root.enter(User(name: "a"))
    let factory: ScopeFactory<User, Work> = try await root.resolve()
    let (lazy, resolver): (Lazy<Work>, Resolver) = try await (scope.resolve(), scope.resolve())
    let outcomes = await [
      codes { try scope.resolve(Work.self) }, codes(awaiting: { try await scope.resolve(Handler.self) }),
      codes { try lazy.get() },
      codes { try resolver.resolve(Work?.self) },
      codes(awaiting: { try await factory.withScope(User(name: "b")) { _ in } }),
    ]
    #expect(outcomes == Array(repeating: [.wrongActor], count: 5))
    #expect(try await scope.resolve(Session.self).user.name == "a")
  }

  @Test func whateverWouldLetAValueOutIsRefusedOnce() {
    func outcome(@RegistrationBuilder _ more: () -> Registrations) -> [Diagnostic.Code] {
      codes { try server(adding: more) }
    }
    #expect(outcome { Transient { (_: Lazy<Work>) in Cache() } } == [.notSendable])
    #expect(outcome { Transient { (_: Provider<Handler>) in Cache() } } == [.notSendable])
    #expect(outcome { Scoped { @MainActor [] (_: Work) in Cache() } } == [.notSendable])
    #expect(outcome { Scoped(Cache.init).onClose { @MainActor _ in } } == [.notSendable])
    #expect(outcome { Scoped(Cache.init).onRun { _ in } } == [.notSendable])
    #expect(outcome { Scope(Account.self) { Transient { (_: Work) in Cache() } } } == [.notSendable])
    #expect(
      outcome {
        Scoped { (_: Work) in Wheel() }
        Scoped(Needs<Wheel>.init)
      } == [.notSendable])
    #expect(
      check {
        Singleton(Cache.init)
        Scope(User.self) { Scoped(CacheUser.init) }.confinedToTask()
      } == [.notSendable])
  }

  @Test func aConfinedScopeInsideAnotherOpensOnlyInTheSameTask() async throws {
    struct Step { let work: Work }
    struct Steps { let inner: ScopeFactory<Account, Step> }
    let root = try server {
      Transient(Steps.init)
      Scope(Account.self) { Scoped(Step.init) }.confinedToTask()
    }
    let requests: ScopeFactory<User, Steps> = try await root.resolve()
    let elsewhere = try await requests.withConfinedScope(User(name: "a")) { steps in
      try await steps.inner.withConfinedScope(Account(id: 1)) { await $0.work.note("step") }
      return codes(
        of: await Task { [inner = steps.inner] in try await inner.withConfinedScope(Account(id: 2)) { _ in } }
          .result)
    }
    #expect(elsewhere == [.wrongActor] && log.entries == ["step, commit in 1"])
  }

  @Test func aRootThatBelongsToAnOuterScopeStaysInThatScopesTask() async throws {
    struct Top { let work: Work, resolver: Resolver }
    let root = try server {
      Transient(Top.init)
      Scope(Account.self) {}.confinedToTask()
    }
    let requests: ScopeFactory<User, Top> = try await root.resolve()
    try await requests.withConfinedScope(User(name: "a")) { top in
      let steps: ScopeFactory<Account, Work> = try await top.resolver.resolve()
      let elsewhere = Task.detached {
        await codes { try await steps.withConfinedScope(Account(id: 1)) { _ in } }
      }
      #expect(await elsewhere.value == [.wrongActor])
      #expect(
        try await steps.withConfinedScope(Account(id: 2)) { ObjectIdentifier($0) }
          == ObjectIdentifier(top.work))
    }
  }
}
