import Tenon
import Testing

/// A `withScope` body's async services, each of which takes the one before it, share one task.
@Suite(.timeLimit(.minutes(5))) struct ChainTests {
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

  @Test func oneTaskThatIsNotTheCallersBuildsThemInOrder() async throws {
    try await server { await Task.yield() }.withScope(User(name: "a")) { scope in
      let transaction = try await scope.resolve(Transaction.self)
      #expect(transaction.task == transaction.connection.task)
      #expect(transaction.task != withUnsafeCurrentTask { $0.hashValue })
    }
    #expect(log.entries == ["connect", "begin", "commit", "disconnect"])
  }

  @Test func aFailedLinkStopsTheChainAndIsTriedAgain() async throws {
    let server = try server { if log.entries.count == 1 { throw Refused() } }
    try await server.withScope(User(name: "a")) { scope in
      await #expect(throws: Refused.self) { try await scope.resolve(Transaction.self) }
      _ = try await scope.resolve(Transaction.self)
    }
    #expect(log.entries == ["connect", "connect", "begin", "commit", "disconnect"])
  }

  @Test func cancellingItsStarterLeavesALinkToItsOtherCallers() async throws {
    try await server { await release.wait() }.withScope(User(name: "a")) { scope in
      await withThrowingTaskGroup { group in
        group.addTask { _ = try await scope.resolve(Transaction.self) }
        await began.wait()
        group.cancelAll()
        await #expect(throws: CancellationError.self) { try await group.next() }
      }
      release.signal()
      _ = try await scope.resolve(Connection.self)
      _ = try await scope.resolve(Transaction.self)
    }
    #expect(log.entries == ["connect", "begin", "commit", "disconnect"])
  }

  @Test(arguments: [false, true]) func aCloseCancelsTheLinkAndBeginsNoOther(isByParent: Bool) async throws {
    let server = try server { try? await untilCancelled() }
    let request = Task {
      try await server.withScope(User(name: "a")) { try await $0.resolve(Transaction.self) }
    }
    await began.wait()
    if isByParent {
      try await server.close()
      #expect(await codes(awaiting: { _ = try await request.value }) == [.closed])
    } else {
      request.cancel()
      await #expect(throws: CancellationError.self) { try await request.value }
    }
    #expect(log.entries == ["connect", "disconnect"])
  }

  @Test func aWaiterForALinkLendsItsPriorityToTheTask() async throws {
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

  @Test func aLinkThatAsksForALaterOneIsACycle() async throws {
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
