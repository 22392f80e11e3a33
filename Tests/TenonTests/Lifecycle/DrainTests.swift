import Foundation
import Tenon
import Testing

@Suite(.timeLimit(.minutes(5))) struct DrainTests {
  let log = Log()
  let long = Duration.seconds(600)

  func server(onStop: @escaping @Sendable (ScopeFactory<User, Session>) async throws -> Void = { _ in })
    throws -> Container
  {
    try Container {
      Singleton(Needs<ScopeFactory<User, Session>>.init).eager().onStop { try await onStop($0.value) }
        .onClose { _ in log.add("root") }
      Singleton(Engine.init)
      Scope(User.self) {
        Scoped(Session.init).eager().onClose {
          log.add("\($0.user.name) \($1 == nil ? "commit" : "roll back")")
        }
        Scope(Account.self) {
          Scoped(Car.init).eager().onClose { log.add("inner \($1 == nil ? "commit" : "roll back")") }
        }
      }
    }
  }

  /// Returns once the container refuses new scopes.
  func untilDraining(_ container: Container) async {
    while (try? await Task.detached { _ = try container.enter(User(name: "probe")) }.value) != nil {
      await Task.yield()
    }
  }

  @Test(arguments: [false, true]) func aStopHookCanStillOpenScopes(isDraining: Bool) async throws {
    let container = try server { jobs in try await jobs.withScope(User(name: "queued")) { _ in } }
    try await container.start()
    if isDraining { try await container.close(draining: long) } else { try await container.close() }
    #expect(log.entries == ["queued commit", "root"])
  }

  @Test func aRunningBodyCanBuildAndOpenScopesWhileOthersAreRefused() async throws {
    let (began, release) = (Latch(), Latch())
    let container = try server()
    try await container.start()
    let request = Task {
      try await container.withScope(User(name: "a")) { scope in
        (began.signal(), await release.wait()).1
        try await scope.withScope(Account(id: 1)) { _ in }
        try await container.withScope(User(name: "b")) { _ in }
      }
    }
    await began.wait()
    let closing = Task { try await container.close(draining: long) }
    await untilDraining(container)
    #expect(
      text { try container.enter(User(name: "late")) }.contains(
        "is draining, and opens no new scope [closed]"))
    #expect(log.entries == [])
    release.signal()
    try await request.value
    try await closing.value
    #expect(log.entries == ["inner commit", "b commit", "a commit", "root"])
  }

  @Test(arguments: [false, true]) func afterTheGraceHooksAndBodiesAreCancelledAndAwaited(
    ignoresCancellation: Bool
  ) async throws {
    let began = Latch()
    let container = try server { _ in try await untilCancelled() }
    try await container.start()
    let request = Task {
      try await container.withScope(User(name: "a")) { _ in
        defer { log.add("body ended") }
        began.signal()
        if ignoresCancellation { try? await untilCancelled() } else { try await untilCancelled() }
      }
    }
    await began.wait()
    let error = await text(awaiting: { try await container.close(draining: .milliseconds(1)) })
    #expect(
      error.contains("[timeout]") && error.contains("the body of Scope(User.self)")
        && error.contains(".onStop"))
    #expect(log.entries == ["body ended", "a roll back", "root"])
    #expect(codes(of: await request.result) == [.closed])
  }

  @Test func aLimitNamesTheBodyThatIsStillRunning() async throws {
    let (began, release) = (Latch(), Latch())
    let container = try server()
    let request = Task {
      try await container.withScope(User(name: "a")) { _ in (began.signal(), await release.wait()).1 }
    }
    await began.wait()
    let closing = Task { try await container.close(draining: long) }
    await untilDraining(container)
    let error = await text(awaiting: { try await container.close(draining: long, within: .zero) })
    #expect(error.contains("note: the body of Scope(User.self) is still running"))
    release.signal()
    _ = try await (request.value, closing.value)
  }

  @Test func siblingScopesCloseSideBySide() async throws {
    let all = Latch(count: 50)
    let container = try Container {
      Scope(User.self) { Scoped(Session.init).onClose { _ in (all.signal(), await all.wait()).1 } }
    }
    let scopes = try (0..<50).map { try container.enter(User(name: "\($0)")) }
    for scope in scopes { _ = try await scope.resolve(Session.self) }
    try await container.close(draining: long)
    #expect(scopes.allSatisfy { scope in codes { try scope.resolve(Session.self) } == [.closed] })
  }

  @Test func stopHooksRunOnceInnerScopesFirstAndTheirFailuresAreNamed() async throws {
    let container = try Container {
      Singleton(Engine.init).onStop { _ in log.add("engine") }
      Scope(User.self) {
        Scoped(Car.init).onStop { _ in
          log.add("car")
          throw Failure()
        }
      }
    }
    let scope = try container.enter(User(name: "a"))
    _ = try await scope.resolve(Car.self)
    let error = await #expect(throws: CloseError.self) { try await container.close(draining: long) }
    #expect(log.entries == ["car", "engine"] && error?.failures.map(\.service) == ["Car"])
    withExtendedLifetime(scope) {}
  }

  @Test func aBodyThatAsksForTheDrainIsNotWaitingForItself() async throws {
    let container = try server()
    try await container.start()
    try await container.withScope(User(name: "admin")) { _ in try await container.close(draining: long) }
    try await container.close()
    #expect(log.entries == ["admin commit", "root"])
  }

  @Test func drainingTheBodysOwnScopeTellsItsHooksTheBodysError() async throws {
    let (began, release, scope) = (Latch(), Latch(), Shared<Container?>(nil))
    let container = try server()
    let request = Task {
      try await container.withScope(User(name: "a")) { own in
        scope.update { $0 = own }
        (began.signal(), await release.wait()).1
        throw Failure()
      }
    }
    await began.wait()
    _ = try? await scope.value?.close(draining: long, within: .zero)
    release.signal()
    await #expect(throws: Failure()) { try await request.value }
    #expect(log.entries == ["a roll back"])
  }

  @Test func aRequestWhoseHooksAreRunningCanStillBuild() async throws {
    let (committing, stopped) = (Latch(), Latch())
    let root = try Container {
      Transient(Wheel.init)
      Singleton(Needs<Provider<Wheel>>.init)
      Singleton(Engine.init).eager().onStop { _ in stopped.signal() }
      Scope(Account.self) {}
      Scope(User.self) {
        Scoped(Needs<Needs<Provider<Wheel>>>.init).eager().onClose { service in
          committing.signal()
          await stopped.wait()
          for _ in 0..<200 {
            _ = try await service.value.value()
            await Task.yield()
          }
        }
      }
    }
    try await root.start()
    let request = Task { try await root.withScope(User(name: "a")) { _ in } }
    await committing.wait()
    try await root.close(draining: long)
    try await request.value
  }

  @Test func theGraceAlsoEndsTheStopHookOfAServiceThatADrainingBodyBuilt() async throws {
    let (inBody, stopped) = (Latch(), Latch())
    let root = try Container {
      Singleton(Wheel.init).eager().onStop { _ in stopped.signal() }
      Singleton(Engine.init).onStop { _ in
        defer { log.add("cancelled") }
        try await untilCancelled()
      }
      Scope(User.self) {}
    }
    try await root.start()
    let request = Task {
      try await root.withScope(User(name: "a")) { scope in
        inBody.signal()
        await stopped.wait()
        _ = try now { try scope.resolve(Engine.self) }
      }
    }
    await inBody.wait()
    #expect(await codes(awaiting: { try await root.close(draining: .milliseconds(20)) }) == [.timeout])
    _ = await request.result
    #expect(log.entries == ["cancelled"])
  }

  @Test(.disabled(if: isShortRun))
  func timeInWhichTheProcessIsSuspendedDoesNotCountAgainstCancelledWork() async {
    await #expect(processExitsWith: .success) {
      let root = try Container {
        Singleton(Engine.init).onRun { _ in
          try? await untilCancelled()
          let (shell, resumed, id) = (Process(), Latch(), getpid())
          shell.executableURL = URL(filePath: "/bin/sh")
          shell.arguments = ["-c", "kill -STOP \(id); sleep 11; kill -CONT \(id); sleep 1"]
          shell.terminationHandler = { _ in resumed.signal() }
          try shell.run()
          await resumed.wait()
        }
      }
      try await root.start()
      try await root.close()
      // Foundation's `Process` leaks, which Address Sanitizer would report at an ordinary exit.
      _exit(0)
    }
  }
}
