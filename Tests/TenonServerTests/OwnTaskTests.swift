import Tenon
import TenonServer
import Testing

@Suite(.timeLimit(.minutes(1))) struct OwnTaskTests {
  typealias Notes = RequestScopesTests.Notes
  typealias Step = @Sendable () async throws -> Void
  struct Request {}
  struct Transaction {}
  struct Declined: Error {}

  let notes = Notes()
  let go = AsyncStream<Never>.makeStream()

  func factory(commit: @escaping Step) async throws -> ScopeFactory<Request, Transaction> {
    let container = try Container { [notes] in
      Scope(Request.self) {
        Scoped(Transaction.init).transaction { _ in
          try await commit()
          notes.add("commit")
        } rollBack: { _ in
          notes.add(Task.isCancelled ? "cancelled rollback" : "rollback")
        }
      }
    }
    return try await container.resolve()
  }

  /// Answers one request. `handler` runs in its scope, `commit` is that scope's, and `rest` follows it.
  func answer(
    handler: @escaping Step = {}, endsInChildTask: Bool = false, commit: @escaping Step = {},
    then rest: @escaping Step = {}
  ) async throws {
    let requests = try await factory(commit: commit)
    let scopes = RequestScopes(committing: RequestScopes.isSuccess)
    try await scopes.inOwnTask {
      try await scopes.open(requests, seed: Request()) { _, _ in try await handler() }
      guard endsInChildTask else {
        try await scopes.end(status: 200)
        return try await rest()
      }
      try await withThrowingTaskGroup { group in
        group.addTask { try await scopes.end(status: 200) }
        await notes.wait(for: "committing")
        group.cancelAll()
        go.continuation.finish()
        try await group.next()
      }
    }
  }

  /// Waits for `go`, and throws if it has been cancelled.
  func pause(noting note: String) async throws {
    notes.add(note)
    await Task { for await _ in go.stream {} }.value
    try Task.checkCancellation()
  }

  @Test func theCommitRunsInTheHandlersTask() async throws {
    @Sendable func noteTask() { notes.add("\(withUnsafeCurrentTask { $0?.hashValue } ?? 0)") }
    try await answer(handler: noteTask, commit: noteTask)
    #expect(notes.all == [notes.all[0], notes.all[0], "commit"])
  }

  @Test func cancellationReachesTheHandlerAndNotItsRollback() async throws {
    let caller = Task { try await answer(handler: { try await pause(noting: "handling") }) }
    await notes.wait(for: "handling")
    caller.cancel()
    go.continuation.finish()
    await #expect(throws: CancellationError.self) { try await caller.value }
    #expect(notes.all == ["handling", "rollback"])
  }

  @Test func workBeginsCancelledIfItsCallerIs() async throws {
    let scopes = RequestScopes(committing: RequestScopes.isSuccess)
    let caller = Task {
      withUnsafeCurrentTask { $0?.cancel() }
      return try await scopes.inOwnTask { Task.isCancelled }
    }
    #expect(try await caller.value)
  }

  @Test func cancellationDoesNotReachACommit() async throws {
    let caller = Task { try await answer(commit: { try await pause(noting: "committing") }) }
    await notes.wait(for: "committing")
    caller.cancel()
    go.continuation.finish()
    try await caller.value
    #expect(notes.all == ["committing", "commit"])
  }

  @Test func aCommitIsSafeInAChildTaskThatIsCancelled() async throws {
    try await answer(endsInChildTask: true, commit: { try await pause(noting: "committing") })
    #expect(notes.all == ["committing", "commit"])
  }

  @Test func aCancellationDuringTheCommitReachesWhatFollows() async throws {
    let caller = Task {
      try await answer(
        commit: { try await pause(noting: "committing") }, then: { try Task.checkCancellation() })
    }
    await notes.wait(for: "committing")
    caller.cancel()
    go.continuation.finish()
    await #expect(throws: CancellationError.self) { try await caller.value }
    #expect(notes.all == ["committing", "commit"])
  }

  @Test func aCloseThatCancelsABodyAroundTheRequestSparesItsCommit() async throws {
    let outer = try Container { Scope(Int.self) {} }
    let closing = Task {
      await notes.wait(for: "committing")
      try await outer.close(draining: .zero)
    }
    let requests = try await factory { try await pause(noting: "committing") }
    let scopes = RequestScopes(committing: RequestScopes.isSuccess)
    try? await scopes.inOwnTask {
      try await outer.withScope(1) { _ in
        try await scopes.open(requests, seed: Request()) { _, _ in }
        try await withTaskCancellationHandler {
          try await scopes.end(status: 200)
        } onCancel: {
          go.continuation.finish()
        }
      }
    }
    await #expect(throws: WiringError.self) { try await closing.value }
    #expect(notes.all == ["committing", "commit"])
  }

  @Test func aCommitThatFailsIsRolledBackAndThrown() async throws {
    await #expect(throws: CloseError.self) { try await answer(commit: { throw Declined() }) }
    #expect(notes.all == ["rollback"])
  }
}
