import Tenon
import Testing

/// What becomes of a container that is dropped unclosed.
@Suite(.timeLimit(.minutes(5))) struct DroppedTests {
  let log = Log()

  @Test(arguments: [false, true]) func whatNobodyHoldsIsClosedDependantsFirst(isRoot: Bool) async throws {
    let root = try Container {}
    do {
      let scope =
        isRoot
        ? try Container {
          Singleton(Engine.init).onClose { _ in log.add("engine") }
          Singleton(Car.init)
          Singleton(Needs<Car>.init).onClose { _ in log.add("top") }
        }
        : try root.child {
          Scoped(Engine.init).onClose { _ in log.add("engine") }
          Scoped(Car.init)
          Scoped(Needs<Car>.init).onClose { _ in log.add("top") }
        }
      _ = try await scope.resolve(Needs<Car>.self)
    }
    try await eventually { log.entries.count == 2 && root.openChildCount == 0 }
    #expect(log.entries == ["top", "engine"])
  }

  @Test(arguments: [false, true]) func aHeldValueKeepsItsHooksAndThoseOfItsDependencies(isLetGo: Bool)
    async throws
  {
    let root = try Container {
      Scope(User.self) {
        Scoped(Engine.init).onClose { _ in log.add("engine") }
        Scoped { (_: Engine) in Wheel() }.onClose { _ in log.add("wheel") }
        Scoped(Session.init).onClose { _ in log.add("session") }
      }
    }
    var wheel: Wheel? = try now {
      let scope = try root.enter(User(name: "a"))
      return (try scope.resolve(Session.self), try scope.resolve(Wheel.self)).1
    }
    try await eventually { !log.entries.isEmpty }
    #expect(log.entries == ["session"])
    if isLetGo { wheel = nil } else { try await root.close() }
    try await eventually { log.entries.count == 3 }
    #expect(log.entries == ["session", "wheel", "engine"] && (wheel == nil) == isLetGo)
  }

  @Test(arguments: [false, true]) func aStructWaitsForItsParentAndADroppedRootReportsIt(isClosed: Bool)
    async throws
  {
    var root: Container? = try Container(observer: noting(in: log)) {
      Scope(User.self) { Scoped { Account(id: 1) }.onClose { _ in log.add("closed") } }
    }
    _ = try await root?.enter(User(name: "a")).resolve(Account.self)
    if isClosed { try await root?.close() } else { root = nil }
    try await eventually { !log.entries.isEmpty }
    #expect(log.entries == [isClosed ? "closed" : "failure: [closed]"])
  }

  @Test func aDroppedTransactionRollsBackAndIsReported() async throws {
    let root = try Container(observer: noting(in: log)) {
      Scope(User.self) {
        Scoped(Session.init).transaction { _ in
          log.add("commit")
        } rollBack: { _ in
          log.add("roll back")
        }
      }
    }
    _ = try await root.enter(User(name: "a")).resolve(Session.self)
    try await root.close()
    #expect(log.entries == ["failure: [closed]", "roll back"])
  }

  @Test func runningWorkKeepsARootUntilItEnds() async throws {
    let (began, release) = (Latch(), Latch())
    var root: Container? = try Container {
      Singleton(Engine.init).onRun { _ in
        (began.signal(), await release.wait(), log.add("\(Task.isCancelled)")).1
      }
      .onClose { _ in log.add("closed") }
    }
    try await root?.start()
    await began.wait()
    root = nil
    release.signal()
    try await eventually { log.entries.count == 2 }
    #expect(log.entries == ["false", "closed"])
  }

  @Test func aServiceWithAHandleKeepsItsRootAsItWasUntilItIsLetGo() async throws {
    typealias Model = Needs<ScopeSlot<User, Car>>
    var (model, engine): (Model?, Weak<Engine>) = try now {
      let root = try Container {
        Singleton(Engine.init)
        Singleton(Needs<Lazy<Engine>>.init)
        Singleton(ScopeSlot<User, Car>.init)
        Singleton(Model.init)
        Scope(User.self) { Scoped(Car.init).onClose { _ in log.add("logged out") } }
      }
      return (
        try root.resolve(Model.self), Weak(object: try root.resolve(Needs<Lazy<Engine>>.self).value.get())
      )
    }
    try await model?.value.open(User(name: "a"))
    #expect(model?.value.root?.engine === engine.object && engine.object != nil)
    model = nil
    try await eventually { engine.object == nil }
    #expect(log.entries == ["logged out"])
  }

  @Test(arguments: ["provider", "current", "open scope"]) func noLoopOfHandlesKeepsAScope(loop: String)
    async throws
  {
    typealias Child = Needs<Provider<Engine>>
    typealias Coordinator = Shared<(resolver: Resolver, current: Container?, kept: [any Sendable])>
    let root = try Container {
      Scope(User.self) {
        Transient(Engine.init)
        Transient(Child.init)
        Scoped { (resolver: Resolver) in
          Coordinator((resolver, loop == "current" ? Container.current : nil, []))
        }
        Scope(Account.self) {}
      }
    }
    let coordinator = try now {
      let scope = try root.enter(User(name: "a"))
      let coordinator = try scope.resolve(Coordinator.self)
      let resolver = coordinator.value.resolver
      let kept: any Sendable =
        loop == "open scope" ? try resolver.enter(Account(id: 1)) : try resolver.resolve(Child.self)
      coordinator.update { $0.kept = [kept] }
      return withExtendedLifetime(scope) { Weak(object: coordinator) }
    }
    try await eventually { coordinator.object == nil && root.openChildCount == 0 }
  }

  @Test func workersGoOnWhileTheirRootIsDropped() async throws {
    typealias Worker = Needs<ScopeFactory<Account, Car>>
    for _ in 0..<(isShortRun ? 10 : 100) {
      var root: Container? = try Container {
        Singleton(Engine.init)
        Singleton(ScopeSlot<User, Worker>.init)
        Scope(User.self) {
          Scoped(Worker.init)
          Scope(Account.self) { Scoped(Car.init) }
        }
      }
      try await root?.resolve(ScopeSlot<User, Worker>.self).open(User(name: "a"))
      let (worker, began) = (try #require(root?.require(ScopeSlot<User, Worker>.self).root), Latch())
      let tasks = (0..<2).map { _ in
        Task.detached {
          var engines: Set<ObjectIdentifier> = []
          for _ in 0..<50 {
            engines.insert(try await worker.value.withScope(Account(id: 1)) { ObjectIdentifier($0.engine) })
            began.signal()
          }
          return engines.count
        }
      }
      await began.wait()
      root = nil
      for task in tasks { #expect(try await task.value == 1) }
    }
  }

  @Test func anOutboxThatWaitsForAScopeDoesNotKeepItFromBeingDropped() async throws {
    let root = try Container {
      Scope(User.self) {
        Scoped(Engine.init).eager().onClose { log.add($1 == nil ? "commit" : "roll back") }
        Scope(Account.self) {
          Scoped(Wheel.init).eager().afterCommit { _ in log.add("send") }.onClose { _ in log.add("close") }
        }
      }
    }
    do {
      let user = try root.enter(User(name: "a"))
      try await user.start()
      try await user.withScope(Account(id: 1)) { _ in }
    }
    try await root.close()
    #expect(log.entries.sorted() == ["close", "roll back"])
  }
}
