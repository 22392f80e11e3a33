/// One request with `await`, and what it has got so far. Every build that it leads to is given it.
final class AsyncRequest: Sendable {
  enum Manner: Sendable {
    /// Builds that suspend run side by side, and the others where the caller is.
    case ordinary
    /// Slow synchronous initialisers run side by side too.
    case start
    /// For the task that a confined scope belongs to.
    case oneAtATime
  }

  private struct State {
    var handed: [ServiceRef: (home: Home, existing: Existing)] = [:]
    var batch: Int? = nil
  }

  private static let batchCount: Atomic = Atomic()

  let requester: Requester
  let arguments: [Box]
  /// Nil if the graph has nothing for it to hold.
  let values: RequestValues?
  let manner: Manner
  /// Where its tasks begin.
  let start: TaskStart
  /// A shared build can outlast the caller that keeps the requester's scope alive.
  private let keeper: Keeper
  private let state: Locked<State> = Locked(State())

  init(_ requester: Requester, arguments: [Box], values: RequestValues?, manner: Manner, start: TaskStart) {
    (self.requester, self.arguments, self.values) = (requester, arguments, values)
    (self.manner, self.start, keeper) = (manner, start, requester.handle.keeper)
  }

  deinit {
    if batch != nil { _ = requester.scope.object.family.object.overlapCount.word.subtract(1) }
    withExtendedLifetime(keeper) {}
  }

  /// What its values count as equally old with; nil while it has built them one after another.
  var batch: Int? { state.withLock { $0.batch } }

  /// Call it before work begins that others could finish before or after.
  func beginBatch(in scope: ScopeInstance) {
    guard requester.scope.object.plan.object.hasEndingHooks, batch == nil else { return }
    let number: Int = scope.withHooks { $0.batch(orElse: Self.batchCount.word.next()) }
    state.withLock { state in
      if state.batch == nil { _ = scope.family.object.overlapCount.word.add(1) }
      state.batch = state.batch ?? number
    }
  }

  /// Keeps a value that lies outside the scope's storage, for whatever takes it later in the request.
  func handOver(_ existing: Existing, in home: Home, of service: ServiceRef) {
    if home.cell != nil { _ = state.withLock { $0.handed.updateValue((home, existing), forKey: service) } }
  }

  func handed(_ service: ServiceRef) -> (home: Home, existing: Existing)? {
    state.withLock { $0.handed[service] }
  }
}
