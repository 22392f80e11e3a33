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
    var handed: [ServiceRef: (home: Home, existing: Existing)] = Dictionary()
    var batch: Int? = nil
  }

  private static let batchCount: Atomic = Atomic()

  let requester: Requester
  let arguments: HeldArguments
  /// Nil if the graph has nothing for it to hold.
  let values: RequestValues?
  let manner: Manner
  /// Where its tasks run, if it is under a limit.
  let threads: SpareThreads?
  /// How many initialisers' requests it lies inside.
  let depth: Int
  /// A shared build can outlast the caller that keeps the requester's scope alive.
  private let keeper: Keeper
  private let state: Locked<State> = Locked(State())

  /// One that an async initialiser makes is part of that initialiser's own.
  init(
    _ requester: Requester, arguments: [Box], inside outer: AsyncRequest?, manner: Manner,
    threads: SpareThreads?
  ) {
    (self.requester, self.manner, self.threads) = (requester, manner, threads)
    self.arguments = HeldArguments(arguments)
    values = outer?.values ?? (requester.scope.object.plan.object.usesCells ? RequestValues() : nil)
    (depth, keeper) = (outer.map { $0.depth + 1 } ?? 0, requester.origin.keeper.object)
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
  @inline(never) func handOver(_ existing: Existing, in home: Home, of service: ServiceRef) {
    if home.cell != nil { _ = state.withLock { $0.handed.updateValue((home, existing), forKey: service) } }
  }

  func handed(_ service: ServiceRef) -> (home: Home, existing: Existing)? {
    state.withLock { $0.handed[service] }
  }
}

extension Work.Build {
  var asyncRequest: AsyncRequest {
    guard let request = request as? AsyncRequest else { preconditionFailure("a build has a request") }
    return request
  }

  var values: RequestValues? { asyncRequest.values }

  /// The scope that it is built against.
  var scope: ScopeInstance { asyncRequest.requester.scope.owner(of: service).object }

  /// A handle to a scope, if it would belong to the kept value that is being made.
  func tether(to scope: ScopeInstance) -> Handle? {
    asyncRequest.requester.tether(to: scope, keptFor: keptFor)
  }

  /// A handle to the scope that it is built against.
  var handle: Handle { tether(to: scope) ?? asyncRequest.requester.handle.toOuter(scope) }
}
