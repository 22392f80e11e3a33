import Tenon
import Testing

@Suite(.timeLimit(.minutes(5))) struct StartTests {
  @Test func eachServiceStartsAsSoonAsItsOwnDependenciesAreReady() async throws {
    let (log, carStarted) = (Log(), Latch())
    let container = try Container {
      Singleton(async: { (await carStarted.wait(), log.add("wheel"), Wheel()).2 }).eager()
      Singleton(Car.init).onStart { _ in
        log.add("car")
        carStarted.signal()
      }
      Singleton(Engine.init).onStart { _ in log.add("engine") }
      Singleton { log.add("lazy") }
    }
    try await container.start()
    try await container.start(within: .seconds(Int64.max))
    #expect(log.entries == ["engine", "car", "wheel"])
  }

  @Test func hooksGetTheUndecoratedValueAndStartBuildsTheDecorator() async throws {
    let log = Log()
    let container = try Container {
      Singleton((any Greeter).self, Plain.init).onStart { log.add("start \($0.text)") }
        .onClose { log.add("close \($0.text)") }
      Decorator((any Greeter).self) { (inner: any Greeter) in (log.add("wrap"), Loud(inner: inner)).1 }
    }
    try await container.start()
    try await container.close()
    #expect(log.entries == ["start plain", "wrap", "close plain"])
  }

  @Test func aFailedStartCancelsTheRestClosesWhatWasBuiltAndThrowsTheCause() async throws {
    let (log, slowBegan) = (Log(), Latch())
    let container = try Container {
      Singleton(Engine.init).onClose { _, outcome in log.add("engine \(outcome is Failure)") }
      Singleton(async: { (slowBegan.signal(), try await untilCancelled(), Wheel()).2 }).eager()
        .onClose { _ in log.add("wheel") }
      Singleton(Car.init)
        .onStart { _ in
          await slowBegan.wait()
          throw Failure(name: "start")
        }
        .onClose { _ in
          log.add("car")
          throw Failure(name: "close")
        }
    }
    await #expect(throws: Failure(name: "start")) { try await container.start() }
    #expect(log.entries == ["car", "engine true"])
    #expect(codes { try container.resolve(Engine.self) } == [.closed])
    let error = await #expect(throws: CloseError.self) { try await container.close() }
    #expect(error?.failures.map(\.error) as? [Failure] == [Failure(name: "close")])
  }

  @Test func aStartThatTimesOutReturnsAndEveryHookStillRuns() async throws {
    let (log, began, cancelled, release) = (Log(), Latch(), Latch(), Latch())
    @Sendable func makeCar(engine: Engine) async -> Car {
      began.signal()
      try? await untilCancelled()
      cancelled.signal()
      await release.wait()
      return Car(engine: engine)
    }
    let container = try Container {
      Singleton(Engine.init).onClose { _ in log.add("engine") }
      Singleton(async: { (engine: Engine) in await makeCar(engine: engine) })
        .onStart { _ in log.add("started") }.onClose { _ in log.add("car") }
    }
    let early = Task { try await container.resolve(Car.self) }
    await began.wait()
    #expect(await codes(awaiting: { try await container.start(within: .milliseconds(1)) }) == [.timeout])
    // The close has a limit too, so the start may return before that has reached the build.
    await cancelled.wait()
    #expect(log.entries == [])
    release.signal()
    try await container.close()
    #expect(log.entries == ["car", "engine"])
    #expect(codes(of: await early.result) == [.closed])
  }

  @Test(arguments: [nil, Duration.seconds(600)]) func cancellingAStartRollsItBack(limit: Duration?)
    async throws
  {
    let (log, began) = (Log(), Latch())
    let container = try Container {
      Singleton(Engine.init).onStart { _ in (began.signal(), try await untilCancelled()).0 }
        .onClose { _ in log.add("closed, cancelled: \(Task.isCancelled)") }
    }
    let task = Task { try await container.start(within: limit) }
    await began.wait()
    task.cancel()
    await #expect(throws: CancellationError.self) { try await task.value }
    #expect(log.entries == ["closed, cancelled: false"])
  }

  @Test func onlyWithScopeAndAnAwaitedFactoryStartAScope() async throws {
    let log = Log()
    let container = try Container {
      Singleton { log.add("root") }.eager()
      Scope(User.self) { Scoped(Session.init).onStart { log.add($0.user.name) } }
    }
    let factory: ScopeFactory<User, User> = try await container.resolve()
    _ = try container.enter(User(name: "entered"))
    _ = try now { try factory.callAsFunction(User(name: "called")) }
    _ = try await factory(User(name: "awaited"))
    try await container.withScope(User(name: "body")) { _ in }
    try await factory.withScope(User(name: "factory body")) { _ in }
    #expect(log.entries == ["awaited", "body", "factory body"])
  }

  @Test(arguments: [false, true]) func aFactoryWhoseRootFailsClosesItsScope(isAwaited: Bool) async throws {
    let (log, closed) = (Log(), Latch())
    let container = try Container {
      Scope(User.self) {
        Scoped(Session.init).onClose { _, outcome in (log.add("\(outcome is Failure)"), closed.signal()).1 }
        Transient { (_: Session) throws -> Engine in throw Failure() }
      }
    }
    let factory: ScopeFactory<User, Engine> = try await container.resolve()
    await #expect(throws: Failure()) {
      isAwaited ? try await factory(User(name: "a")) : try now { try factory.callAsFunction(User(name: "a")) }
    }
    await closed.wait()
    #expect(log.entries == ["true"])
  }
}
