import Tenon
import Testing

@Suite(.timeLimit(.minutes(5))) struct CloseTests {
  let log = Log()

  @Test func childrenCloseFirstThenDependantsThenTheNewest() async throws {
    let container = try Container {
      Singleton(Engine.init).onClose { _ in log.add("engine") }
      Singleton(Car.init).onClose { _ in log.add("car") }
      Singleton(Wheel.init).onClose { _ in log.add("wheel") }
      Singleton { 1 }.onClose { _ in log.add("never built") }
      Scope(User.self) { Scoped(Session.init).onClose { log.add($0.user.name) } }
    }
    let scopes = try ["a", "b"].map { try container.enter(User(name: $0)) }
    for scope in scopes { _ = try await scope.resolve(Session.self) }
    _ = try await (container.resolve(Car.self), container.resolve(Wheel.self))
    try await container.close()
    #expect(log.entries == ["b", "a", "wheel", "car", "engine"])
    withExtendedLifetime(scopes) {}
  }

  @Test func lazyAndProviderEdgesCountUnlessTheyFormALoop() async throws {
    struct Ping: Sendable { let pong: Lazy<Pong> }
    struct Pong: Sendable { let ping: Ping }
    let container = try Container {
      Singleton(Needs<Provider<Car>>.init).onClose { _ in log.add("holder") }
      Transient(Car.init)
      Singleton(Engine.init).onClose { _ in log.add("engine") }
      Singleton(Ping.init).onClose { _ in log.add("ping") }
      Singleton(Pong.init).onClose { _ in log.add("pong") }
    }
    _ = try await container.resolve(Needs<Provider<Car>>.self).value()
    _ = try await container.resolve(Ping.self).pong.get()
    try await container.close()
    #expect(log.entries == ["pong", "ping", "holder", "engine"])
  }

  @Test func everyHookRunsAndFailuresAreGatheredOnce() async throws {
    let container = try Container {
      Singleton(Engine.init).eager().onClose { _, outcome in
        log.add("saw \((outcome as? Failure)?.name ?? "nil")")
      }
      Singleton(Car.init).eager().onClose { _ in throw Failure(name: "a") }.onClose { _ in
        throw Failure(name: "b")
      }
    }
    try await container.start()
    let error = await #expect(throws: CloseError.self) { try await container.close() }
    #expect(error?.failures.map(\.error) as? [Failure] == [Failure(name: "a"), Failure(name: "b")])
    #expect(
      error?.description == "2 close hooks failed:\n  Car: Failure(name: \"a\")\n  Car: Failure(name: \"b\")")
    try await container.close()
    #expect(log.entries == ["saw a"])
  }

  @Test func cancellingTheClosingTaskChangesNothing() async throws {
    let (began, release) = (Latch(), Latch())
    let container = try Container {
      Singleton(Engine.init).onClose { _ in log.add("engine \(Task.isCancelled)") }
      Singleton(Car.init).eager().onClose { _ in (began.signal(), await release.wait()).0 }
    }
    try await container.start()
    let task = Task { try await container.close() }
    await began.wait()
    task.cancel()
    release.signal()
    try await task.value
    #expect(log.entries == ["engine false"])
  }

  @Test func aLimitReturnsControlAndASecondCloseAwaitsTheRest() async throws {
    let release = Latch()
    let container = try Container {
      Singleton(Engine.init).onClose { _ in throw Failure() }
      Singleton(Car.init).eager().onClose { _ in await release.wait() }
    }
    try await container.start()
    #expect(await codes(awaiting: { try await container.close(within: .milliseconds(1)) }) == [.timeout])
    release.signal()
    await #expect(throws: CloseError.self) { try await container.close() }
  }

  @Test func aCloseFromAHookReturnsAtOnce() async throws {
    let root = Shared<Container?>(nil)
    let container = try Container {
      Singleton(Engine.init).eager().onClose { _ in (try await root.value?.close(), log.add("root")).0 }
      Scope(User.self) {
        Scoped(Session.init).eager().onClose { _ in (try await root.value?.close(), log.add("child")).0 }
      }
    }
    root.update { $0 = container }
    try await container.start()
    try await container.withScope(User(name: "a")) { _ in }
    try await container.close()
    #expect(log.entries == ["child", "root"])
  }

  @Test func aHookReachesWhatExistsAndBuildsNothingNew() async throws {
    let container = try Container {
      Singleton(Engine.init).eager()
      Singleton(Wheel.init)
      Transient(Car.init)
      Alias { (engine: Engine) in [engine] }
      Singleton(Needs<Resolver>.init).eager().onClose { holder in
        log.add("\(codes { try holder.value.resolve([Engine].self) })")
        log.add("\(codes { try holder.value.resolve(Wheel.self) })")
        log.add("\(await codes(awaiting: { try await holder.value.resolve(Car.self) }))")
      }
    }
    try await container.start()
    try await container.close()
    #expect(log.entries == ["[]", "[closed]", "[closed]"])
  }

  @Test func closeAwaitsARunningInitialiserAndClosesItsValue() async throws {
    let (began, release) = (Latch(), Latch())
    let container = try Container {
      Singleton { (began.signal(), release.block(), Engine()).2 }.onClose { _ in log.add("closed") }
    }
    async let engine = onThread { Weak(object: try container.resolve(Engine.self)).object != nil }
    await began.wait()
    #expect(await codes(awaiting: { try await container.close(within: .zero) }) == [.timeout])
    release.signal()
    try await container.close()
    _ = try await engine
    #expect(log.entries == ["closed"])
  }

  @Test func closingAChildLeavesItsParentsRunningBuildAlone() async throws {
    let (began, release) = (Latch(), Latch())
    let root = try Container {
      Singleton(async: { (began.signal(), await release.wait(), log.add("\(Task.isCancelled)"), Engine()).3 })
      Scope(User.self) { Scoped(Car.init) }
    }
    let child = try root.enter(User(name: "a"))
    let task = Task { try await child.resolve(Car.self) }
    await began.wait()
    try await child.close()
    release.signal()
    #expect(codes(of: await task.result) == [.closed])
    _ = try await root.resolve(Engine.self)
    #expect(log.entries == ["false"])
  }

  @Test func everyUseAfterCloseThrowsClosed() async throws {
    let container = try Container {
      Instance(1)
      Transient(Engine.init)
      Singleton(async: Database.init)
      Singleton(Screen.init)
      Scope(User.self) {}
    }
    let (lazy, provider): (Lazy<Engine>, Provider<Int>) = try await (container.resolve(), container.resolve())
    let factory: ScopeFactory<User, Int> = try await container.resolve()
    _ = try await (lazy.get(), provider(), container.resolve(Database.self))
    try await container.close()
    let outcomes = await [
      codes { try container.resolve(Int.self) }, codes { try container.resolve(Wheel.self) },
      codes { try container.resolve(Wheel?.self) }, codes { try container.resolve(Database.self) },
      codes { try container.resolve(Screen.self) }, codes { try lazy.get() },
      codes { try provider.callAsFunction() },
      codes { try factory.callAsFunction(User(name: "a")) }, codes { try container.enter(User(name: "a")) },
      codes { try container.child {} }, codes(awaiting: { try await container.start() }),
      codes(awaiting: { try await container.resolve(Database.self) }),
      codes(awaiting: { try await lazy.get() }),
      codes(awaiting: { try await container.resolve(Screen.self) }),
    ]
    #expect(outcomes == Array(repeating: [.closed], count: outcomes.count))
  }

  @Test func confinedValuesAreClosedAndFreedOnTheMainActor() async throws {
    final class Local {
      let log: Log
      init(log: Log) { self.log = log }
      deinit { MainActor.assumeIsolated { [log] in _ = log.add("freed") } }
    }
    let container = try Container {
      Instance(log)
      Singleton(Local.init).eager().onClose { @MainActor in $0.log.add("closed") }
    }
    try await container.start()
    try await container.close()
    #expect(log.entries == ["closed", "freed"])
  }
}
