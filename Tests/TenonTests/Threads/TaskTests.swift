import Tenon
import Testing

@Suite(.timeLimit(.minutes(5))) struct TaskTests {
  @Test(arguments: ["shared", "weak", "lazy"]) func concurrentCallersShareOneBuild(kind: String) async throws
  {
    let (log, asked) = (Log(), Latch(count: 50))
    let make: @Sendable () async -> Engine = {
      log.add("built")
      await asked.wait()
      return Engine()
    }
    let container = try Container {
      switch kind {
      case "shared": Singleton(async: make)
      case "weak": Singleton(async: make).weak()
      default: Transient(async: make)
      }
    }
    let lazy: Lazy<Engine> = try await container.resolve()
    let tasks = (0..<50).map { _ in
      Task {
        asked.signal()
        return kind == "lazy" ? try await lazy.get() : try await container.resolve(Engine.self)
      }
    }
    for task in tasks { #expect(try await task.value === tasks[0].value) }
    #expect(log.entries == ["built"])
  }

  @Test func cancellingACallerEndsOnlyItsWait() async throws {
    let (log, began, release) = (Log(), Latch(), Latch())
    let container = try Container {
      Singleton(async: {
        began.signal()
        await release.wait()
        log.add("cancelled: \(Task.isCancelled)")
        return Engine()
      })
    }
    let first = Task { try await container.resolve(Engine.self) }
    await began.wait()
    first.cancel()
    await #expect(throws: CancellationError.self) { try await first.value }
    release.signal()
    _ = try await container.resolve(Engine.self)
    #expect(log.entries == ["cancelled: false"])
  }

  @Test func cancellingTheOnlyCallerOfATransientCancelsItsBuild() async throws {
    let began = Latch()
    let container = try Container {
      Transient(async: { (began.signal(), try await untilCancelled(), Engine()).2 })
    }
    let task = Task { try await container.resolve(Engine.self) }
    await began.wait()
    task.cancel()
    await #expect(throws: CancellationError.self) { try await task.value }
  }

  @Test func aFailedAsyncBuildThrowsItsOwnErrorAndIsNotCached() async throws {
    let log = Log()
    let container = try Container {
      Singleton(async: { () async throws(Failure) -> Engine in
        if log.add("try") == 1 { throw Failure(name: "once") }
        return Engine()
      })
      Transient(Car.init)
    }
    await #expect(throws: Failure(name: "once")) { try await container.resolve(Car.self) }
    #expect(try await container.resolve(Car.self).engine === container.resolve(Engine.self))
  }

  @Test(arguments: [false, true]) func independentAsyncDependenciesAreBuiltSideBySide(isShared: Bool)
    async throws
  {
    let allRunning = Latch(count: 3)
    let container = try Container {
      for number in 0..<3 {
        let make: @Sendable () async -> Int = { (allRunning.signal(), await allRunning.wait(), number).2 }
        if isShared { Singleton(async: make).inCollection() } else { Transient(async: make).inCollection() }
      }
      Transient(async: { (name: String, numbers: [Int]) async in (name, numbers) }).taking(String.self)
    }
    #expect(try await container.resolve((String, [Int]).self, with: "a") == ("a", [0, 1, 2]))
  }

  @Test func tasksThatWaitForAThreadsBuildLeaveThePoolFree() async throws {
    let (began, release, asked) = (Latch(), Latch(), Latch(count: 200))
    let container = try Container {
      Singleton { (began.signal(), release.block(), Engine()).2 }
      Transient(Car.init)
    }
    async let built = onThread { try container.resolve(Engine.self) }
    await began.wait()
    let tasks = (0..<200).map { _ in Task { (asked.signal(), try await container.resolve(Car.self)).1 } }
    await asked.wait()
    release.signal()
    let engine = try await built
    for task in tasks { #expect(try await task.value.engine === engine) }
  }

  @Test func aLoopOfAwaitedReadsThrowsAlsoAcrossTasks() async throws {
    let bothRunning = Latch(count: 2)
    let container = try Container {
      Singleton(async: { (wheel: Lazy<Wheel>) in
        (bothRunning.signal(), await bothRunning.wait(), try await wheel.get(), Engine()).3
      })
      Singleton(async: { (car: Lazy<Car>) in
        (bothRunning.signal(), await bothRunning.wait(), try await car.get(), Wheel()).3
      })
      Singleton(Car.init)
    }
    async let first = codes(awaiting: { try await container.resolve(Engine.self) })
    async let second = codes(awaiting: { try await container.resolve(Wheel.self) })
    #expect(await [first, second] == [[.cycle], [.cycle]])
  }

  @MainActor @Test func aTaskThatAnInitialiserLeavesBehindMayWaitForThatService() async throws {
    let asked = Latch()
    let background = Shared<Task<Engine, any Error>?>(nil)
    let container = try Container {
      Singleton(async: { (own: Lazy<Engine>) in
        let task = Task { (asked.signal(), try await own.get()).1 }
        background.update { $0 = task }
        await asked.wait()
        return Engine()
      })
    }
    #expect(try await container.resolve(Engine.self) === background.value?.value)
  }

  @Test func anArgumentThatDoesNotEqualItselfGetsAValueOfItsOwn() async throws {
    let container = try Container {
      Singleton(async: { (place: Double) async in Needs(place) }).per(Double.self)
    }
    #expect(try await container.resolve(Needs<Double>.self, with: Double.nan).value.isNaN)
  }

  @Test func oneRequestSharesAValueThatIsNotSendable() async throws {
    struct Logger: Sendable { let cache: ObjectIdentifier }
    let log = Log()
    let container = try Container {
      Transient { (log.add("cache"), Cache()).1 }.perResolve()
      Transient { (cache: Cache) in Logger(cache: ObjectIdentifier(cache)) }.perResolve()
      Singleton(async: Database.init)
      Transient { (logger: Logger, cache: Cache, _: Database) in logger.cache == ObjectIdentifier(cache) }
    }
    #expect(try await container.resolve(Bool.self) && log.entries == ["cache"])
  }

  @Test(arguments: [false, true]) func aLadderOfDiamondsIsWalkedOnce(isAwaited: Bool) async throws {
    func key(_ level: Int, _ side: Int) -> ServiceKey<Int> { ServiceKey("\(level).\(side)") }
    let container = try Container {
      for side in 0..<2 { Transient { 0 }.named(key(0, side)).perResolve() }
      for level in 1..<40 {
        for side in 0..<2 {
          Transient { (left: Int, _: Int) in left + 1 }.named(key(level, side)).using(
            key(level - 1, 0), key(level - 1, 1)
          )
          .perResolve()
        }
      }
      Singleton(Needs<Int>.init).using(key(39, 0))
    }
    #expect(
      try await (isAwaited ? container.resolve(Needs<Int>.self) : container.require(Needs<Int>.self)).value
        == 39)
  }

  @Test func afterAnyOfSeveralStartsTheirDependenciesNeedNoAwait() async throws {
    for _ in 0..<(isShortRun ? 10 : 100) {
      let root = try Container {
        Singleton(async: Database.init)
        for _ in 0..<50 { Singleton(Wheel.init).inCollection() }
        Singleton(Pair<Database, [Wheel]>.init)
        Scope(User.self) { Scoped(Needs<Pair<Database, [Wheel]>>.init).eager() }
      }
      let tasks = (0..<4).map { _ in
        Task {
          try await root.withScope(User(name: "a")) { scope in codes { try scope.resolve(Database.self) } }
        }
      }
      for task in tasks { #expect(try await task.value == []) }
    }
  }

  /// Swift frees the task of an `async let` as soon as it has been awaited, whoever still refers to it.
  @Test func aBodyInAnAsyncLetMayEndWhileItIsBeingCancelled() async throws {
    for _ in 0..<(isShortRun ? 50 : 500) {
      let (root, began) = (try Container { Scope(User.self) {} }, Latch())
      let request = Task {
        async let ending: Void = root.withScope(User(name: "a")) { _ in
          began.signal()
          while !Task.isCancelled { await Task.yield() }
        }
        try await ending
      }
      await began.wait()
      #expect(await codes(awaiting: { try await root.close(draining: .zero) }) == [.timeout])
      #expect(codes(of: await request.result) == [.closed])
    }
  }
}
