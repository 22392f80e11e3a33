import Observation

/// Holds at most one open scope, such as the current login or player.
///
///     Singleton(ScopeSlot<User, Session>.init)
///     Scope(User.self) { Scoped(Session.init) }
///
///     try await sessions.open(user)  // log in
///     print(sessions.root)
///     try await sessions.close()  // log out
///
/// It is an ordinary service, so a singleton can take it to reach whichever scope is open. It is observable.
public final class ScopeSlot<Seed: Sendable, Root>: Sendable, Observable {
  private let factory: ScopeFactory<Seed, Root>
  private let state: ScopeSlotState = ScopeSlotState()
  private let registrar: ObservationRegistrar = ObservationRegistrar()

  /// Makes an empty slot, which opens its scopes with this factory.
  public init(_ factory: ScopeFactory<Seed, Root>) { self.factory = factory }

  /// The seed of the open scope; nil if there is none.
  public var seed: Seed? { occupant?.seed.value(as: Seed.self) }

  /// The open scope; nil if there is none.
  public var container: Container? { occupant?.container }

  /// The root of the open scope; nil if there is none. One that is not `Sendable` stays on the main actor.
  @MainActor public var root: Root? { occupant?.root.value(as: Root.self) }

  /// Closes the previous scope, then opens and starts the next, and resolves its root.
  ///
  /// Calls take turns, so two scopes never overlap. The slot is empty from the moment that the previous scope
  /// begins to close until the next is ready, and stays empty if anything here throws.
  public func open(_ seed: Seed, file: StaticString = #fileID, line: UInt = #line) async throws {
    let site: CallSite = CallSite(file, line)
    try await state.takeTurn(in: factory.handle.scope.object, at: site) {
      try await state.closeLatest(at: site)
      try state.checkVacant(at: site)
      let container: Container = try factory.open(seed, at: site)
      let occupant: ScopeSlotState.Occupant = try await state.start(
        container, seed: Box(seed), root: factory.root, as: ValueType(Root.self), at: site)
      change { state.occupy(with: occupant) }
      container.scope.whenEnding { [weak self] in self?.change { self?.state.vacate() } }
    }
  }

  /// Closes the open scope, if there is one, and leaves the slot empty even if a hook fails.
  public func close(file: StaticString = #fileID, line: UInt = #line) async throws {
    let site: CallSite = CallSite(file, line)
    try await state.takeTurn(in: factory.handle.scope.object, at: site) {
      try await state.closeLatest(at: site)
    }
  }

  /// All three properties change together, so observers track them as one.
  private var occupant: ScopeSlotState.Occupant? {
    registrar.access(self, keyPath: \.seed)
    return state.occupant
  }

  /// Observers are told afterwards. One on another thread that read again in between would miss the change for good.
  private func change(_ mutation: () -> Void) {
    mutation()
    registrar.withMutation(of: self, keyPath: \.seed) {}
  }
}

extension ScopeSlot where Root: Sendable {
  /// The root of the open scope, for any actor; nil if there is none.
  public var root: Root? { occupant?.root.value(as: Root.self) }
}
