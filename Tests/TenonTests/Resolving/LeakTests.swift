import Tenon
import Testing

/// No value that is not Sendable may leave its actor, and no initialiser may change what a scope holds.
@Suite(.timeLimit(.minutes(5))) struct LeakTests {
  actor Owner {
    let cache = Cache()
    var count = 0

    func handles() -> (Provider<Cache>, Lazy<Cache>, ScopeFactory<Int, Cache>) {
      (Provider { self.cache }, Lazy { self.cache }, ScopeFactory { _ in self.cache })
    }

    func projection() -> Lazy<Cache> {
      @Injected var property: Cache
      property = cache
      return $property
    }

    func update(in container: Container) async {
      await container.withCurrent {
        await Task.yield()
        self.assertIsolated()
        count += 1
      }
    }
  }

  @MainActor final class Model {
    let cache = Cache()
    var title = "title"
  }

  final class Subscription {
    let freed: Shared<[Bool]>, done: Latch
    init(freed: Shared<[Bool]>, done: Latch) { (self.freed, self.done) = (freed, done) }
    deinit { (freed.update { $0.append(isOnMainActor()) }, done.signal()).1 }
  }

  @Test func withCurrentStaysOnItsCallersActor() async throws {
    let (owner, container) = (Owner(), try Container {})
    await withDiscardingTaskGroup { group in
      for _ in 0..<100 { group.addTask { await owner.update(in: container) } }
    }
    #expect(await owner.count == 100)
  }

  @Test func aHandMadeHandleDoesNotHandOutAnActorsState() async {
    let (provider, lazy, factory) = await Owner().handles()
    #expect(await codes(awaiting: { try await provider.callAsFunction() }) == [.notSendable])
    #expect(await codes(awaiting: { try await lazy.get() }) == [.notSendable])
    #expect(await codes(awaiting: { try await factory.callAsFunction(1) }) == [.notSendable])
  }

  @Test func aProjectionDoesNotHandOutAnAssignedValue() async {
    let lazy = await Owner().projection()
    #expect(await codes(awaiting: { try await lazy.get() }) == [.wrongActor])
    #expect(await MainActor.run { codes { try lazy.get() } } == [.wrongActor])
  }

  @MainActor @Test(arguments: [false, true]) func aKeyPathIntoTheMainActorIsReadThere(isReadFirst: Bool)
    async throws
  {
    @MainActor final class View {
      @Injected(\Model.cache) var cache
      @Injected(\Model.title) var title
    }
    let container = try Container { Singleton(Model.init) }
    let view = container.withCurrent { View() }
    if isReadFirst { #expect(view.cache === container.require(Model.self).cache) }
    let (cache, title) = (view.$cache, view.$title)
    #expect(
      try await onThread { [codes { try cache.get() }, codes { try title.get() }] } == [
        [.wrongActor], [.wrongActor],
      ])
    #expect(try await Task.detached { try await title.get() }.value == "title")
    #expect(try await cache.get() === view.cache)
  }

  @Test(arguments: ["dropped", "argument", "lazy", "instance", "hook"])
  func aConfinedValueIsFreedOnTheMainActor(way: String) async throws {
    let (freed, done) = (Shared<[Bool]>([]), Latch())
    let make: @MainActor @Sendable () -> Subscription = { Subscription(freed: freed, done: done) }
    var scope: Container? = try await MainActor.run {
      let scope = try Container {}.child {
        switch way {
        case "dropped": Scoped(make)
        case "instance": Instance(make())
        case "hook": Transient(make).onClose { _ in }
        default: Transient(make)
        }
        Scoped(async: { @MainActor [] (_: Subscription) async in 1 })
        Scoped(Needs<Lazy<Subscription>>.init)
      }
      if way != "argument" { _ = scope.require(Needs<Lazy<Subscription>>.self).value.require() }
      return scope
    }
    if way == "argument" { _ = try await scope?.resolve(Int.self) }
    if way == "dropped" { scope = nil } else { try await scope?.close() }
    await done.wait()
    #expect(freed.value == [true])
  }

  // Debian's Swift 6.2 has its assertions on, and one of them refuses an `inout` parameter in a pack.
  #if compiler(>=6.3)
    @Test func anInoutParameterGetsACopyWhereverItStands() async throws {
      struct First { init(list: inout [Int], _: String) { list.append(2) } }
      struct Last { init(_: String, _: Engine, list: inout [Int]) { list = [] } }
      struct Slow { init(list: inout [Int]) async { list.append(3) } }
      struct Replacing { init(engine: inout Engine) { engine = Engine() } }
      let container = try Container {
        Instance([1])
        Instance("")
        Singleton(Engine.init)
        Transient(First.init)
        Transient(Last.init)
        Transient(async: Slow.init)
        Transient(Replacing.init)
        Transient(Wheel.init).afterInit { (_: Wheel, _: [Int]) in }
      }
      let engine = Weak(object: try await container.resolve(Engine.self))
      _ = try await (
        container.resolve(First.self), container.resolve(Last.self), container.resolve(Slow.self)
      )
      _ = try await (container.resolve(Replacing.self), container.resolve(Wheel.self))
      #expect(try await container.resolve([Int].self) == [1])
      #expect(try await container.resolve(Engine.self) === engine.object)
    }
  #endif

  @Test func aValueThatIsNotSendableCanBeAnInstanceAnywhereAndBeGivenToAnActor() async throws {
    actor Sync { init(cache: Cache) {} }
    let legacy = Registrations {
      Singleton(Cache.init)
      Singleton { (cache: Cache) in
        nonisolated(unsafe) let shared = cache
        return Sync(cache: shared)
      }
    }
    let fake = Cache()
    let container = try Container(testing: legacy.uncheckedSendable()) { Instance(uncheckedSendable: fake) }
    #expect(try await container.resolve(Cache.self) === fake)
    _ = try await container.resolve(Sync.self)
  }

  @Test func anUncheckedAssemblyCoversTheOverridesOfItsServices() throws {
    let legacy = Registrations { Singleton(Cache.init) }
    #expect(
      codes { try Container(legacy.uncheckedSendable()) { Singleton { Cache() } }.resolve(Cache.self) } == [])
    #expect(
      codes {
        try Container(legacy.uncheckedSendable()).child { Scoped(Cache.init).overriding() }.resolve(
          Cache.self)
      } == [])
    #expect(codes { try Container(legacy) { Singleton { Cache() } }.resolve(Cache.self) } == [.wrongActor])
  }
}
