import Tenon
import Testing

@Suite(.timeLimit(.minutes(5))) struct CloseOrderTests {
  let log = Log()

  @Test(arguments: [false, true], ["one request", "two requests", "start"])
  func valuesBuiltSideBySideCloseInTheReverseOfTheirDeclaration(engineEndsFirst: Bool, how: String)
    async throws
  {
    let (running, first) = (Latch(count: 2), Latch())
    @Sendable func build(isFirst: Bool) async {
      (running.signal(), await running.wait()).1
      if !isFirst { await first.wait() }
    }
    let observer = EventWatcher { if $0.kind == .build { first.signal() } }
    let container = try Container(observer: observer) {
      Singleton(async: { (await build(isFirst: engineEndsFirst), Engine()).1 }).eager().onClose { _ in
        log.add("engine")
      }
      Singleton(async: { (await build(isFirst: !engineEndsFirst), Wheel()).1 }).eager().onClose { _ in
        log.add("wheel")
      }
      Transient { (_: Wheel, _: Engine) in 1 }
    }
    switch how {
    case "one request": _ = try await container.resolve(Int.self)
    case "start": try await container.start()
    default:
      async let engine = container.resolve(Engine.self)
      _ = try await (container.resolve(Wheel.self), engine)
    }
    try await container.close()
    #expect(log.entries == ["wheel", "engine"])
  }

  @Test func valuesBuiltOneAfterAnotherCloseNewestFirst() async throws {
    let container = try Container {
      Singleton(async: { Engine() }).onClose { _ in log.add("engine") }
      Singleton(async: { Wheel() }).onClose { _ in log.add("wheel") }
    }
    _ = try await (container.resolve(Wheel.self), container.resolve(Engine.self))
    try await container.close()
    #expect(log.entries == ["engine", "wheel"])
  }

  @Test(arguments: [false, true], [false, true])
  func anotherBuildThatIsRunningDoesNotChangeTheOrder(isAsync: Bool, isStart: Bool) async throws {
    let (running, release) = (Latch(), Latch())
    let container = try Container {
      Singleton(async: { (running.signal(), await release.wait(), Plain()).2 }).eager().onClose { _ in
        log.add("slow")
      }
      if isAsync {
        Singleton(async: { Engine() }).onClose { _ in log.add("engine") }
        Singleton(async: { Wheel() }).onClose { _ in log.add("wheel") }
      } else {
        Singleton(Engine.init).onClose { _ in log.add("engine") }
        Singleton(Wheel.init).onClose { _ in log.add("wheel") }
      }
    }
    let slow = Task {
      if isStart { try await container.start() } else { _ = try await container.resolve(Plain.self) }
    }
    await running.wait()
    _ = try await (container.resolve(Wheel.self), container.resolve(Engine.self))
    release.signal()
    try await slow.value
    try await container.close()
    #expect(log.entries.filter { $0 != "slow" } == ["engine", "wheel"])
  }

  @Test(arguments: [false, true])
  func theValuesOfAStartAreAsOldAsItsFirst(needsOne: Bool) async throws {
    let (built, release) = (Latch(), Latch())
    let container = try Container(observer: EventWatcher { if $0.kind == .build { built.signal() } }) {
      Singleton(async: { (await release.wait(), Engine()).1 }).eager().onClose { _ in log.add("engine") }
      Singleton(async: { Wheel() }).eager().onClose { _ in log.add("wheel") }
      Singleton(Plain.init).onClose { _ in log.add("plain") }
      Singleton(Needs<Wheel>.init).onClose { _ in log.add("axle") }
    }
    async let start: Void = container.start()
    await built.wait()
    _ = try await container.resolve(Plain.self)
    if needsOne { _ = try await container.resolve(Needs<Wheel>.self) }
    release.signal()
    try await start
    try await container.close()
    #expect(log.entries == (needsOne ? ["axle"] : []) + ["plain", "wheel", "engine"])
  }

  @Test(arguments: [false, true]) func whatAnInitialisersOwnTaskGotClosesAfterIt(isAsync: Bool) async throws {
    let container = try Container {
      Singleton(async: { (resolver: Resolver) in
        Car(engine: try await Task { try await resolver.resolve(Engine.self) }.value)
      }).onClose { _ in log.add("car") }
      (isAsync ? Singleton(async: { Engine() }) : Singleton(Engine.init)).onClose { _ in log.add("engine") }
    }
    _ = try await container.resolve(Car.self)
    try await container.close()
    #expect(log.entries == ["car", "engine"])
  }

  @Test func whatAResolverGaveToADetachedTaskOrLaterClosesAfterItsService() async throws {
    let container = try Container {
      Singleton(async: { (resolver: Resolver) in
        (try await Task.detached { try await resolver.resolve(Engine.self) }.value, Needs(resolver)).1
      }).eager().onClose { _ in log.add("holder") }
      Singleton(async: { Engine() }).eager().onClose { _ in log.add("engine") }
      Singleton(Wheel.init).onClose { _ in log.add("wheel") }
    }
    try await container.start()
    _ = try await container.resolve(Needs<Resolver>.self).value.resolve(Wheel.self)
    try await container.close()
    #expect(log.entries == ["holder", "wheel", "engine"])
  }

  @Test(arguments: [false, true]) func whatAStartHookGotClosesAfterItsService(fails: Bool) async throws {
    let container = try Container {
      Singleton(Needs<Resolver>.init).onStart { holder in
        _ = try await (holder.value.resolve(Engine.self), holder.value.resolve(Wheel.self))
        if fails { throw CancellationError() }
      }.onClose { _ in log.add("holder") }
      Singleton(Engine.init).onClose { _ in log.add("engine") }
      Singleton(Wheel.init).onClose { _ in log.add("wheel") }
    }
    let didStart = (try? await container.start()) != nil
    #expect(didStart != fails)
    try await container.close()
    #expect(log.entries == ["holder", "wheel", "engine"])
  }

  @Test func whatAfterInitGotFromAResolverClosesAfterItsService() async throws {
    let container = try Container {
      Singleton(Wheel.init).afterInit { (_: Wheel, resolver: Resolver) in
        _ = try resolver.resolve(Engine.self)
      }
      .onClose { _ in log.add("wheel") }
      Singleton(Engine.init).onClose { _ in log.add("engine") }
    }
    _ = try await container.resolve(Wheel.self)
    try await container.close()
    #expect(log.entries == ["wheel", "engine"])
  }

  @Test func aTransientThatIsInjectedLaterClosesAfterItsHolder() async throws {
    let root = try Container {
      Scope(User.self) {
        Transient(Engine.init).onClose { _ in log.add("engine") }
        Scoped(Wheel.init).afterInit { (_: Wheel, _: Engine) in }.onClose { _ in log.add("wheel") }
      }
    }
    try await root.withScope(User(name: "a")) { _ = try await $0.resolve(Wheel.self) }
    #expect(log.entries == ["wheel", "engine"])
  }

  @Test func whatAnInitialiserGotFromAResolverClosesAfterIt() async throws {
    let container = try Container {
      Singleton(async: { (resolver: Resolver) in Car(engine: try await resolver.resolve()) }).eager().onClose
      { _ in log.add("car") }
      Singleton(Engine.init).eager().onClose { _ in log.add("engine") }
    }
    try await container.start()
    try await container.close()
    #expect(log.entries == ["car", "engine"])
  }

  @Test func anOrderCanBeStatedAlsoThroughAnAliasAndAgainstAHandle() async throws {
    let container = try Container {
      Singleton(Plain.init).alias { $0 as any Greeter }.eager().onClose { _ in log.add("plain") }
      Singleton(Engine.init).eager().onClose { _ in log.add("engine") }
      Singleton(Needs<Lazy<Engine>>.init).eager().closing(after: Engine.self).closing(
        after: (any Greeter).self
      )
      .onClose { _ in log.add("holder") }
    }
    try await container.start()
    try await container.close()
    #expect(log.entries == ["engine", "plain", "holder"])
  }

  @Test func anOrderThatCannotHoldIsRefused() {
    #expect(
      check {
        Singleton(Engine.init)
        Singleton(Car.init).closing(after: Engine.self)
      } == [.cycle])
    #expect(
      check {
        Singleton(Engine.init).closing(after: Wheel.self)
        Singleton(Wheel.init).closing(after: Engine.self)
      } == [.cycle])
    #expect(
      check {
        Singleton(Engine.init).closing(after: Session.self)
        Scope(User.self) { Scoped(Session.init).closing(after: Engine.self) }
      } == [.cycle])
    #expect(check { Singleton(Engine.init).closing(after: Wheel.self) } == [.missing])
  }

  @Test func eachTransientIsClosedWithTheScopeThatDeclaresIt() async throws {
    let root = try Container {
      Scope(User.self) {
        Transient(Session.init).onClose { log.add("session \($1 == nil)") }
        Scope(Account.self) { Scoped(Needs<Session>.init).onClose { _ in log.add("inner") } }
      }
    }
    try await root.withScope(User(name: "a")) { user in
      for id in 0..<2 {
        try await user.withScope(Account(id: id)) { _ = try await $0.resolve(Needs<Session>.self) }
      }
      #expect(log.entries == ["inner", "inner"])
    }
    #expect(log.entries == ["inner", "inner", "session true", "session true"])
    #expect(check { Transient(Engine.init).onClose { _ in } } == [.misplacedLifetime])
  }

  @Test(arguments: [true, false]) func whatAnInitialiserTakesFromAContainerClosesAfterIt(isBuiltFirst: Bool)
    async throws
  {
    let (log, global) = (Log(), Shared<Container?>(nil))
    let container = try Container {
      Singleton { Car(engine: try #require(global.update { $0 }).resolve(Engine.self)) }.eager()
        .onClose { _ in log.add("car") }
      if isBuiltFirst {
        Singleton(Engine.init).eager().onClose { _ in log.add("engine") }
      } else {
        Singleton(Engine.init).onClose { _ in log.add("engine") }
      }
    }
    global.update { $0 = container }
    try await container.start()
    try await container.close()
    global.update { $0 = nil }
    #expect(log.entries == ["car", "engine"])
  }
}
