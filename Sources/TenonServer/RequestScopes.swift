import Tenon

/// The scopes of one request, which stay open until its response is known, and then share its outcome.
///
/// It is the part of a server framework's integration that needs no framework. Make one outside all middleware, call
/// ``open(_:seed:handler:)`` wherever a route needs a scope, and always end it when the response has come back out.
///
/// Each scope counts as a `withScope` body, so a close waits for it. All of the work is done in the calling task, which
/// is the one that a close cancels when its grace runs out.
public final class RequestScopes: Sendable {
  /// Says whether a response with this status code commits.
  public typealias StatusTest = @Sendable (_ status: Int) -> Bool

  /// The usual test, by which a status of 400 or more rolls back.
  public static let isSuccess: StatusTest = { $0 < 400 }

  /// A scope whose handler has replied, and the scopes that the handler opened inside it.
  private struct Held {
    let body: OpenBody
    let inside: RequestScopes
  }

  private struct State {
    var held: Held?
    var failure: (any Error)?
    var hasBeenTried: Bool = false
    var hasEnded: Bool = false
    var task: RequestTask?
  }

  private let commits: StatusTest
  /// A scope's handler was given it.
  private let isInScope: Bool
  private let state: Locked<State> = Locked(State())

  public convenience init(committing commits: @escaping StatusTest) {
    self.init(committing: commits, isInScope: false)
  }

  private init(committing commits: @escaping StatusTest, isInScope: Bool) {
    (self.commits, self.isInScope) = (commits, isInScope)
  }

  /// Answers the request in a task of its own, so that the caller can still send a response if a close cancels that.
  ///
  /// The caller's cancellation reaches the work, though never a scope's hooks.
  @concurrent public func inOwnTask<Reply: Sendable>(_ work: @escaping @Sendable () async throws -> Reply)
    async throws -> Reply
  {
    let task = RequestTask()
    state.withLock { $0.task = task }
    return try await task.run(work)
  }

  /// Whether no scope is waiting for the response.
  public var isEmpty: Bool { state.withLock { $0.held == nil } }

  /// Opens a scope, and runs the handler in it. The scope stays open, unless the handler throws.
  ///
  /// The handler opens inner scopes with the `RequestScopes` that it is given. A second call, as from a middleware that
  /// tries again, first rolls back the scope of the one before. Inside a scope it throws, as ``refuseSecondTry()`` does.
  nonisolated(nonsending) public func open<Seed, Services: Sendable, Reply>(
    _ factory: ScopeFactory<Seed, Services>, seed: Seed,
    handler: nonisolated(nonsending) (Services, RequestScopes) async throws -> Reply
  ) async throws -> Reply {
    try refuseSecondTry()
    if let earlier = hold(nil) { await Self.rollBack(earlier, after: RolledBack.triedAgain) }
    if !isInScope { state.withLock { $0.failure = nil } }
    do {
      let (body, services) = try await factory.begin(seed)
      let held = Held(body: body, inside: RequestScopes(committing: commits, isInScope: true))
      let reply: Reply = try await Self.run(in: held) { try await handler(services, held.inside) }
      if let earlier = hold(held) { await Self.rollBack(earlier, after: RolledBack.triedAgain) }
      // A middleware has answered without waiting for this handler, so nobody else will end its scope.
      if state.withLock({ $0.hasEnded }) {
        await rollBack(after: RolledBack.unanswered)
        throw CancellationError()
      }
      return reply
    } catch {
      markFailed(by: error)
      throw error
    }
  }

  /// Has the request's scopes roll back, whatever the response is.
  public func markFailed(by error: any Error) { state.withLock { $0.failure = $0.failure ?? error } }

  /// Call it before a route runs. If one has run in this scope before, it fails the request and throws, since the scope
  /// cannot take back what the first try did. Outside all scopes it does nothing.
  public func refuseSecondTry() throws {
    guard isInScope else { return }
    let failure: (any Error)? = state.withLock { state in
      if state.hasBeenTried { state.failure = state.failure ?? SecondTry() }
      state.hasBeenTried = true
      return state.failure
    }
    if let failure { throw failure }
  }

  /// Writes the body inside the scopes, and then closes them, innermost first. Send the response when it returns.
  ///
  /// - Throws: If the body or a commit throws, or a scope was cut short. A rollback that the status asks for is no error.
  nonisolated(nonsending) public func end(
    status: Int, writing body: nonisolated(nonsending) () async throws -> Void = {}
  ) async throws {
    do {
      try await close(rollingBack: commits(status) ? nil : .status(status), after: body)
    } catch is RolledBack {}
  }

  /// Puts off ``end(status:writing:)`` until the framework asks for a streamed body.
  public func endLater(status: Int) -> PendingStream { PendingStream(scopes: self, status: status) }

  /// Rolls every scope back, for a request that has no response.
  nonisolated(nonsending) public func rollBack(after error: any Error) async {
    if let held = takeForEnding() { await Self.rollBack(held, after: error) }
  }

  /// The reason to roll back is thrown from the innermost scope, so that it passes through them all.
  nonisolated(nonsending) private func close(
    rollingBack outer: RolledBack?, after work: nonisolated(nonsending) () async throws -> Void
  ) async throws {
    let reason: RolledBack? = state.withLock { $0.failure }.map(RolledBack.thrown) ?? outer
    guard let held = takeForEnding() else {
      try await work()
      if let reason { throw reason }
      return
    }
    try await Self.run(in: held) { try await held.inside.close(rollingBack: reason, after: work) }
    let task: RequestTask? = state.withLock { $0.task }
    let isShielded: Bool = task?.shield() == true
    defer { if isShielded { task?.unshield() } }
    try await held.body.end(after: nil, isShielded: isShielded)
  }

  /// If the work throws, the scope has rolled back by the time that this does.
  nonisolated(nonsending) private static func run<Result>(
    in held: Held, _ work: nonisolated(nonsending) () async throws -> Result
  ) async throws -> Result {
    do {
      return try await held.body.run(work)
    } catch {
      await held.inside.rollBack(after: error)
      // It throws this error, or one that says more.
      try await held.body.end(after: error)
      throw error
    }
  }

  nonisolated(nonsending) private static func rollBack(_ held: Held, after error: any Error) async {
    // Only that error comes back. The container itself reports a hook that fails.
    try? await run(in: held) { throw error }
  }

  /// Returns the scope that was held before.
  private func hold(_ scope: Held?) -> Held? {
    state.withLock { state in
      defer { state.held = scope }
      return state.held
    }
  }

  private func takeForEnding() -> Held? {
    state.withLock { state in
      state.hasEnded = true
      return state.held.take()
    }
  }
}
