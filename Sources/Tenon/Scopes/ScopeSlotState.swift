/// What a `ScopeSlot` holds, without its types.
final class ScopeSlotState: Sendable {
  struct Occupant: Sendable {
    let container: Container
    let seed: Box
    let root: Box
  }

  private struct State {
    var current: Occupant? = nil
    /// The scope that was opened last. It may be closing still, after the slot has become empty.
    var latest: Container? = nil
  }

  private let state: Locked<State> = Locked(State())
  private let turns: Turns = Turns()

  var occupant: Occupant? { state.withLock { $0.current } }

  private var latest: Container? { state.withLock { $0.latest } }

  /// Returns the scope that it has displaced, for the caller to close.
  func occupy(with occupant: Occupant) -> Container? {
    state.exchange(State(current: occupant, latest: occupant.container)).current?.container
  }

  /// Empties the slot, and returns true, if it holds that scope.
  func vacate(_ scope: Ref<ScopeInstance>) -> Bool {
    state.withLock { $0.current?.container.handle.scope == scope ? $0.current.take() : nil } != nil
  }

  /// Closes the latest scope, and then opens the next if there is one. The slot is empty from when the close begins.
  func closeLatest(
    in outer: ScopeInstance, draining grace: Duration?, at site: CallSite,
    then open: (() async throws -> Void)?
  ) async throws {
    var isDone: Bool = false
    _ = try await turns.take(for: Work.current?.caller) { turn in
      try await Work(.slotTurn, in: outer, as: turn).run {
        guard try await closeLatest(draining: grace, at: site) else { return }
        try await open?()
        isDone = true
      }
    }
    // A close that is waiting for its caller has begun, which is all that the caller can have.
    guard !isDone, open != nil || latest?.scope.closing == nil else { return }
    throw outer.errors(at: site).waitsForItself(
      "this call of a ScopeSlot",
      fix: "from the slot's own initialisers, bodies and hooks, make the call in a Task, and do not await it")
  }

  /// Returns false if the scope is still closing, because its close is waiting for the caller.
  private func closeLatest(draining grace: Duration?, at site: CallSite) async throws -> Bool {
    guard let container = latest else { return true }
    let scope: ScopeInstance = container.scope
    defer { forgetIfClosed(container) }
    let wasClosed: Bool = scope.closing?.activity.isFinished == true
    do {
      try await CloseCall(scope: scope, site: site).close(.none, draining: grace, within: nil)
    } catch {
      // An earlier close's failure has been told or reported, and is no reason to refuse the next login.
      if !wasClosed { throw error }
    }
    return scope.closing?.activity.isFinished ?? true
  }

  private func forgetIfClosed(_ container: Container) {
    guard container.scope.closing?.activity.isFinished ?? true else { return }
    _ = state.withLock { $0.latest === container ? $0.latest.take() : nil }
  }
}
