import Tenon
import Testing

@Suite(.timeLimit(.minutes(5))) struct ThreadTests {
  /// The flag orders nothing, so Thread Sanitizer reports a race unless the container publishes the value itself.
  @Test func aBuiltValueIsPublishedToOtherThreads() async throws {
    for _ in 0..<20 {
      let container = try Container { Singleton { Session(user: User(name: "ada")) } }
      let isBuilt = UnorderedFlag()
      let names = try await onThreads(2) { index in
        while index == 1 && !isBuilt.isSet {}
        defer { isBuilt.set() }
        return try container.resolve(Session.self).user.name
      }
      #expect(names == ["ada", "ada"])
    }
  }

  @Test(arguments: [false, true]) func eightThreadsBuildOneSlowSingletonOnce(isWeak: Bool) async throws {
    let (log, asked) = (Log(), Latch(count: 8))
    let slow = Singleton { () -> Engine in
      log.add("built")
      asked.block()
      return Engine()
    }
    let container = try Container(isWeak ? slow.weak() : slow)
    let engines = try await onThreads(8) { _ in
      asked.signal()
      return try container.resolve(Engine.self)
    }
    #expect(engines.allSatisfy { $0 === engines[0] })
    #expect(log.entries == ["built"])
  }

  @Test func unrelatedSingletonsAreBuiltAtTheSameTime() async throws {
    let bothRunning = Latch(count: 2)
    let container = try Container {
      for name in ["0", "1"] {
        Singleton { () -> String in
          bothRunning.meet()
          return name
        }.named(ServiceKey(name))
      }
    }
    #expect(try await onThreads(2) { try container.resolve(ServiceKey<String>("\($0)")) } == ["0", "1"])
  }

  @Test func anInitialiserMayWaitForAThreadThatResolvesSomethingElse() async throws {
    let (began, resolved) = (Latch(), Latch())
    let container = try Container {
      Singleton { 1 }
      Singleton { () -> String in
        began.signal()
        resolved.block()
        return "slow"
      }
    }
    let results = try await onThreads(2) { index -> String in
      if index == 0 { return try container.resolve() }
      began.block()
      defer { resolved.signal() }
      return "\(try container.resolve(Int.self))"
    }
    #expect(results == ["slow", "1"])
  }

  @Test func twoThreadsMayNeedTheSamePairInOppositeOrders() async throws {
    let bothRunning = Latch(count: 2)
    let container = try Container {
      Singleton { (bothRunning.meet(), Engine()).1 }
      Singleton { (bothRunning.meet(), Wheel()).1 }
      Singleton { (engine: Engine, _: Wheel) in Car(engine: engine) }
      Singleton { (_: Wheel, engine: Engine) in Needs(engine) }
    }
    let engines = try await onThreads(2) {
      $0 == 0 ? try container.resolve(Car.self).engine : try container.resolve(Needs<Engine>.self).value
    }
    #expect(engines[0] === engines[1])
  }

  @MainActor @Test func theMainActorMayResolveAServiceThatATaskIsBuilding() async throws {
    let (log, began) = (Log(), Latch())
    let container = try Container {
      Singleton { @Sendable in (began.signal(), Engine()).1 }
      Singleton { (_: Engine) in (log.add("built"), Screen()).1 }
    }
    let task = Task.detached { try await container.resolve(Screen.self) }
    await began.wait()
    let screen = try now { try container.resolve(Screen.self) }
    #expect(try await task.value === screen)
    #expect(log.entries == ["built"])
  }

  @Test func threadsShareOneLazyValueAndKeepTheirOwnProviderArguments() async throws {
    let (log, asked, inside) = (Log(), Latch(count: 2), Latch(count: 2))
    let container = try Container {
      Transient { (asked.block(), log.add("built"), Engine()).2 }
      Transient { (number: Int) in (inside.meet(), "\(number)").1 }.taking(Int.self)
    }
    let lazy: Lazy<Engine> = try await container.resolve()
    let provider: Provider<String, Int> = try await container.resolve()
    let engines = try await onThreads(2) { _ in (asked.signal(), try lazy.get()).1 }
    #expect(engines[0] === engines[1])
    #expect(log.entries == ["built"])
    #expect(try await onThreads(2) { try provider.callAsFunction($0) } == ["0", "1"])
  }

  @Test func aLoopOfReadsInsideInitialisersThrowsAlsoAcrossThreads() async throws {
    let bothRunning = Latch(count: 2)
    let container = try Container {
      Singleton { (wheel: Lazy<Wheel>) in (bothRunning.meet(), try wheel.get(), Engine()).2 }
      Singleton { (resolver: Resolver) in (bothRunning.meet(), try resolver.resolve(Engine.self), Wheel()).2 }
    }
    let outcomes = try await onThreads(2) { index in
      index == 0 ? codes { try container.resolve(Engine.self) } : codes { try container.resolve(Wheel.self) }
    }
    #expect(outcomes == [[.cycle], [.cycle]])
  }

  @Test func aDeinitMayUseTheContainer() async throws {
    final class Parting: Sendable {
      let last: @Sendable () -> Void
      init(resolver: Resolver, log: Log) {
        last = { log.add("\(codes { try resolver.resolve(Engine.self) })") }
      }
      deinit { last() }
    }
    let log = Log()
    let container = try Container {
      Instance(log)
      Singleton(Engine.init)
      Singleton(Parting.init)
    }
    _ = try await container.resolve(Parting.self)
    try await container.close()
    #expect(log.entries == ["[closed]"])
  }
}
