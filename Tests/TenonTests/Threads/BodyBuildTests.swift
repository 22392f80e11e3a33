import Tenon
import Testing

/// A scope that a body opened builds its async services in that body's task.
@Suite(.timeLimit(.minutes(5))) struct BodyBuildTests {
  struct Connection { let task = withUnsafeCurrentTask { $0.hashValue }, priority = Task.currentPriority }
  struct Transaction { let connection: Connection, task = withUnsafeCurrentTask { $0.hashValue } }
  struct Refused: Error {}

  let log = Log()
  let began = Latch()
  let release = Latch()

  func server(connecting: @escaping @Sendable () async throws -> Void) throws -> Container {
    try Container {
      Scope(User.self) {
        Scoped(async: { () async throws -> Connection in
          log.add("connect")
          began.signal()
          try await connecting()
          return Connection()
        }).onClose { _ in log.add("disconnect") }
        Scoped(async: { (connection: Connection) async -> Transaction in
          log.add("begin")
          return Transaction(connection: connection)
        }).onClose { _, error in log.add(error == nil ? "commit" : "roll back") }
      }
    }
  }

  @Test func theBodysTaskBuildsThemInOrder() async throws {
    try await server { await Task.yield() }.withScope(User(name: "a")) { scope in
      let transaction = try await scope.resolve(Transaction.self)
      #expect(transaction.task == transaction.connection.task)
      #expect(transaction.task == withUnsafeCurrentTask { $0.hashValue })
    }
    #expect(log.entries == ["connect", "begin", "commit", "disconnect"])
  }

  @Test func aFailureStopsTheRestAndIsTriedAgain() async throws {
    let server = try server { if log.entries.count == 1 { throw Refused() } }
    try await server.withScope(User(name: "a")) { scope in
      await #expect(throws: Refused.self) { try await scope.resolve(Transaction.self) }
      _ = try await scope.resolve(Transaction.self)
    }
    #expect(log.entries == ["connect", "connect", "begin", "commit", "disconnect"])
  }

  @Test func aCancelledCallerLeavesOneToFinishAndNoOtherBegins() async throws {
    try await server { await release.wait() }.withScope(User(name: "a")) { scope in
      await withThrowingTaskGroup { group in
        group.addTask { _ = try await scope.resolve(Transaction.self) }
        await began.wait()
        group.cancelAll()
        await #expect(throws: CancellationError.self) { try await group.next() }
      }
      release.signal()
      _ = try await scope.resolve(Connection.self)
    }
    #expect(log.entries == ["connect", "disconnect"])
  }

  @Test func whatCouldOverlapThemStillDoes() async throws {
    let met = Latch(count: 2)
    let server = try Container {
      Transient(async: { () async -> Engine in
        met.signal()
        await met.wait()
        return Engine()
      })
      Transient(async: { () async -> Wheel in
        met.signal()
        await met.wait()
        return Wheel()
      })
      Singleton(async: { (_: Engine, _: Wheel) async in Connection() })
      Singleton(async: { (connection: Connection) async in Transaction(connection: connection) })
      Singleton { User(name: "a") }
      Singleton { (_: Transaction, user: User) in Session(user: user) }
    }
    #expect(try await server.resolve(Session.self).user.name == "a")
  }

  @Test func aClosingScopeBeginsNoneForTheScopeAroundIt() async throws {
    let refusals = Shared<[Diagnostic.Code]>([])
    let server = try Container {
      Singleton(async: { () async in (log.add("connect"), Connection()).1 })
      Singleton(async: { (connection: Connection) async in Transaction(connection: connection) })
      Scope(User.self) {
        Scoped(Needs<Resolver>.init).eager().onClose { needs in
          let found = await codes(awaiting: { _ = try await needs.value.resolve(Transaction.self) })
          refusals.update { $0 = found }
        }
      }
    }
    try await server.withScope(User(name: "a")) { _ in }
    #expect(refusals.value == [.closed])
    #expect(log.entries.isEmpty)
  }

  @Test func noneBeginsOnceTheScopeThatAskedHasClosed() async throws {
    let server = try Container {
      Singleton(async: { () async -> Connection in
        began.signal()
        await release.wait()
        return Connection()
      })
      Singleton(async: { (connection: Connection) async in
        (log.add("begin"), Transaction(connection: connection)).1
      })
      Scope(User.self) {}
    }
    let scope = try server.enter(User(name: "a"))
    let request = Task { try await scope.resolve(Transaction.self) }
    await began.wait()
    try await scope.close()
    release.signal()
    #expect(await codes(awaiting: { _ = try await request.value }) == [.closed])
    #expect(log.entries.isEmpty)
  }

  @Test func aCallerThatJoinedACancelledBuildTriesForItself() async throws {
    let scope = try server {
      if log.entries.count == 1 {
        await release.wait()
        throw CancellationError()
      }
    }
    .enter(User(name: "a"))
    let joined = Latch()
    let first = Task { try await scope.resolve(Connection.self) }
    await began.wait()
    // On the main actor, the second caller has begun to wait by the time that the next job runs.
    let second = Task { @MainActor in
      Task { @MainActor in joined.signal() }
      return try await scope.resolve(Connection.self)
    }
    await joined.wait()
    release.signal()
    await #expect(throws: CancellationError.self) { try await first.value }
    _ = try await second.value
    #expect(log.entries == ["connect", "connect"])
  }

  @Test func aTimeoutNamesOnlyTheOneThatHasBegun() async throws {
    let scope = try server { await release.wait() }.enter(User(name: "a"))
    let request = Task { try await scope.resolve(Transaction.self) }
    await began.wait()
    let error = try await #require(throws: WiringError.self) {
      try await scope.close(within: .milliseconds(1))
    }
    #expect("\(error)".contains("Connection") && !"\(error)".contains("Transaction"))
    release.signal()
    _ = await request.result
  }

  @Test(arguments: [false, true]) func aCloseCancelsTheRunningOneAndBeginsNoOther(isByParent: Bool)
    async throws
  {
    let server = try server { try? await untilCancelled() }
    let request = Task {
      try await server.withScope(User(name: "a")) { try await $0.resolve(Transaction.self) }
    }
    await began.wait()
    if isByParent {
      #expect(await codes(awaiting: { try await server.close(draining: .zero) }) == [.timeout])
      #expect(await codes(awaiting: { _ = try await request.value }) == [.closed])
    } else {
      request.cancel()
      await #expect(throws: CancellationError.self) { try await request.value }
    }
    #expect(log.entries == ["connect", "disconnect"])
  }

  @Test func aWaiterForOneLendsItsPriorityToTheTask() async throws {
    let server = try server { while Task.currentPriority < .high { await Task.yield() } }
    let opened = Shared<Container?>(nil)
    Task.detached(priority: .low) {
      try await server.withScope(User(name: "a")) { scope in
        opened.update { $0 = scope }
        _ = try await scope.resolve(Transaction.self)
        await release.wait()
      }
    }
    await began.wait()
    let scope = try #require(opened.value)
    #expect(
      try await Task.detached(priority: .high) { try await scope.resolve(Connection.self) }.value.priority
        == .high)
    release.signal()
  }

  @Test func oneThatAsksForALaterOneIsACycle() async throws {
    let server = try Container {
      Scope(User.self) {
        Scoped(async: { (resolver: Resolver) async throws -> Connection in
          try await resolver.resolve(Transaction.self).connection
        })
        Scoped(async: { (connection: Connection) async in Transaction(connection: connection) })
      }
    }
    #expect(
      await codes(awaiting: {
        _ = try await server.withScope(User(name: "a")) { try await $0.resolve(Transaction.self) }
      })
        == [.cycle])
  }
}
