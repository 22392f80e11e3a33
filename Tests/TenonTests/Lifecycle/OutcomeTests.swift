import Tenon
import Testing

/// Only its owner commits a scope.
@Suite(.timeLimit(.minutes(5))) struct OutcomeTests {
  let log = Log()
  let began = Latch()

  func transaction(_ name: String, failing: Bool = false) -> Scoped<Engine> {
    Scoped(Engine.init).named(ServiceKey(name)).eager().transaction { _ in
      log.add("commit \(name)")
      if failing { throw Failure(name: name) }
    } rollBack: { _ in
      log.add("roll back \(name)\(Task.isCancelled ? ", cancelled" : "")")
    }
  }

  @Test(arguments: [false, true]) func aCancelledBodyThatReturnsThrowsOnlyIfItHadSomethingToCommit(
    hasHook: Bool
  )
    async throws
  {
    let root = try Container { Scope(User.self) { if hasHook { transaction("a") } } }
    let request = Task {
      try await root.withScope(User(name: "a")) { _ in (began.signal(), try? await untilCancelled(), 7).2 }
    }
    await began.wait()
    request.cancel()
    if hasHook {
      await #expect(throws: CancellationError.self) { try await request.value }
    } else {
      #expect(try await request.value == 7)
    }
    #expect(log.entries == (hasHook ? ["roll back a"] : []))
  }

  @Test(arguments: [false, true]) func cancellationDoesNotReachACommit(isConfined: Bool) async throws {
    let cancelled = Latch()
    let scope = Scope(User.self) {
      Scoped(Session.init).onClose { _, error in
        (began.signal(), await cancelled.wait()).1
        log.add("\(error == nil) \(Task.isCancelled)")
      }
    }
    let factory: ScopeFactory<User, Session> = try await Container(
      isConfined ? scope.confinedToTask() : scope
    ).resolve()
    let request = Task { try await factory.withConfinedScope(User(name: "a")) { _ in } }
    await began.wait()
    (request.cancel(), cancelled.signal()).1
    try await request.value
    #expect(log.entries == ["true false"])
  }

  @Test(arguments: ["enter", "factory", "child"]) func aScopeOpenedByHandNeedsItsOwnersWord(way: String)
    async throws
  {
    let root = try Container { if way != "child" { Scope(User.self) { transaction("a") } } }
    func open() async throws -> Container {
      let scope =
        switch way {
        case "enter": try root.enter(User(name: "a"))
        case "child": try root.child { transaction("a") }
        default: try await root.resolve(ScopeFactory<User, User>.self)(User(name: "a")).container
        }
      try await scope.start()
      return scope
    }
    let plain = try await open()
    #expect(await text(awaiting: { try await plain.close() }).contains("close(after: nil)"))
    #expect(await codes(awaiting: { try await plain.close(after: nil) }) == [.closed])
    let committed = try await open()
    try await committed.close(after: nil)
    try await committed.close()
    try await open().close(after: Failure())
    #expect(log.entries == ["roll back a", "commit a", "roll back a"])
  }

  @Test func aServiceCannotCommitItsOwnScope() async throws {
    let root = try Container {
      Scope(User.self) {
        transaction("a")
        Scoped { Needs(Container.current) }
      }
    }
    let scope = try root.enter(User(name: "a"))
    try await scope.start()
    let inside = try await scope.resolve(Needs<Container?>.self).value
    #expect(await codes(awaiting: { try await inside?.close(after: nil) }) == [.closed])
    #expect(log.entries == ["roll back a"])
  }

  @Test func aSlotCommitsThoughTheScopeAroundItIsClosedWithNoWord() async throws {
    let root = try Container {
      Scope(Account.self) {
        Scoped(ScopeSlot<User, User>.init)
        Scope(User.self) { transaction("a") }
      }
    }
    let account = try root.enter(Account(id: 1))
    try await account.resolve(ScopeSlot<User, User>.self).open(User(name: "a"))
    try await account.close()
    #expect(log.entries == ["commit a"])
  }

  @Test func aCommitThatThrowsIsRolledBackAndSoAreTheOthers() async throws {
    let root = try Container {
      Scope(User.self) {
        transaction("a").closing(after: Wheel.self)
        Scoped(Wheel.init).eager().transaction { _ in
          throw Failure()
        } rollBack: { _ in
          log.add("roll back wheel")
        }
      }
    }
    let error = await #expect(throws: CloseError.self) { try await root.withScope(User(name: "a")) { _ in } }
    #expect(error?.failures.map(\.service) == ["Wheel"] && log.entries == ["roll back wheel", "roll back a"])
  }

  @Test func aCloseThatCutsWorkShortRollsBackItsOwnHooksToo() async throws {
    let root = try Container {
      Singleton(Wheel.init).eager().onClose { log.add("root \($1 == nil)") }
      Scope(User.self) {}
    }
    try await root.start()
    let request = Task {
      try await root.withScope(User(name: "a")) { _ in (began.signal(), try await untilCancelled()).1 }
    }
    await began.wait()
    #expect(await codes(awaiting: { try await root.close(draining: .zero) }) == [.timeout])
    #expect(codes(of: await request.result) == [.closed] && log.entries == ["root false"])
  }

  @Test func anErrorWithNoCallerGoesToStandardErrorWhateverTheObserverDoes() async {
    let result = await #expect(processExitsWith: .success, observing: [\.standardErrorContent]) {
      let root = try Container(observer: EventWatcher { _ in }) {
        Scope(User.self) { Scoped(Engine.init).eager().onClose { _ in throw Failure(name: "hook") } }
      }
      try? await root.withScope(User(name: "a")) { _ in throw Failure(name: "body") }
    }
    let printed = String(decoding: result?.standardErrorContent ?? [], as: UTF8.self)
    #expect(printed.contains("Engine: Failure(name: \"hook\")") && !printed.contains("body"))
  }

  // MARK: After the commit

  /// The outbox is in an inner scope, and needs a connection there and a pool in the transaction's scope.
  func shop(commitFails: Bool = false, sendFails: Bool = false) throws -> Container {
    try Container(observer: noting(in: log)) {
      Scope(User.self) {
        transaction("a", failing: commitFails)
        Scoped(Wheel.init).onClose { _ in log.add("close pool") }
        Scope(Account.self) {
          Scoped(Needs<Wheel>.init).onClose { _ in log.add("close connection") }
          Scoped(Needs<Lazy<Needs<Wheel>>>.init).onStart { _ = try await $0.value.get() }.afterCommit {
            _ = try await $0.value.get()
            log.add("send")
            if sendFails { throw Failure(name: "send") }
          }
        }
      }
    }
  }

  @Test(arguments: [false, true]) func anOutboxWaitsForTheTransactionAroundIt(isByHand: Bool) async throws {
    func order(in user: Container) async throws {
      try await user.withScope(Account(id: 1)) { _ in }
      log.add("ordered")
    }
    if isByHand {
      let user = try shop().enter(User(name: "a"))
      try await user.start()
      try await order(in: user)
      try await user.close(after: nil)
    } else {
      try await shop().withScope(User(name: "a")) { try await order(in: $0) }
    }
    #expect(log.entries == ["ordered", "commit a", "send", "close connection", "close pool"])
  }

  @Test(arguments: [false, true]) func anOutboxSendsNothingAfterARollback(commitFails: Bool) async throws {
    await #expect(throws: (any Error).self) {
      try await shop(commitFails: commitFails).withScope(User(name: "a")) { user in
        try await user.withScope(Account(id: 1)) { _ in }
        if !commitFails { throw Failure() }
      }
    }
    #expect(
      log.entries.suffix(3) == ["roll back a", "close connection", "close pool"]
        && !log.entries.contains("send"))
  }

  @Test func whatFailsAfterACommitGoesToTheObserver() async throws {
    try await shop(sendFails: true).withScope(User(name: "a")) {
      try await $0.withScope(Account(id: 1)) { _ in }
    }
    #expect(log.entries == ["commit a", "send", "close-hook: send", "close connection", "close pool"])
    let events = Log()
    let root = try Container(observer: noting(in: events)) {
      Scope(User.self) {
        Scoped(Wheel.init).eager().onClose { _ in throw Failure(name: "plain") }
        Scope(Account.self) { transaction("b") }
      }
    }
    try await root.withScope(User(name: "a")) { try await $0.withScope(Account(id: 1)) { _ in } }
    #expect(events.entries == ["close-hook: plain"])
  }

  @Test(arguments: [false, true]) func anOutboxDoesNotWaitForALongLivedScope(isSlot: Bool) async throws {
    let root = try Container {
      Singleton(ScopeSlot<User, User>.init)
      Scope(User.self) {
        if isSlot { transaction("login") }
        Scope(Account.self) { Scoped(Wheel.init).eager().afterCommit { _ in log.add("send") } }
      }
    }
    let slot = try await root.resolve(ScopeSlot<User, User>.self)
    try await slot.open(User(name: "a"))
    let outer = try #require(isSlot ? slot.container : root.enter(User(name: "b")))
    try await outer.withScope(Account(id: 1)) { _ in }
    #expect(log.entries == ["send"])
    try await root.close()
  }

  @Test func whatWritesToATransactionClosesBeforeItThoughAnOutboxNeedsIt() async throws {
    try await Container {
      Scope(User.self) {
        Scoped(Engine.init).transaction { _ in
          log.add("commit")
        } rollBack: { _ in
        }
        Scoped(Car.init).onClose { _ in log.add("flush") }
        Scoped(Needs<Car>.init).eager().afterCommit { _ in log.add("send") }
      }
    }.withScope(User(name: "a")) { _ in }
    #expect(log.entries == ["flush", "commit", "send"])
  }

  @Test func aRunThatFailsDuringTheCommitComesTooLateToFailTheScope() async throws {
    let root = try Container(observer: noting(in: log)) {
      Scope(User.self) {
        Scoped(Engine.init).onRun { _ in
          await began.wait()
          throw Failure(name: "listener")
        }
        Scoped(Car.init).eager().onClose { _, error in
          began.signal()
          try await eventually { log.entries == ["run: listener"] }
          log.add(error == nil ? "commit" : "roll back")
        }
      }
    }
    try await root.withScope(User(name: "a")) { _ in }
    #expect(log.entries == ["run: listener", "commit"])
  }

  @Test func anOutboxThatTakesTheTransactionIsFlushedBeforeItCommits() async throws {
    try await Container {
      Scope(User.self) {
        Scoped(Engine.init).transaction { _ in
          log.add("commit")
        } rollBack: { _ in
          log.add("roll back")
        }
        Scoped(Car.init).eager().onClose { _ in log.add("flush") }.afterCommit { _ in log.add("send") }
      }
    }.withScope(User(name: "a")) { _ in }
    #expect(log.entries == ["flush", "commit", "send"])
  }

  @Test func anOwnerWhoIsToldOfATimeoutGetsNoCommitLater() async throws {
    let root = try Container {
      Scope(User.self) {
        transaction("a")
        Scoped(Wheel.init).eager().onClose { _ in await began.wait() }
      }
    }
    let scope = try root.enter(User(name: "a"))
    try await scope.start()
    #expect(await codes(awaiting: { try await scope.close(after: nil, within: .zero) }) == [.timeout])
    began.signal()
    try await root.close()
    #expect(log.entries == ["roll back a"])
  }

  @Test(arguments: [false, true]) func anOwnerWhoCannotWaitForTheCommitIsNotToldOfSuccess(isInTask: Bool)
    async throws
  {
    let root = try Container {
      Scope(User.self) {
        transaction("a")
        Scope(Account.self) {}
      }
    }
    let scope = try root.enter(User(name: "a"))
    try await scope.start()
    let told = try await scope.withScope(Account(id: 1)) { _ in
      await codes(awaiting: {
        if isInTask {
          try await Task { try await scope.close(after: nil, draining: .seconds(600)) }.value
        } else {
          try await scope.close(after: nil)
        }
      })
    }
    try await root.close()
    #expect(told == [.cycle] && log.entries == ["roll back a"])
  }

  @Test func everyCallerWhoAsksForACommitHearsThatItFailed() async throws {
    let root = try Container {
      Singleton(Engine.init).eager().transaction { _ in
        throw Failure()
      } rollBack: { _ in
      }
    }
    try await root.start()
    await #expect(throws: CloseError.self) { try await root.close() }
    await #expect(throws: Failure.self) { try await root.close(after: nil) }
  }

  @Test func aJobsMailDoesNotWaitForATransactionThatItsTenantNeverBuilt() async throws {
    let root = try Container {
      Scope(User.self) {
        Scoped(Wheel.init).transaction { _ in
        } rollBack: { _ in
        }
        Scope(Account.self) { Scoped(Engine.init).eager().afterCommit { _ in log.add("send") } }
      }
    }
    let tenant = try root.enter(User(name: "a"))
    try await tenant.withScope(Account(id: 1)) { _ in }
    #expect(log.entries == ["send"])
    try await tenant.close()
  }

  @Test func aLogoutThatFailsToEraseAfterACommitThrows() async throws {
    let root = try Container {
      Singleton(ScopeSlot<User, User>.init)
      Scope(User.self) {
        Scoped(Wheel.init).eager().onClose { _ in throw Failure(name: "erase") }
        transaction("a")
      }
    }
    let slot = root.require(ScopeSlot<User, User>.self)
    try await slot.open(User(name: "a"))
    await #expect(throws: CloseError.self) { try await slot.close() }
    #expect(log.entries == ["commit a"])
  }
}
