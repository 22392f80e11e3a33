import Tenon
import Testing

@Suite(.timeLimit(.minutes(5))) struct WaitTests {
  let began = Latch()
  let release = Latch()
  let log = Log()

  /// An engine whose build blocks its thread until it is released, and then does what `finish` does.
  func slowEngine(_ kind: String, finish: @escaping @Sendable () throws -> Void = {}) throws -> Container {
    let slow: @Sendable () throws -> Engine = { (began.signal(), release.block(), try finish(), Engine()).3 }
    return try Container {
      switch kind {
      case "shared": Singleton(slow)
      case "lazy": Transient(slow)
      case "per": Singleton { (_: Int) in try slow() }.per(Int.self)
      default: Singleton(slow).weak()
      }
      if kind == "taken" { Transient(Car.init) }
    }
  }

  @MainActor @Test(arguments: ["weak", "lazy", "per", "taken"]) func awaitSuspendsWhileAThreadBuilds(
    kind: String
  ) async throws {
    let container = try slowEngine(kind)
    let lazy = kind == "lazy" ? container.require(Lazy<Engine>.self) : nil
    async let first = onThread {
      try lazy?.get() ?? (kind == "per" ? container.resolve(Engine.self, with: 1) : container.resolve())
    }
    await began.wait()
    // If this blocked the main actor, nothing could release the build.
    let releaser = Task { release.signal() }
    let second: Engine =
      switch kind {
      case "lazy": try await lazy!.get()
      case "per": try await container.resolve(Engine.self, with: 1)
      case "taken": try await container.resolve(Car.self).engine
      default: try await container.resolve(Engine.self)
      }
    await releaser.value
    #expect(try await first === second)
  }

  @MainActor @Test func thoseWhoWaitForAThreadsBuildShareItsFailure() async throws {
    let container = try slowEngine("shared") {
      log.add("try")
      throw Failure()
    }
    let first = Task.detached { try await onThread { try container.resolve(Engine.self) } }
    await began.wait()
    // The main actor runs these in order, so each is waiting before the build is released.
    let others = (0..<5).map { _ in Task { try await container.resolve(Engine.self) } }
    await Task { release.signal() }.value
    for task in others + [first] { await #expect(throws: Failure()) { try await task.value } }
    #expect(log.entries == ["try"])
  }

  @Test(.disabled(if: isShortRun), arguments: [false, true])
  func aLoopThroughAChildTaskThrowsAndShowsEveryService(isGroup: Bool)
    async throws
  {
    let container = try Container {
      Singleton(async: { (outer: Lazy<Needs<Car>>) async throws -> Engine in
        guard isGroup else {
          async let value = outer.get()
          return try await value.value.engine
        }
        return try await withThrowingTaskGroup { group in
          group.addTask { try await outer.get() }
          return try await group.next()!.value.engine
        }
      })
      Transient(Car.init)
      Singleton(Needs<Car>.init)
    }
    let error = await #expect(throws: WiringError.self) { try await container.resolve(Engine.self) }
    #expect(
      error?.diagnostics[0].path == ["Engine needs Needs<Car>", "Needs<Car> needs Car", "Car needs Engine"])
  }

  @Test func recursionThroughChildTasksHasALimit() async throws {
    let container = try Container {
      Transient(async: { (again: Provider<Engine>) async throws -> Engine in
        async let engine: Engine = again.callAsFunction()
        return try await engine
      })
    }
    #expect(await codes(awaiting: { try await container.resolve(Engine.self) }) == [.tooDeep])
  }

  @Test func aCloseFromATaskThatAnInitialiserLeftBehindAwaitsTheHooks() async throws {
    let (root, closer) = (Shared<Container?>(nil), Shared<Task<[String], any Error>?>(nil))
    let container = try Container {
      Singleton(Engine.init).onClose { _ in log.add("closed") }
      Singleton(async: { (engine: Engine) async throws -> Car in
        closer.update { $0 = Task { (try await root.value?.close(), log.entries).1 } }
        try await untilCancelled()
        return Car(engine: engine)
      })
    }
    root.update { $0 = container }
    #expect(await codes(awaiting: { try await container.resolve(Car.self) }) == [.closed])
    #expect(try await closer.value?.value == ["closed"])
  }

  @Test func twoContainersWhoseHooksCloseEachOtherBothClose() async throws {
    let (containers, both) = (Shared<[Container]>([]), Latch(count: 2))
    for index in 0..<2 {
      let container = try Container {
        Singleton(Engine.init).eager().onClose { _ in
          (both.signal(), await both.wait()).1
          try await containers.value[1 - index].close()
          log.add("closed")
        }
      }
      try await container.start()
      containers.update { $0.append(container) }
    }
    async let first: Void = containers.value[0].close()
    _ = try await (containers.value[1].close(), first)
    #expect(log.entries == ["closed", "closed"])
  }

  @Test func aBuildThatClosesAScopeWhoseHookNeedsItEnds() async throws {
    let root = Shared<Container?>(nil)
    let other = try Container {
      Singleton(Wheel.init).eager().onClose { _ in _ = try await root.value?.resolve(Engine.self) }
    }
    try await other.start()
    root.update { $0 = try? Container { Singleton(async: { (try await other.close(), Engine()).1 }) } }
    _ = try await root.value?.resolve(Engine.self)
    try await other.close()
    #expect(codes { try other.resolve(Wheel.self) } == [.closed])
  }

  @Test func aWaiterLendsItsPriorityToTheBuild() async throws {
    let container = try Container {
      Singleton(async: { () async -> TaskPriority in
        began.signal()
        while Task.currentPriority < .high { await Task.yield() }
        return Task.currentPriority
      })
    }
    Task.detached(priority: .low) { try await container.resolve(TaskPriority.self) }
    await began.wait()
    #expect(
      try await Task.detached(priority: .high) { try await container.resolve(TaskPriority.self) }.value
        == .high)
  }

  @Test func aDeadlineHoldsThoughInitialisersBlockMoreThreadsThanThePoolHas() async throws {
    let container = try Container {
      for number in 0..<256 { Singleton { (release.block(), number).1 }.inCollection().eager() }
    }
    #expect(await codes(awaiting: { try await container.start(within: .milliseconds(20)) }) == [.timeout])
    release.signal()
    // A call of `close` would give up on a busy machine, where so many builds are slow to end.
    try await eventually { container.phase == .closed }
  }

  @Test(arguments: [false, true]) func eachArgumentIsBuiltOnceUnderARace(isAsync: Bool) async throws {
    let container = try Container {
      if isAsync {
        Singleton(async: { (id: Int) in (log.add("\(id)"), await Task.yield(), Needs(id)).2 }).per(Int.self)
      } else {
        Singleton { (id: Int) in (log.add("\(id)"), Needs(id)).1 }.per(Int.self)
      }
    }
    let tasks = (0..<400).map { number in
      Task { try await container.resolve(Needs<Int>.self, with: number % 40) }
    }
    let threads =
      isAsync
      ? []
      : try await onThreads(4) { _ in try (0..<40).map { try container.resolve(Needs<Int>.self, with: $0) } }
    for (number, task) in tasks.enumerated() {
      let value = try await task.value
      #expect(
        try await value === tasks[number % 40].value && threads.allSatisfy { $0[number % 40] === value })
    }
    #expect(log.entries.count == 40)
  }
}
