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

  /// Makes an empty slot, which opens its scopes with this factory.
  public init(_ factory: ScopeFactory<Seed, Root>) { self.factory = factory }

  /// The seed of the open scope; nil if there is none.
  public var seed: Seed? { state.read(\.seed)?.value(as: Seed.self) }

  /// The open scope; nil if there is none.
  public var container: Container? { state.read(\.container) }

  /// The root of the open scope; nil if there is none. One that is not `Sendable` stays on the main actor.
  @MainActor public var root: Root? { state.read(\.root)?.value(as: Root.self) }

  /// Closes the previous scope, then opens and starts the next, and resolves its root.
  ///
  /// Calls take turns, so two scopes never overlap. The slot is empty from the moment that the previous scope
  /// begins to close until the next is ready, and stays empty if anything here throws.
  public func open(_ seed: Seed, file: StaticString = #fileID, line: UInt = #line) async throws {
    let site: CallSite = CallSite(file, line)
    try await state.closeLatest(in: factory.handle.scope.object, draining: nil, at: site) { [self] in
      let container: Container = try factory.open(seed, at: site)
      container.commitsWhenClosed()
      let root: Box = try await CloseCall(scope: container.scope, site: site).closingOnFailure {
        try await Starter(handle: container.handle, site: site).start(.start)
        return try await resolveRoot(in: container, on: isRootConfined ? MainActor.shared : nil, at: site)
      }
      occupy(with: container, seed: seed, root: root, at: site)
    }
  }

  /// Swaps the scope for a new one without `await`, and with no moment at which the slot is empty.
  ///
  /// Whoever holds a service of the old scope keeps it, and new requests get fresh ones.
  /// - Throws: `needs-await` if the scope has hooks or async eager services, or what building its root throws.
  ///   The old scope then stays.
  public func replace(with seed: Seed, file: StaticString = #fileID, line: UInt = #line) throws {
    let site: CallSite = CallSite(file, line)
    let outer: ScopeInstance = factory.handle.scope.object
    if let hooked = outer.plan.object.services(of: factory.plan.object).first(
      where: \.value.node.declaration.modifiers.hasHooks)
    {
      throw outer.errors(at: site).cannotReplace(having: hooked)
    }
    let container: Container = try factory.open(seed, at: site)
    container.commitsWhenClosed()
    try Starter(handle: container.handle, site: site).startWithoutAwait()
    let requester: Requester = Requester(container.handle, at: site)
    try Access.checkShareable(factory.root, errors: requester.errors)
    let root: Box = Box(try requester.value(from: factory.root) as Root, isConfined: isRootConfined)
    occupy(with: container, seed: seed, root: root, at: site)
  }

  /// Closes the open scope, if there is one, as `Container.close` does. The slot is left empty even if that throws.
  public func close(draining grace: Duration? = nil, file: StaticString = #fileID, line: UInt = #line)
    async throws
  {
    try await state.closeLatest(
      in: factory.handle.scope.object, draining: grace, at: CallSite(file, line), then: nil)
  }

  private var isRootConfined: Bool { factory.root.firstGuarded != nil }

  private func resolveRoot(in container: Container, on _: isolated (any Actor)?, at site: CallSite)
    async throws -> Box
  {
    stayOnActor()
    return Box(
      try await Requester(container.handle, at: site).value(awaiting: factory.root) as Root,
      isConfined: isRootConfined)
  }

  private func occupy(with container: Container, seed: Seed, root: Box, at site: CallSite) {
    let displaced: Container? = state.occupy(
      with: ScopeSlotState.Occupant(container: container, seed: Box(seed), root: root))
    container.scope.whenClosing { [weak self, scope = container.handle.scope] in self?.state.vacate(scope) }
    if let displaced { CloseCall(scope: displaced.scope, site: site).closeInBackground(.none) }
  }
}

extension ScopeSlot where Root: Sendable {
  /// The root of the open scope, for any actor; nil if there is none.
  public var root: Root? { state.read(\.root)?.value(as: Root.self) }
}
