import Observation

/// What a `ScopeSlot` holds, without its types. That changes as a whole, so observers track it as one property.
final class ScopeSlotState: Sendable, Observable {
  struct Occupant: Sendable {
    let container: Container
    let seed: Box
    let root: Box
  }

  private struct State {
    var current: Occupant? = nil
    /// The scopes that it has opened, oldest first, until they are known to have closed.
    var opened: [Container] = []
  }

  private let state: Locked<State> = Locked(State())
  private let turns: Turns = Turns()
  private let registrar: ObservationRegistrar = ObservationRegistrar()
  /// Making a key path is slow, so it is made once.
  private let observed: any KeyPath<ScopeSlotState, Occupant?> & Sendable = \.occupant

  private var occupant: Occupant? { read { $0 } }

  @inline(__always) func read<Part>(_ part: (Occupant) -> Part) -> Part? {
    registrar.access(self, keyPath: observed)
    return state.withLock { $0.current.map(part) }
  }

  private var opened: [Container] { state.withLock { $0.opened } }

  /// Returns the scope that it has displaced, for the caller to close.
  func occupy(with occupant: Occupant) -> Container? {
    for container in opened where container.scope.hasEnded { forget(container) }
    defer { didChange() }
    return state.withLock { state -> Occupant? in
      defer { state.current = occupant }
      state.opened.append(occupant.container)
      return state.current
    }?.container
  }

  /// Empties the slot, if it holds that scope.
  func vacate(_ scope: Ref<ScopeInstance>) {
    if state.withLock({ $0.current?.container.handle.scope == scope ? $0.current.take() : nil }) != nil {
      didChange()
    }
  }

  /// Observers are told afterwards. One on another thread that read again in between would miss the change for good.
  private func didChange() { registrar.withMutation(of: self, keyPath: observed) {} }

  /// Closes its scopes, and then opens the next if there is one. The slot is empty from when the close begins.
  func closeLatest(
    in outer: ScopeInstance, draining grace: Duration?, at site: CallSite,
    then open: (() async throws -> Void)?
  ) async throws {
    var isDone: Bool = false
    _ = try await turns.take(for: Work.current?.caller) { turn in
      try await Work(.turn, in: outer, as: turn).run {
        for container in opened.reversed() {
          guard try await close(container, draining: grace, isForNext: open != nil, at: site) else { return }
        }
        try await open?()
        isDone = true
      }
    }
    // A close that is waiting for its caller has begun, which is all that the caller can have.
    guard !isDone, open != nil || opened.last?.scope.closing == nil else { return }
    throw outer.errors(at: site).waitsForItself(
      "this call of a ScopeSlot",
      fix: "from the slot's own initialisers, bodies and hooks, make the call in a Task, and do not await it")
  }

  /// Returns false if the scope is still closing, because its close is waiting for the caller.
  private func close(_ container: Container, draining grace: Duration?, isForNext: Bool, at site: CallSite)
    async throws -> Bool
  {
    let scope: ScopeInstance = container.scope
    var isClosed: Bool { scope.closing?.activity.isFinished ?? true }
    defer { if isClosed { forget(container) } }
    let call: CloseCall = CloseCall(scope: scope, site: site)
    // The errors of a close that has ended are logged, or are its caller's. Nor does another's close refuse a login.
    if let closing = scope.closing, isForNext || closing.activity.isFinished {
      try await call.join()
    } else {
      try await call.close(.none, draining: grace, within: nil)
    }
    return isClosed
  }

  private func forget(_ container: Container) { state.withLock { $0.opened.removeAll { $0 === container } } }
}
