import Observation
import Testing

@testable import Tenon

@Suite(.timeLimit(.minutes(5))) struct ScopeSlotTests {
  typealias Sessions = ScopeSlot<User, Session>
  let log = Log()

  func app(onClose: @escaping @Sendable (Sessions) async throws -> Void = { _ in }) throws -> Container {
    try Container {
      Singleton(Sessions.init)
      Scope(User.self) {
        Scoped(Session.init).onStart {
          await Task.yield()
          log.add("open \($0.user.name)")
          if $0.user.name == "bad" { throw Failure() }
        }.onClose { log.add("close \($0.user.name) \($1 == nil)") }
        Scoped(Needs<Sessions>.init).eager().onClose { try await onClose($0.value) }
      }
    }
  }

  @Test func openingReplacesTheScopeAndAFailureLeavesTheSlotEmpty() async throws {
    let app = try app()
    let slot = try await app.resolve(Sessions.self)
    try await slot.open(User(name: "a"))
    let first = try #require(slot.container)
    #expect(slot.seed == User(name: "a") && slot.container === first)
    #expect(try await first.resolve(Session.self) === slot.root)
    await #expect(throws: Failure()) { try await slot.open(User(name: "bad")) }
    #expect(slot.seed == nil && slot.root == nil && slot.container == nil)
    try await slot.close()
    #expect(log.entries == ["open a", "close a true", "open bad", "close bad false"])
    withExtendedLifetime(app) {}
  }

  @Test func anObserverThatReadsAgainAtOnceSeesTheChange() async throws {
    let app = try app()
    let slot = try await app.resolve(Sessions.self)
    withObservationTracking {
      _ = slot.seed
    } onChange: {
      log.add("saw \(slot.seed?.name ?? "nobody")")
    }
    try await slot.open(User(name: "a"))
    #expect(log.entries == ["open a", "saw a"])
    try await app.close()
  }

  @Test func callsTakeTurns() async throws {
    let app = try app()
    let slot = try await app.resolve(Sessions.self)
    try await withThrowingDiscardingTaskGroup { group in
      for number in 0..<30 {
        group.addTask {
          number % 5 == 0 ? try await slot.close() : try await slot.open(User(name: "\(number)"))
        }
      }
    }
    try await app.close()
    let entries = log.entries
    #expect(entries.count == 48 && slot.seed == nil)
    for position in stride(from: 0, to: entries.count, by: 2) {
      #expect(entries[position + 1] == "close \(entries[position].dropFirst(5)) true")
    }
  }

  @Test(arguments: ["open", "close", "outside"]) func eachChangeIsObserved(change: String) async throws {
    let app = try app()
    let slot = try await app.resolve(Sessions.self)
    if change != "open" { try await slot.open(User(name: "a")) }
    let changes = Log()
    withObservationTracking {
      _ = slot.container
    } onChange: {
      changes.add("changed")
    }
    switch change {
    case "open": try await slot.open(User(name: "a"))
    case "close": try await slot.close()
    default: try await slot.container?.close()
    }
    #expect(changes.entries == ["changed"] && (slot.seed != nil) == (change == "open"))
    withExtendedLifetime(app) {}
  }

  @Test func fromTheSlotsOwnHookACloseReturnsAndAnOpenThrows() async throws {
    let app = try app { slot in
      log.add("close \(await codes(awaiting: { try await slot.close() }))")
      log.add("open \(await codes(awaiting: { try await slot.open(User(name: "b")) }))")
    }
    let slot = try await app.resolve(Sessions.self)
    try await slot.open(User(name: "a"))
    try await slot.close()
    #expect(log.entries == ["open a", "close []", "open [cycle]", "close a true"])
    withExtendedLifetime(app) {}
  }

  @Test func anOccupiedSlotDoesNotKeepItsContainerAlive() async throws {
    var app: Container? = try Container {
      Singleton(ScopeSlot<User, Needs<Lazy<User>>>.init)
      Scope(User.self) { Transient(Needs<Lazy<User>>.init) }
    }
    let slot = Weak(object: try await app?.resolve(ScopeSlot<User, Needs<Lazy<User>>>.self))
    try await slot.object?.open(User(name: "a"))
    #expect(try await slot.object?.root?.value.get().name == "a")
    app = nil
    #expect(slot.object == nil)
  }

  @Test func aRootThatIsNotSendableIsBuiltForTheMainActor() async throws {
    let slot = ScopeSlot(ScopeFactory { (_: User) in (log.add("\(isOnMainActor())"), Cache()).1 })
    try await slot.open(User(name: "a"))
    #expect(await MainActor.run { slot.root != nil } && log.entries == ["true"])
  }

  @Test func aLogoutThatCouldNotWaitStillEndsBeforeTheNextLogin() async throws {
    let (expired, loggedOut, erase) = (Latch(), Latch(), Latch())
    let app = try Container {
      Singleton(Sessions.init)
      Scope(User.self) {
        Scoped(Session.init).onStart { log.add("open \($0.user.name)") }.onClose {
          if $0.user.name == "a" { await erase.wait() }
          log.add("erased \($0.user.name)")
        }
        Scoped { (slot: Sessions, user: User) in Needs((slot, user)) }.onRun {
          guard $0.value.1.name == "a" else { return }
          await expired.wait()
          try await $0.value.0.close()
          loggedOut.signal()
        }
      }
    }
    let slot = try await app.resolve(Sessions.self)
    try await slot.open(User(name: "a"))
    expired.signal()
    await loggedOut.wait()
    let login = Task { try await slot.open(User(name: "b")) }
    for _ in 0..<200 { await Task.yield() }
    erase.signal()
    try await login.value
    #expect(log.entries == ["open a", "erased a", "open b"])
    try await app.close()
  }

  @Test func replacingNeedsNoAwaitAndLeavesNoGap() throws {
    let app = try Container {
      Singleton(Sessions.init)
      Scope(User.self) {
        Scoped(Session.init)
        Scoped { (slot: Sessions, user: User) throws -> Engine in
          log.add("building \(user.name) beside \(slot.seed?.name ?? "nobody")")
          if user.name == "bad" { throw Failure() }
          return Engine()
        }.eager()
      }
    }
    let slot = app.require(Sessions.self)
    try slot.replace(with: User(name: "a"))
    let (old, engine) = (try #require(slot.container), Weak(object: slot.container?.require(Engine.self)))
    try slot.replace(with: User(name: "b"))
    #expect(throws: Failure()) { try slot.replace(with: User(name: "bad")) }
    #expect(slot.root?.user.name == "b" && old.phase == .closed && engine.object == nil)
    #expect(log.entries == ["building a beside nobody", "building b beside a", "building bad beside b"])
  }

  @Test func aScopeWithAnAsyncEagerServiceCannotBeReplaced() throws {
    let app = try Container {
      Singleton(ScopeSlot<User, User>.init)
      Scope(User.self) { Scoped(async: Database.init).eager() }
    }
    #expect(
      codes { try app.require(ScopeSlot<User, User>.self).replace(with: User(name: "a")) } == [.needsAwait])
  }

  @Test func aLogoutWaitsForARunningJobBeforeItErases() async throws {
    let (began, release) = (Latch(), Latch())
    let app = try Container {
      Singleton(Sessions.init)
      Scope(User.self) {
        Scoped(Session.init).onClose { _ in log.add("erased") }
        Scope(Account.self) {}
      }
    }
    let slot = try await app.resolve(Sessions.self)
    try await slot.open(User(name: "a"))
    let login = try #require(slot.container)
    let job = Task {
      try await login.withScope(Account(id: 1)) { _ in
        (began.signal(), await release.wait(), log.add("wrote")).1
      }
    }
    await began.wait()
    let logouts = (0..<500).map { _ in Task { try await slot.close(draining: .seconds(600)) } }
    try await eventually { slot.seed == nil }
    release.signal()
    for task in logouts + [job] { try await task.value }
    #expect(log.entries == ["wrote", "erased"])
  }

  @Test func aCloseThatJoinsAFailingOneThrowsItsError() async throws {
    let (fail, closing, release) = (Latch(), Latch(), Latch())
    let root = try Container {
      Singleton(ScopeSlot<User, User>.init)
      Scope(User.self) {
        Scoped(Engine.init).onRun { _ in
          await fail.wait()
          throw Failure()
        }.onClose { _ in (closing.signal(), await release.wait()).1 }
      }
    }
    let slot = try await root.resolve(ScopeSlot<User, User>.self)
    try await slot.open(User(name: "a"))
    let scope = try #require(slot.container).scope
    fail.signal()
    await closing.wait()
    let logout = Task { try await slot.close() }
    try await eventually { scope.closing?.isHeard == true }
    release.signal()
    await #expect(throws: CloseError.self) { try await logout.value }
  }

  @Test func aCloseAfterRacingReplacementsEmptiesTheSlot() async throws {
    let root = try Container {
      Singleton(ScopeSlot<Int, Int>.init)
      Scope(Int.self) {}
    }
    let slot = root.require(ScopeSlot<Int, Int>.self)
    for _ in 0..<50 {
      _ = try await onThreads(4) { seed in for _ in 0..<10 { try slot.replace(with: seed) } }
      try await slot.close()
      #expect(slot.seed == nil)
    }
  }

  @Test(arguments: [false, true]) func oneUsersFailedJobDoesNotRefuseTheNextLogin(failsWhenCancelled: Bool)
    async throws
  {
    let (began, erasing, erased) = (Latch(), Latch(), Latch())
    let root = try Container {
      Singleton(ScopeSlot<Int, Int>.init)
      Scope(Int.self) {
        Scoped(Needs<Int>.init).onRun {
          guard $0.value == 1 else { return }
          if failsWhenCancelled { try? await untilCancelled() } else { await began.wait() }
          throw Failure()
        }.onClose { _ in (erasing.signal(), await erased.wait()).1 }
      }
    }
    let slot = root.require(ScopeSlot<Int, Int>.self)
    try await slot.open(1)
    began.signal()
    if !failsWhenCancelled { await erasing.wait() }
    let login = Task.immediate { try await slot.open(2) }
    erased.signal()
    try await login.value
    #expect(slot.seed == 2)
    try await root.close()
  }

  @Test(arguments: [false, true]) func aSlotLeavesTheErrorOfAnotherCloseToItsCaller(logsIn: Bool) async throws
  {
    actor Stranger {
      func close(_ scope: Container) async throws { try await scope.close() }
      func sleep(telling asleep: Latch, until woken: Latch) { (asleep.signal(), woken.block()).1 }
    }
    let (began, release, asleep, woken) = (Latch(), Latch(), Latch(), Latch())
    let root = try app { _ in
      (began.signal(), await release.wait()).1
      throw Failure()
    }
    let (slot, stranger) = (root.require(Sessions.self), Stranger())
    try await slot.open(User(name: "a"))
    let scope = try #require(slot.container)
    let closing = Task { try await stranger.close(scope) }
    await began.wait()
    Task { await stranger.sleep(telling: asleep, until: woken) }
    await asleep.wait()
    if logsIn {
      let login = Task { try await slot.open(User(name: "b")) }
      try await eventually { scope.scope.closing?.activity.waits.count == 2 }
      release.signal()
      try await login.value
    } else {
      release.signal()
      try await eventually { scope.scope.closing?.activity.isFinished == true }
      try await slot.close()
    }
    woken.signal()
    await #expect(throws: CloseError.self) { try await closing.value }
  }

  @Test func aLogoutWaitsForTheWorkOfAScopeThatWasReplaced() async throws {
    let (began, release) = (Latch(), Latch())
    let root = try Container {
      Singleton(ScopeSlot<Int, ScopeFactory<User, User>>.init)
      Scope(Int.self) { Scope(User.self) {} }
    }
    let slot = root.require(ScopeSlot<Int, ScopeFactory<User, User>>.self)
    try slot.replace(with: 1)
    let jobs = try #require(slot.root)
    let job = Task {
      try await jobs.withScope(User(name: "a")) { _ in
        (began.signal(), await release.wait(), log.add("job")).1
      }
    }
    await began.wait()
    try slot.replace(with: 2)
    let logout = Task { (try await slot.close(), log.add("logout")).0 }
    try await eventually { slot.seed == nil }
    await Task.yield()
    release.signal()
    _ = try await (job.value, logout.value)
    #expect(log.entries == ["job", "logout"])
  }
}
