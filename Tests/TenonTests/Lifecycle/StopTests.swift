import Tenon
import Testing

/// What a close waits for, and in which order it stops services.
@Suite(.timeLimit(.minutes(5))) struct StopTests {
  final class Queue: Sendable { let jobs = AsyncStream<Int>.makeStream() }

  let log = Log()
  let began = Latch()
  let release = Latch()
  let long = Duration.seconds(600)

  @Test func aWorkerFinishesItsQueueInScopesOfItsOwnWithNoLatch() async throws {
    let root = try Container {
      Singleton(Queue.init)
      Singleton(Pair<Queue, ScopeFactory<Int, Int>>.init).onRun { worker in
        await release.wait()
        for await job in worker.first.jobs.stream {
          try await worker.second.withScope(job) { _ = log.add("job \($0)") }
        }
      }.onStop { ($0.first.jobs.continuation.finish(), release.signal()).1 }
      Scope(Int.self) {}
    }
    try await root.start()
    for job in 0..<3 { root.require(Queue.self).jobs.continuation.yield(job) }
    try await root.close(draining: long)
    #expect(log.entries == ["job 0", "job 1", "job 2"])
  }

  @Test(arguments: [false, true]) func aServiceIsStoppedAfterTheListenerAndTheRequestsThatNeedIt(
    isStated: Bool
  ) async throws {
    let mailer = Singleton(Engine.init).eager().onStop { _ in log.add("stop mailer") }
    let root = try Container {
      Singleton(Needs<ScopeFactory<User, User>>.init).eager().onStop { _ in
        (log.add("stop listener"), release.signal()).1
      }
      isStated ? mailer.closing(after: Needs<ScopeFactory<User, User>>.self) : mailer
      Scope(User.self) { if !isStated { Scoped(Car.init) } }
    }
    try await root.start()
    let request = Task {
      try await root.withScope(User(name: "a")) { _ in
        (began.signal(), await release.wait()).1
        for _ in 0..<100 { await Task.yield() }
        log.add("request ended")
      }
    }
    await began.wait()
    try await root.close(draining: long)
    try await request.value
    #expect(log.entries == ["stop listener", "request ended", "stop mailer"])
  }

  @Test func aRootWorkerFinishesItsQueueBeforeTheWorkerOfATenantThatItFeedsStops() async throws {
    typealias Tenant = Pair<Wheel, ScopeFactory<Int, Needs<Wheel>>>
    let tenant = Shared<Tenant?>(nil)
    let root = try Container {
      Singleton(Engine.init).eager().onStop { _ in log.add("stop mailer") }
      Singleton(Needs<ScopeFactory<User, Tenant>>.init).onRun { _ in
        await release.wait()
        try await tenant.update { $0 }?.second.withScope(1) { _ in _ = log.add("job") }
      }.onStop { _ in release.signal() }
      Scope(User.self) {
        Scoped { (_: Engine) in Wheel() }.onStop { _ in log.add("stop tenant") }
        Scoped(Tenant.init)
        Scope(Int.self) { Scoped(Needs<Wheel>.init) }
      }
    }
    try await root.start()
    let open = try await root.require(Needs<ScopeFactory<User, Tenant>>.self).value(User(name: "a"))
    tenant.update { $0 = open.root }
    try await root.close(draining: long)
    withExtendedLifetime(open) { #expect(log.entries == ["job", "stop tenant", "stop mailer"]) }
  }

  private final class Socket: Sendable { init(_: ScopeSlot<User, Wheel>) {} }

  /// The order of stops, with a session that the root's socket can hand work to.
  private func stops(
    @RegistrationBuilder session: () -> Registrations, @RegistrationBuilder root: () -> Registrations
  )
    async throws -> [String]
  {
    let (inner, outer) = (session(), root())
    let app = try Container {
      Singleton(ScopeSlot<User, Wheel>.init)
      Singleton(Socket.init).eager().onStop { _ in log.add("socket") }
      outer
      Scope(User.self) {
        Scoped(Wheel.init)
        inner
      }
    }
    try await app.start()
    try await app.resolve(ScopeSlot<User, Wheel>.self).open(User(name: "a"))
    try await app.close(draining: long)
    return log.entries
  }

  @Test(arguments: 0..<3) func aWorkerStopsBeforeAnOuterServiceThatItUsesThroughAHandle(way: Int) async throws
  {
    final class Sync: @unchecked Sendable {
      @Injected var socket: Socket
      init(reads: Bool) { if reads { _ = socket } }
    }
    let order = try await stops {
      if way == 0 {
        Scoped(Needs<Resolver>.init).eager().onStop { _ in log.add("sync") }
      } else {
        Scoped { Sync(reads: way == 1) }.eager().onStop { _ in log.add("sync") }
      }
    } root: {
    }
    #expect(order == ["sync", "socket"])
  }

  @Test func whatStopsBeforeAFeederKeepsItsOwnOrder() async throws {
    let order = try await stops {
      Scoped(Needs<Engine>.init).eager().onStop { _ in log.add("sync") }
    } root: {
      Singleton(Engine.init).onStop { _ in log.add("disk") }
      Singleton(Needs<Socket>.init).eager().onStop { _ in log.add("metrics") }.closing(after: Engine.self)
    }
    #expect(order == ["sync", "disk", "metrics", "socket"])
  }

  @Test func aServiceThatOpensAScopeAndIsUsedByItsWorkerStopsAfterThatWorker() async throws {
    typealias Opener = Needs<ScopeFactory<User, Wheel>>
    let root = try Container {
      Singleton(Opener.init).onStop { _ in log.add("stop opener") }
      Scope(User.self) { Scoped { (_: Opener) in Wheel() }.onStop { _ in log.add("stop tenant") } }
    }
    let open = try await root.require(Opener.self).value(User(name: "a"))
    try await root.close(draining: long)
    withExtendedLifetime(open) { #expect(log.entries == ["stop tenant", "stop opener"]) }
  }

  @Test func aCloseWaitsForTheOwnerOfAnOpenTransaction() async throws {
    let root = try Container {
      Scope(User.self) { Scoped(Session.init).eager().onClose { log.add("\($1 == nil)") } }
    }
    let scope = try root.enter(User(name: "a"))
    try await scope.start()
    let closing = Task { try await root.close(draining: long) }
    try await eventually { scope.phase == .draining }
    try await scope.close(after: nil)
    try await closing.value
    #expect(log.entries == ["true"])
  }

  @Test func aStrangersCloseOfABodysScopeLeavesItItsOutcome() async throws {
    let root = try Container {
      Scope(User.self) { Scoped(Session.init).eager().onClose { log.add("\($1 == nil)") } }
    }
    let closing = try await root.withScope(User(name: "a")) { scope in
      let closing = Task.detached { try await scope.close(draining: long) }
      try await eventually { scope.phase == .draining }
      log.add("body ended")
      return closing
    }
    try await closing.value
    #expect(log.entries == ["body ended", "true"])
  }

  @Test func aDrainingScopeRefusesBodiesThatItIsNotWaitingFor() async throws {
    let root = try Container {
      Scope(Int.self) {}
      Scope(User.self) { Scope(Account.self) {} }
    }
    let tenant = try root.enter(User(name: "a"))
    let job = Task {
      try await tenant.withScope(Account(id: 1)) { _ in (began.signal(), await release.wait()).1 }
    }
    await began.wait()
    let closing = Task { try await tenant.close(draining: long) }
    try await eventually { tenant.phase == .draining }
    #expect(
      await codes(awaiting: {
        try await root.withScope(1) { _ in try await tenant.withScope(Account(id: 2)) { _ in } }
      }) == [.closed])
    release.signal()
    _ = try await (job.value, closing.value)
  }

  @Test func aRequestsCloseHookOpensAScopeDuringADrain() async throws {
    let root = try Container {
      Singleton(Needs<ScopeFactory<Int, Int>>.init)
      Scope(Int.self) {}
      Scope(User.self) {
        Scoped(Needs<Needs<ScopeFactory<Int, Int>>>.init).eager().afterCommit {
          try await $0.value.value.withScope(1) { _ = log.add("job \($0)") }
        }
      }
    }
    let request = Task {
      try await root.withScope(User(name: "a")) { _ in (began.signal(), await release.wait()).1 }
    }
    await began.wait()
    let closing = Task { try await root.close(draining: long) }
    try await eventually { root.phase == .draining }
    release.signal()
    _ = try await (request.value, closing.value)
    #expect(log.entries == ["job 1"])
  }

  @Test(arguments: ["itself", "child", "awaited task"])
  func aBodyThatClosesTheRootKeepsItsOutcomeWhateverTheGrace(from: String)
    async throws
  {
    let root = try Container {
      Scope(User.self) { Scoped(Session.init).eager().onClose { log.add("\($1 == nil)") } }
    }
    try await root.withScope(User(name: "a")) { _ in
      switch from {
      case "itself": try await root.close(draining: .zero)
      case "child":
        async let closing: Void = root.close(draining: .zero)
        try await closing
      default: try await Task { try await root.close(draining: .zero) }.value
      }
    }
    try await root.close()
    #expect(log.entries == ["true"])
  }

  @Test func aBodyThatIgnoresItsCancellationEndsTheWaitAndNeverCommits() async throws {
    let root = try Container {
      Scope(User.self) { Scoped(Session.init).eager().onClose { log.add("\($1 == nil)") } }
    }
    let request = Task {
      try await root.withScope(User(name: "a")) { _ in (began.signal(), await release.wait()).1 }
    }
    await began.wait()
    #expect(
      await text(awaiting: { try await root.close(draining: .zero) }).contains("has ignored its cancellation")
    )
    #expect(log.entries == [] && root.phase == .draining)
    release.signal()
    #expect(codes(of: await request.result) == [.closed] && log.entries == ["false"])
    try await eventually { root.phase == .closed }
  }

  @Test(arguments: ["handler", "deinit", "stop"]) func aLimitHoldsWhateverBlocks(blocker: String) async throws
  {
    final class Slow: Sendable {
      let last: @Sendable () -> Void
      init(last: @escaping @Sendable () -> Void) { self.last = last }
      deinit { last() }
    }
    let root = try Container {
      Singleton { Slow { if blocker == "deinit" { release.block() } } }.eager()
      if blocker == "stop" { Singleton(Engine.init).eager().onStop { _ in release.block() } }
      Scope(User.self) {}
    }
    try await root.start()
    let request = Task {
      try await root.withScope(User(name: "a")) { _ in
        try await withTaskCancellationHandler {
          (began.signal(), try await untilCancelled()).1
        } onCancel: {
          if blocker == "handler" { release.block() }
        }
      }
    }
    await began.wait()
    let error = await text(awaiting: { try await root.close(draining: .zero, within: .milliseconds(50)) })
    #expect(error.contains("did not close within"))
    release.signal()
    _ = await request.result
  }

  @Test func theLimitOfARunHoldsForAShutdownDuringItsStart() async throws {
    let root = try Container {
      Singleton(Engine.init).onClose { _ in await release.wait() }
      Singleton(async: { (engine: Engine) in
        (began.signal(), try await untilCancelled(), Car(engine: engine)).2
      }).eager()
    }
    let server = Task { try await root.run(closingWithin: .milliseconds(1)) }
    await began.wait()
    #expect(root.phase == .starting)
    server.cancel()
    #expect(codes(of: await server.result) == [.timeout])
    release.signal()
  }

  @Test func thePhaseFollowsTheContainer() async throws {
    let root = try Container {
      Singleton(Needs<Int>.init)
      Instance(1)
    }
    #expect(root.phase == .made)
    try await root.start()
    #expect(root.phase == .running)
    try await root.close()
    #expect(root.phase == .closed)
  }

  // MARK: Work that is held during a start

  @Test func aListenerNeverRunsInAStartThatFails() async throws {
    let root = try Container(observer: EventWatcher { if $0.kind == .build { began.signal() } }) {
      Singleton(Engine.init).onRun { _ in log.add("run") }.onStop { _ in log.add("stop") }
      Singleton(async: { () async throws -> Wheel in
        await began.wait()
        throw Failure()
      }).eager()
    }
    await #expect(throws: Failure()) { try await root.start() }
    #expect(log.entries == [])
  }

  @Test(arguments: ["parameter", "lazy", "detached", "holder", "start hook"])
  func aClientRunsForAsyncCodeThatHasGotIt(route: String) async throws {
    let root = try Container {
      Singleton(Engine.init).onRun { _ in began.signal() }
      switch route {
      case "parameter":
        Singleton(Car.init)
        Singleton(async: { (_: Car) in (await began.wait(), Wheel()).1 }).eager()
      case "lazy":
        Singleton(async: { (lazy: Lazy<Engine>) in (try await lazy.get(), await began.wait(), Wheel()).2 })
          .eager()
      case "detached":
        Singleton(async: { (resolver: Resolver) in
          (
            try await Task.detached { try await resolver.resolve(Engine.self) }.value, await began.wait(),
            Wheel()
          ).2
        }).eager()
      case "holder":
        Singleton { (resolver: Resolver) in Car(engine: try resolver.resolve()) }
        Singleton(async: { (_: Car) in (await began.wait(), Wheel()).1 }).eager()
      default: Singleton(Car.init).onStart { _ in await began.wait() }
      }
    }
    try await root.start()
    #expect(root.phase == .running)
    try await root.close()
  }

  @Test func aWorkerThatIsRefusedItsJobsFailsTheClose() async throws {
    let root = try Container {
      Singleton { Needs(Container.current) }.onRun { worker in
        await release.wait()
        try await worker.value?.withScope(User(name: "a")) { _ in }
      }.onStop { _ in release.signal() }
      Singleton(Engine.init).eager().onStop { _ in }
      Scope(User.self) { Scoped(Car.init) }
    }
    try await root.start()
    let error = await #expect(throws: CloseError.self) { try await root.close(draining: long) }
    let cause = try #require(error?.failures.first?.error as? WiringError)
    #expect(cause.description.contains(".closing(after:)"))
  }
}
