import Tenon
import TenonServer
import Testing

@Suite(.timeLimit(.minutes(1))) struct RequestScopesTests {
  struct Request {}
  struct User {}
  struct Declined: Error {}
  struct Transaction {}
  struct Account {}
  struct Services { let transaction: Transaction, signIn: ScopeFactory<User, Account> }

  /// Notes what the hooks do, and lets a test wait for the next note.
  final class Notes: Sendable {
    private let list = Locked<[String]>([])
    private let arrivals = AsyncStream<String>.makeStream()
    let commitFails = Locked(false)

    var all: [String] { list.withLock { $0 } }

    func add(_ note: String) {
      list.withLock { $0.append(note) }
      arrivals.continuation.yield(note)
    }

    func wait(for note: String) async { _ = await arrivals.stream.contains(note) }
  }

  let notes = Notes()
  let container: Container
  let requests: ScopeFactory<Request, Services>

  init() async throws {
    container = try Container { [notes] in
      Scope(Request.self) {
        Scoped(Transaction.init).transaction { _ in
          if notes.commitFails.withLock({ $0 }) { throw Declined() }
          notes.add("commit")
        } rollBack: { _ in
          notes.add("rollback")
        }
        Scoped(Services.init)
        Scope(User.self) {
          Scoped(Account.init).onClose { _, error in
            notes.add(error == nil ? "inner commit" : "inner rollback")
          }
        }
      }
    }
    requests = try await container.resolve()
  }

  /// A request whose handler has replied, from inside both scopes.
  func replied(_ handler: @escaping @Sendable (RequestScopes) async throws -> Void = { _ in }) async throws
    -> RequestScopes
  {
    let scopes = RequestScopes(committing: RequestScopes.isSuccess)
    try await scopes.open(requests, seed: Request()) { services, inner in
      try await inner.open(services.signIn, seed: User()) { try await handler($1) }
    }
    return scopes
  }

  @Test(arguments: [200, 399]) func aSuccessCommitsInnermostFirstAfterTheBody(status: Int) async throws {
    let scopes = try await replied()
    #expect(!scopes.isEmpty && notes.all.isEmpty)
    try await scopes.end(status: status) { notes.add("body") }
    #expect(notes.all == ["body", "inner commit", "commit"])
  }

  @Test(arguments: [400, 503]) func anErrorStatusRollsBackAfterTheBodyAndThrowsNothing(status: Int)
    async throws
  {
    try await replied().end(status: status) { notes.add("body") }
    #expect(notes.all == ["body", "inner rollback", "rollback"])
  }

  @Test func theStatusTestCanBeReplaced() async throws {
    let scopes = RequestScopes { $0 == 401 }
    try await scopes.open(requests, seed: Request()) { _, _ in }
    try await scopes.end(status: 401)
    #expect(notes.all == ["commit"])
  }

  @Test func aHandlersErrorArrivesAfterTheRollback() async {
    await #expect(throws: Declined.self) { try await replied { _ in throw Declined() } }
    #expect(notes.all == ["inner rollback", "rollback"])
  }

  @Test func aMarkedScopeRollsBackWithThoseAroundIt() async throws {
    try await replied { $0.markFailed(by: Declined()) }.end(status: 200)
    #expect(notes.all == ["inner rollback", "rollback"])
  }

  @Test func anInnerErrorThatIsCaughtStillRollsBackTheOuterScope() async throws {
    let scopes = RequestScopes(committing: RequestScopes.isSuccess)
    try await scopes.open(requests, seed: Request()) { services, inner in
      try? await inner.open(services.signIn, seed: User()) { _, _ in throw Declined() }
    }
    try await scopes.end(status: 200)
    #expect(notes.all == ["inner rollback", "rollback"])
  }

  @Test func aSecondTryInsideAScopeThatHasFailedGetsTheFirstError() async throws {
    let scopes = RequestScopes(committing: RequestScopes.isSuccess)
    await #expect(throws: Declined.self) {
      try await scopes.open(requests, seed: Request()) { services, inner in
        try? await inner.open(services.signIn, seed: User()) { _, _ in throw Declined() }
        try await inner.open(services.signIn, seed: User()) { _, _ in notes.add("again") }
      }
    }
    #expect(notes.all == ["inner rollback", "rollback"])
  }

  @Test func aSecondTryInsideAScopeIsRefusedThoughTheFirstThrewNothing() async throws {
    let scopes = RequestScopes(committing: RequestScopes.isSuccess)
    try await scopes.open(requests, seed: Request()) { services, inner in
      try await inner.open(services.signIn, seed: User()) { _, _ in }
      let error = try await #require(throws: (any Error).self) {
        try await inner.open(services.signIn, seed: User()) { _, _ in notes.add("again") }
      }
      #expect(ContainerFailure(error)?.status == 500)
    }
    try await scopes.end(status: 200)
    #expect(notes.all == ["inner rollback", "rollback"])
  }

  @Test func aMarkOutsideAllScopesRollsThemBack() async throws {
    let scopes = try await replied()
    scopes.markFailed(by: Declined())
    try await scopes.end(status: 303)
    #expect(notes.all == ["inner rollback", "rollback"])
  }

  @Test func aSecondTryCommitsThoughTheFirstThrew() async throws {
    let scopes = RequestScopes(committing: RequestScopes.isSuccess)
    try? await scopes.open(requests, seed: Request()) { _, _ in throw Declined() }
    try await scopes.open(requests, seed: Request()) { _, _ in }
    try await scopes.end(status: 200)
    #expect(notes.all == ["rollback", "commit"])
  }

  @Test func aStreamThatCatchesAFailedWriteRollsBack() async throws {
    let stream = try await replied().endLater(status: 200)
    await #expect(throws: Declined.self) {
      try await stream.write {
        try? await stream.send { throw Declined() }
      } checkingClient: {
      }
    }
    #expect(notes.all == ["inner rollback", "rollback"] && stream.hasLostClient)
  }

  @Test(arguments: [true, false]) func aStreamWhoseClientHasLeftRollsBack(isQuiet: Bool) async throws {
    let stream = try await replied().endLater(status: 200)
    await #expect(throws: Declined.self) {
      try await stream.write {
        if isQuiet { try await Task.sleep(for: .seconds(100)) }
      } checkingClient: {
        throw Declined()
      }
    }
    #expect(notes.all == ["inner rollback", "rollback"] && stream.hasLostClient)
  }

  @Test func aStreamThatSwallowsItsCancellationRollsBack() async throws {
    let stream = try await replied().endLater(status: 200)
    let writing = Task {
      try await stream.write {
        notes.add("writing")
        try? await stream.send { try await Task.sleep(for: .seconds(100)) }
      } checkingClient: {
      }
    }
    await notes.wait(for: "writing")
    writing.cancel()
    await #expect(throws: CancellationError.self) { try await writing.value }
    #expect(notes.all == ["writing", "inner rollback", "rollback"] && !stream.hasLostClient)
  }

  @Test func aSecondTryRollsBackTheFirstBeforeItBegins() async throws {
    let scopes = try await replied()
    try await scopes.open(requests, seed: Request()) { _, _ in notes.add("again") }
    try await scopes.end(status: 200)
    #expect(notes.all == ["inner rollback", "rollback", "again", "commit"])
  }

  @Test func aHandlerThatRepliesAfterTheResponseRollsBack() async throws {
    let scopes = RequestScopes(committing: RequestScopes.isSuccess)
    await #expect(throws: CancellationError.self) {
      try await scopes.open(requests, seed: Request()) { _, _ in try await scopes.end(status: 200) }
    }
    #expect(notes.all == ["rollback"])
  }

  @Test func aFailedCommitIsThrownWithItsCause() async throws {
    notes.commitFails.withLock { $0 = true }
    let error = try await #require(throws: CloseError.self) { try await replied().end(status: 200) }
    let failure = try #require(ContainerFailure(error))
    #expect(failure.status == 500 && failure.commitError is Declined)
    #expect(notes.all == ["inner commit", "rollback"])
  }

  @Test func aBodyThatThrowsRollsBack() async throws {
    let stream = try await replied().endLater(status: 200)
    await #expect(throws: Declined.self) {
      try await stream.write {
        throw Declined()
      } checkingClient: {
      }
    }
    #expect(notes.all == ["inner rollback", "rollback"] && !stream.hasLostClient)
  }

  @Test func aStreamIsWrittenOnce() async throws {
    let stream = try await replied().endLater(status: 200)
    try await stream.write {
      notes.add("body")
    } checkingClient: {
    }
    await #expect(throws: CancellationError.self) {
      try await stream.write {
        notes.add("again")
      } checkingClient: {
      }
    }
    #expect(notes.all == ["body", "inner commit", "commit"])
  }

  @Test func aStreamThatIsDroppedRollsBack() async throws {
    _ = try await replied().endLater(status: 200)
    await notes.wait(for: "rollback")
    #expect(notes.all == ["inner rollback", "rollback"])
  }

  @Test(arguments: [true, false]) func cancellingTheCallerReachesTheWork(isInHandler: Bool) async {
    let work: @Sendable () async throws -> Void = {
      notes.add("working")
      try await Task.sleep(for: .seconds(100))
    }
    let request = Task {
      try await replied { _ in if isInHandler { try await work() } }.end(status: 200, writing: work)
    }
    await notes.wait(for: "working")
    request.cancel()
    await #expect(throws: CancellationError.self) { try await request.value }
    #expect(notes.all == ["working", "inner rollback", "rollback"])
  }

  @Test func aCloseThatRunsOutOfGraceCancelsTheBodyInWhicheverTaskWritesIt() async throws {
    let scopes = try await replied()
    let writing = Task {
      try await scopes.end(status: 200) {
        notes.add("writing")
        try await Task.sleep(for: .seconds(100))
      }
    }
    await notes.wait(for: "writing")
    await #expect(throws: WiringError.self) { try await container.close(draining: .zero) }
    let error = try await #require(throws: (any Error).self) { try await writing.value }
    #expect(ContainerFailure(error)?.status == 503)
    #expect(notes.all == ["writing", "inner rollback", "rollback"])
  }

  @Test func aCloseWaitsForARequestWhoseResponseIsOnItsWayOut() async throws {
    let scopes = try await replied()
    async let close: Void = container.close()
    while container.phase != .draining { await Task.yield() }
    try await scopes.end(status: 200)
    try await close
    #expect(notes.all == ["inner commit", "commit"])
  }

  @Test func ofTheRequestsThatTheRootsCloseRefusesOnlyTheFirstIsNews() async throws {
    let missing = try await #require(throws: WiringError.self) { try await container.resolve(Account.self) }
    try await container.close()
    let closed = try await #require(throws: WiringError.self) { try await replied() }
    let failures = [closed, closed, missing, missing].compactMap(ContainerFailure.init)
    #expect(failures.map(FailureFilter(for: container).isNews) == [true, false, true, true])
    // While the root is open, it is some other scope that has closed.
    #expect(failures.allSatisfy(FailureFilter(for: try Container {}).isNews))
  }

  @Test func onlyTheContainersErrorsAreItsFailures() async throws {
    let missing = try await #require(throws: WiringError.self) { try await container.resolve(Account.self) }
    try await container.close()
    let closed = try await #require(throws: WiringError.self) { try await replied() }
    let errors: [any Error] = [missing, closed, Declined(), CancellationError()]
    #expect(errors.map { ContainerFailure($0)?.status } == [500, 503, nil, nil])
  }
}
