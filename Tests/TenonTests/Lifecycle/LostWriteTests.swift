import Tenon
import Testing

/// Whenever a hook is told to roll back, whoever did the work must hear of it.
@Suite(.timeLimit(.minutes(5))) struct LostWriteTests {
  let log = Log()
  let began = Latch()
  let release = Latch()

  /// The transaction is two scopes down.
  func server(commitFails: Bool = false, observer: (any ContainerObserver)? = nil) throws -> Container {
    try Container(observer: observer) {
      Scope(User.self) {
        Scope(Account.self) {
          Scoped(Engine.init).eager().onClose {
            log.add($1 == nil ? "commit" : "roll back")
            if commitFails { throw Failure(name: "commit") }
          }
        }
      }
    }
  }

  func transaction(in scope: Container) async throws -> Container {
    let inner = try scope.enter(Account(id: 1))
    try await inner.start()
    return inner
  }

  /// Runs `interference`, from another task, in the middle of a body that has opened a transaction.
  func request(to root: Container, interference: (_ own: Container, _ inner: Container) async throws -> Void)
    async throws
    -> Result<Void, any Error>
  {
    let scopes = Shared<[Container]>([])
    let request = Task {
      try await root.withScope(User(name: "a")) { own in
        let inner = try await transaction(in: own)
        scopes.update { $0 = [own, inner] }
        (began.signal(), await release.wait()).1
      }
    }
    await began.wait()
    try? await interference(scopes.value[0], scopes.value[1])
    release.signal()
    defer { withExtendedLifetime(scopes) {} }
    return await request.result
  }

  @Test(arguments: ["root", "own", "inner"]) func aRollbackBySomeoneElseAtAnyDepthIsThrown(closed: String)
    async throws
  {
    let root = try server()
    let result = try await request(to: root) { own, inner in
      if closed == "root" {
        try await root.close()
      } else {
        try await (closed == "own" ? own : inner).close(after: Failure())
      }
    }
    #expect(log.entries == ["roll back"] && codes(of: result) == [.closed])
  }

  @Test(arguments: [false, true]) func aFailedCommitThatSomeoneElseWasToldOfIsThrownToo(isInner: Bool)
    async throws
  {
    let result = try await request(to: try server(commitFails: true)) { own, inner in
      try await (isInner ? inner : own).close()
    }
    #expect(throws: (any Error).self) { try result.get() }
  }

  @Test func aCommitBySomeoneElseIsNoLoss() async throws {
    try await request(to: try server()) { _, inner in try await inner.close() }.get()
    #expect(log.entries == ["commit"])
  }

  @Test func aRollbackThatTheBodyChoseOrCaughtIsItsOwnBusiness() async throws {
    try await server().withScope(User(name: "a")) { own in
      try await transaction(in: own).close(after: Failure())
      try? await own.withScope(Account(id: 2)) { _ in throw Failure() }
      try await own.withScope(Account(id: 3)) { _ in }
    }
    #expect(log.entries == ["roll back", "roll back", "commit"])
  }

  @Test func aScopeThatWasDroppedUnclosedRollsBackAndItsBodyIsTold() async throws {
    let root = try server()
    let outcome = await codes(awaiting: {
      try await root.withScope(User(name: "a")) { _ = try await transaction(in: $0) }
    })
    #expect(outcome == [.closed] && log.entries == ["roll back"])
  }

  @Test func aHandleDoesNotMakeADroppedScopeLookKept() async throws {
    let root = try server()
    let user = try root.enter(User(name: "a"))
    let resolver = try await transaction(in: user).resolve(Resolver.self)
    try await user.close()
    #expect(log.entries == ["roll back"])
    withExtendedLifetime(resolver) {}
  }

  @Test func aCloseThatAParentsRollbackOvertookThrowsOnce() async throws {
    let user = try server().enter(User(name: "a"))
    let inner = try await transaction(in: user)
    try await user.close(after: Failure())
    #expect(await codes(awaiting: { try await inner.close() }) == [.closed])
    try await inner.close()
  }

  @Test func anOpenScopeCanBeClosedWithAnError() async throws {
    let factory: ScopeFactory<Account, Engine> = try await server().enter(User(name: "a")).resolve()
    try await factory(Account(id: 1)).close(after: Failure())
    try await factory(Account(id: 2)).close(after: nil)
    #expect(log.entries == ["roll back", "commit"])
  }

  @Test func aFailureThatLosesToTheBodysErrorReachesTheObserver() async throws {
    let events = Log()
    let observer = EventWatcher {
      if $0.kind == .closeHook { events.add("\($0.service!) \(($0.error as? Failure)?.name ?? "")") }
    }
    let user = try server(commitFails: true, observer: observer).enter(User(name: "a"))
    await #expect(throws: Failure(name: "body")) {
      try await user.withScope(Account(id: 1)) { _ in throw Failure(name: "body") }
    }
    #expect(events.entries == ["Engine commit"])
    let error = await #expect(throws: CloseError.self) { try await user.withScope(Account(id: 2)) { _ in } }
    #expect(error?.failures.map { "\($0.service) \($0.location.file)" } == ["Engine \(#fileID)"])
  }

  @Test(arguments: [true, false]) func aCloseThatMeantToCommitHearsOfAnEarlierRollback(isRacing: Bool)
    async throws
  {
    let root = try Container {
      Scope(User.self) {
        Scoped(Engine.init).onClose { _, _ in
          began.signal()
          await release.wait()
        }
      }
    }
    let scope = try root.enter(User(name: "a"))
    _ = try await scope.resolve(Engine.self)
    let watchdog = Task { try await scope.close(after: Failure()) }
    await began.wait()
    if !isRacing {
      release.signal()
      try await watchdog.value
    }
    async let worker = codes { try await scope.close() }
    if isRacing { release.signal() }
    #expect(await worker == [.closed])
    try await watchdog.value
  }
}
