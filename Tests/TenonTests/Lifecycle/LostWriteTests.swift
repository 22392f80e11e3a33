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

  @Test(arguments: ["root", "own", "inner", "inner, plainly"]) func aRollbackBySomeoneElseAtAnyDepthIsThrown(
    closed: String
  )
    async throws
  {
    let (root, scopes) = (try server(), Shared<[Container]>([]))
    let request = Task {
      try await root.withScope(User(name: "a")) { own in
        let inner = try await transaction(in: own)
        scopes.update { $0 = [own, inner] }
        began.signal()
        if closed.hasPrefix("inner") { await release.wait() } else { try? await untilCancelled() }
      }
    }
    await began.wait()
    switch closed {
    case "root": try? await root.close(draining: .zero)
    case "own": try? await scopes.value[0].close(after: Failure(), draining: .zero)
    case "inner": try await scopes.value[1].close(after: Failure())
    default: try? await scopes.value[1].close()
    }
    release.signal()
    #expect(codes(of: await request.result) == [.closed] && log.entries == ["roll back"])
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

  @Test func aScopeThatOnlyAHandleHoldsIsNeverCommitted() async throws {
    let root = try server()
    let user = try root.enter(User(name: "a"))
    let resolver = try await transaction(in: user).resolve(Resolver.self)
    #expect(await codes(awaiting: { try await user.close(draining: .zero) }) == [.timeout])
    #expect(log.entries == ["roll back"])
    withExtendedLifetime(resolver) {}
  }

  @Test func aCommitThatAParentsCloseOvertookThrowsEachTime() async throws {
    let user = try server().enter(User(name: "a"))
    let inner = try await transaction(in: user)
    try? await user.close(draining: .zero)
    for _ in 0..<2 { #expect(await codes(awaiting: { try await inner.close(after: nil) }) == [.closed]) }
    try await inner.close(after: Failure())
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
    async let worker = codes { try await scope.close(after: nil) }
    if isRacing { release.signal() }
    #expect(await worker == [.closed])
    try await watchdog.value
  }
}
