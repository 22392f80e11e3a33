/// What a `ScopeSlot` holds, without its types.
///
/// The slot is usually a service of the scope around its own, so it keeps its scope open without a container:
/// that would keep the outer scope alive, which keeps the slot.
final class ScopeSlotState: Sendable {
  final class Occupant: Sendable {
    private struct Reference {
      weak var container: Container?
    }

    let scope: ScopeInstance
    let seed: Box
    let root: Box
    private let reference: Locked<Reference> = Locked(Reference())

    init(scope: ScopeInstance, seed: Box, root: Box) {
      self.scope = scope
      self.seed = seed
      self.root = root
    }

    /// The same object for as long as anyone holds it, since views tell scopes apart by that.
    var container: Container {
      if let known = reference.withLock({ $0.container }) { return known }
      let made: Container = Container(holding: scope)
      return reference.withLock { reference in
        let container: Container = reference.container ?? made
        reference.container = container
        return container
      }
    }
  }

  private let current: Locked<Occupant?> = Locked(nil)
  /// The scope that was opened last. It may be closing still, after the slot has become empty.
  private let latest: Locked<ScopeInstance?> = Locked(nil)
  private let turns: Turns = Turns()

  deinit { latest.exchange(nil)?.send(.heldBySlot(false)) }

  var occupant: Occupant? { current.withLock { $0 } }

  func occupy(with occupant: Occupant) { current.exchange(occupant) }

  func vacate() { current.exchange(nil) }

  func takeTurn(in outer: ScopeInstance, at site: CallSite, _ body: () async throws -> Void) async throws {
    let caller: TaskContext? = TaskContext.own
    let didRun: Bool = try await turns.take(for: caller?.activity) { turn in
      try await TaskContext(.slotTurn, activity: turn, in: outer, outer: caller).run { try await body() }
    }
    if !didRun { throw Self.waitsForItself(in: outer, at: site) }
  }

  /// Throws if the last scope is still closing, because its close is waiting for the caller.
  func checkVacant(at site: CallSite) throws {
    if let scope = latest.withLock({ $0 }) { throw Self.waitsForItself(in: scope, at: site) }
  }

  private static func waitsForItself(in scope: ScopeInstance, at site: CallSite) -> WiringError {
    scope.errors(at: site).waitsForItself(
      "this call of a ScopeSlot",
      fix: "from the slot's own initialisers and hooks, make the call in a Task, and do not await it")
  }

  /// The slot becomes empty when the scope begins to close, whoever closes it.
  func closeLatest(at site: CallSite) async throws {
    guard let scope = latest.withLock({ $0 }) else { return }
    defer { if scope.hasEnded { latest.exchange(nil) } }
    let wasClosedByOthers: Bool = scope.state.withLock { $0.lifecycle.fate == .closing }
    do {
      try await CloseCall(scope: scope, site: site).close(after: nil, .leavingBodies, within: nil)
    } catch {
      // An earlier failure is no reason to refuse the next login.
      if !wasClosedByOthers { throw error }
    }
  }

  /// Starts a new scope and builds its root. If either fails, the scope is closed.
  func start(
    _ container: Container, seed: Box, root source: ArgumentSource, as type: ValueType, at site: CallSite
  ) async throws
    -> Occupant
  {
    let scope: ScopeInstance = container.scope
    do {
      try await Starter(scope: scope, site: site).start(pace: .allSideBySide)
      let root: Box =
        source.firstGuarded == nil
        ? try await Self.root(from: source, as: type, in: scope, at: site)
        : try await Self.rootOnMainActor(from: source, as: type, in: scope, at: site)
      scope.send(.heldBySlot(true))
      latest.exchange(scope)
      return Occupant(scope: scope, seed: seed, root: root)
    } catch {
      await CloseCall(scope: scope, site: site).closeAfterFailure(error)
      throw error
    }
  }

  @MainActor private static func rootOnMainActor(
    from source: ArgumentSource, as type: ValueType, in scope: ScopeInstance, at site: CallSite
  )
    async throws -> Box
  {
    stayOnActor()
    return try await root(from: source, as: type, in: scope, at: site)
  }

  nonisolated(nonsending) private static func root(
    from source: ArgumentSource, as type: ValueType, in scope: ScopeInstance, at site: CallSite
  )
    async throws -> Box
  {
    try Access.checkConfinement(source, in: Ref(scope), at: site)
    let requester: Requester = Requester(Ref(scope), at: site)
    var builder: AsyncBuilder = await requester.makeBuilder()
    builder.isForKeptValue = true
    return try await Box(type, isConfined: source.firstGuarded != nil) {
      try await requester.fill($0, from: source, by: builder)
    }
  }
}
