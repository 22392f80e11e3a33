import Tenon
import Testing

@Suite(.timeLimit(.minutes(5))) struct RunTests {
  let log = Log()

  @Test func workWithNoStopHookBeginsBeforeAsyncDependantsAndEndsAfterTheyAreClosed() async throws {
    let running = Latch()
    let container = try Container {
      Singleton(async: { (engine: Engine) in (await running.wait(), Car(engine: engine)).1 }).eager()
        .onStop { _ in log.add("stop car") }.onClose { _ in log.add("close car") }
      Singleton(Engine.init).onRun { _ in
        defer { log.add("engine ended") }
        running.signal()
        try await untilCancelled()
      }.onClose { log.add("close engine \($1 == nil)") }
    }
    try await container.start()
    try await container.close()
    #expect(log.entries == ["stop car", "close car", "engine ended", "close engine true"])
  }

  @Test func workThatReturnsChangesNothing() async throws {
    let (ended, events) = (Latch(), Log())
    let observer = EventWatcher {
      if $0.kind == .run { (events.add("\($0.service!) \($0.error == nil)"), ended.signal()).1 }
    }
    let container = try Container(observer: observer) { Singleton(Engine.init).onRun { _ in } }
    try await container.start()
    await ended.wait()
    _ = try await container.resolve(Engine.self)
    #expect(events.entries == ["Engine true"])
  }

  @Test(arguments: [false, true]) func runReturnsAfterACancellation(isStarting: Bool) async throws {
    let began = Latch()
    let container = try Container {
      Singleton(Engine.init).onStart { _ in if isStarting { (began.signal(), try await untilCancelled()).1 } }
        .onRun { _ in (began.signal(), try await untilCancelled()).1 }.onClose { _ in log.add("closed") }
    }
    let task = Task { try await container.run(draining: .seconds(600)) }
    await began.wait()
    task.cancel()
    try await task.value
    #expect(log.entries == ["closed"])
  }

  @Test func runDrainsAndThrowsAfterAFailure() async throws {
    let (running, inBody, stopped) = (Latch(), Latch(), Latch())
    let container = try Container {
      Singleton(Engine.init).onRun { _ in
        running.signal()
        await inBody.wait()
        throw Failure(name: "run")
      }.onStop { _ in stopped.signal() }.onClose {
        log.add("engine \($1 as? Failure == Failure(name: "run"))")
      }
      Scope(User.self) {
        Scoped(Session.init).eager().onClose { log.add($1 == nil ? "commit" : "roll back") }
      }
    }
    let server = Task { try await container.run(startingWithin: .seconds(600), draining: .seconds(600)) }
    await running.wait()
    try await container.withScope(User(name: "a")) { _ in (inBody.signal(), await stopped.wait()).1 }
    await #expect(throws: Failure(name: "run")) { try await server.value }
    #expect(log.entries == ["commit", "engine true"])
  }

  @Test func aFailureDuringTheStartIsWhatStartThrows() async throws {
    let building = Latch()
    let container = try Container {
      Singleton(Engine.init).onRun { _ in
        await building.wait()
        throw Failure(name: "run")
      }
      Singleton(async: { (engine: Engine) in
        (building.signal(), try await untilCancelled(), Car(engine: engine)).2
      }).eager()
    }
    await #expect(throws: Failure(name: "run")) { try await container.start() }
    let error = await #expect(throws: CloseError.self) { try await container.close() }
    #expect(error?.failures.map(\.service) == ["Engine"])
    #expect(text { try container.resolve(Engine.self) }.contains("shut down because the .onRun"))
  }

  @Test(arguments: [false, true]) func aFailureInAScopeCancelsItsBodyAndLeavesTheRootOpen(
    ignoresCancellation: Bool
  ) async throws {
    let inBody = Latch()
    let container = try Container {
      Singleton(Engine.init)
      Scope(User.self) {
        Scoped(Car.init).onRun { _ in
          await inBody.wait()
          throw Failure(name: "run")
        }.onClose { log.add("closed \($1 is Failure)") }
      }
    }
    await #expect(throws: Failure(name: "run")) {
      try await Task {
        try await container.withScope(User(name: "a")) { _ in
          defer { log.add("body ended") }
          inBody.signal()
          if ignoresCancellation { try? await untilCancelled() } else { try await untilCancelled() }
        }
      }.value
    }
    #expect(log.entries == ["body ended", "closed true"])
    try await container.close()
  }

  @Test func aHooksFailureBehindThatOfARunGoesToStandardError() async {
    let result = await #expect(processExitsWith: .success, observing: [\.standardErrorContent]) {
      let inBody = Latch()
      let root = try Container {
        Scope(User.self) {
          Scoped(Engine.init).onRun { _ in throw (await inBody.wait(), Failure(name: "run")).1 }
            .onClose { _ in throw Failure(name: "hook") }
        }
      }
      try? await root.withScope(User(name: "a")) { _ in (inBody.signal(), try? await untilCancelled()).0 }
    }
    let printed = String(decoding: result?.standardErrorContent ?? [], as: UTF8.self)
    #expect(printed.ranges(of: "Engine: Failure(name: \"hook\")").count == 1, "\(printed)")
  }

  @MainActor @Test func aFailureInAJobsScopeLeavesTheWorkersTaskAlone() async throws {
    let began = Latch()
    let root = try Container {
      Scope(Int.self) {
        Scoped(Needs<Int>.init).onRun { if $0.value == 0 { throw (await began.wait(), Failure()).1 } }
      }
    }
    await #expect(throws: Failure.self) {
      try await root.withScope(0) { _ in (began.signal(), try await untilCancelled()).1 }
    }
    let cache = Cache()
    let result = try await root.withScope(1) { _ in (cache, isOnMainActor()) }
    #expect(!Task.isCancelled && result.0 === cache && result.1)
  }

  @Test func anEagerAssemblyStartsItsPlainSingletonsOnly() async throws {
    let assembly = Registrations {
      Singleton { (log.add("plain"), 1).1 }
      Singleton { (log.add("weak"), Engine()).1 }.weak()
      Singleton { (_: Bool) in (log.add("per"), Wheel()).1 }.per(Bool.self)
      Transient { (log.add("transient"), "").1 }
      Scope(User.self) { Scoped { (log.add("scoped"), 1.0).1 } }
    }
    let container = try Container(assembly.eager())
    try await container.start()
    try await container.withScope(User(name: "a")) { _ in }
    #expect(log.entries == ["plain"])
    #expect(check { Transient(Engine.init).eager() } == [.misplacedLifetime])
  }

  @Test func workThatNeverBeganIsNotStopped() async throws {
    let log = Log()
    let container = try Container {
      Singleton(Engine.init).onStart { _ in throw Failure() }.onRun { _ in log.add("run") }
        .onStop { _ in log.add("stop") }.onClose { _ in log.add("close") }
    }
    await #expect(throws: Failure()) { try await container.start() }
    #expect(log.entries == ["close"])
  }

  @MainActor @Test func aLoopThatFailsBeginsNoWork() async throws {
    @MainActor final class Poller { weak var view: View? }
    @MainActor final class View { init(poller: Poller) {} }
    let container = try Container {
      Singleton { Poller() }.afterInit { @MainActor [] (poller: Poller, view: View) in poller.view = view }
        .onRun { _ in log.add("run") }.onClose { _ in log.add("closed") }
      Singleton(View.init).afterInit { @MainActor [log] (_: View) in
        if log.add("try") == 1 { throw Failure() }
      }
    }
    #expect(throws: Failure()) { try container.resolve(View.self) }
    _ = container.require(View.self)
    try await container.close()
    #expect(log.entries == ["try", "try", "run", "closed", "closed"])
  }
}
