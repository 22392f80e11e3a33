import Tenon
import Testing

@Suite(.timeLimit(.minutes(5))) struct TransactionTests {
  let log = Log()

  func server(failsToFlush: Bool = false) throws -> Container {
    try Container {
      Scope(User.self) {
        Scoped(Session.init).eager().onClose {
          log.add("\($0.user.name) \($1.map { "\(type(of: $0))" } ?? "commit")")
        }
        Scoped(Needs<Session>.init).eager().onClose { _ in if failsToFlush { throw Failure(name: "flush") } }
        Scope(Account.self) {
          Scoped(Engine.init).onClose { log.add("inner \($1 == nil ? "commit" : "roll back")") }
        }
      }
    }
  }

  @Test func aBodyThatReturnsCommits() async throws {
    #expect(try await server().withScope(User(name: "a")) { _ in 7 } == 7)
    #expect(log.entries == ["a commit"])
  }

  @Test func aBodyThatThrowsRollsBackItsScopeAndThoseInside() async throws {
    await #expect(throws: Failure(name: "body")) {
      try await server(failsToFlush: true).withScope(User(name: "a")) {
        _ = try await $0.enter(Account(id: 1)).resolve(Engine.self)
        throw Failure(name: "body")
      }
    }
    #expect(log.entries == ["inner roll back", "a Failure"])
  }

  @Test func anEarlierHooksFailureRollsBack() async throws {
    await #expect(throws: CloseError.self) {
      try await server(failsToFlush: true).withScope(User(name: "a")) { _ in }
    }
    #expect(log.entries == ["a Failure"])
  }

  @Test func aCancelledBodyRollsBack() async throws {
    let began = Latch()
    let root = try server()
    let request = Task {
      try await root.withScope(User(name: "a")) { _ in (began.signal(), try await untilCancelled()).0 }
    }
    await began.wait()
    request.cancel()
    await #expect(throws: CancellationError.self) { try await request.value }
    #expect(log.entries == ["a CancellationError"])
  }
}
