import Synchronization

/// Marks a task as running an asynchronous build or a hook.
///
/// Tasks that the user's code starts inherit it, so it says when it is over, and which task it was made for.
final class Trail: Sendable {
  @TaskLocal private static var innermost: Trail?

  /// The scope whose `close()` waits for this work.
  let scope: ScopeState
  /// The scope that an async initialiser is built against, while it runs.
  let building: ScopeState?
  let flight: Flight?
  let isForSharedService: Bool
  /// How many asynchronous builds are waiting for one another, up to this one.
  let depth: Int
  private let outer: Trail?
  private let task: Int?
  private let isOver: Atomic<Bool> = Atomic(false)

  private init(
    scope: ScopeState, building: ScopeState?, flight: Flight?, isForSharedService: Bool, depth: Int
  ) {
    self.scope = scope
    self.building = building
    self.flight = flight
    self.isForSharedService = isForSharedService
    self.depth = depth
    outer = Self.running
    task = Self.currentTask
  }

  /// The build or hook that started this task, or that this task runs, if it has not ended.
  static var running: Trail? {
    innermost.flatMap { $0.isOver.load(ordering: .acquiring) ? nil : $0 }
  }

  /// The build or hook that this very task runs. Only then is a wait here sure to hold it up.
  static var own: Trail? { running.flatMap { $0.task == currentTask ? $0 : nil } }

  /// Whether closing the scope would wait for the caller.
  static func holdsUp(_ scope: ScopeState) -> Bool {
    sequence(first: innermost, next: { $0?.outer }).contains { trail in
      guard let trail, !trail.isOver.load(ordering: .acquiring) else { return false }
      return trail.scope.chain.contains { $0 === scope }
    }
  }

  nonisolated(nonsending) static func run<Result>(
    in scope: ScopeState, building: ScopeState? = nil, flight: Flight?, isForSharedService: Bool, depth: Int,
    _ body: nonisolated(nonsending) () async throws -> Result
  ) async rethrows -> Result {
    let trail: Trail = Trail(
      scope: scope, building: building, flight: flight, isForSharedService: isForSharedService, depth: depth)
    defer { trail.isOver.store(true, ordering: .releasing) }
    return try await $innermost.withValue(trail) { try await body() }
  }

  /// Carries a trail into a child task of the engine's own.
  nonisolated(nonsending) static func continuing<Result>(
    _ trail: Trail?, _ body: nonisolated(nonsending) () async throws -> Result
  ) async rethrows -> Result {
    guard let trail else { return try await body() }
    return try await run(
      in: trail.scope, flight: trail.flight, isForSharedService: trail.isForSharedService, depth: trail.depth,
      body)
  }

  private static var currentTask: Int? { withUnsafeCurrentTask { $0?.hashValue } }
}
