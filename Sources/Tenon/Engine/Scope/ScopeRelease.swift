/// The one path by which a scope that has ended lets go of its values and leaves its parent.
///
/// It is worked out under the scope's lock, and run outside it, since a `deinit` is the user's code.
struct ScopeRelease: Sendable {
  /// What has been taken out of the scope.
  private struct Taken: Sendable {
    var values: [Box] = []
    var lazies: [any Emptiable] = []
    var cells: CellTable? = nil
  }

  /// Lets the values go at one known moment, however often the release is copied.
  private final class Parcel: Sendable {
    private let taken: Locked<Taken?>

    init?(_ taken: consuming Taken) {
      guard !taken.values.isEmpty || !taken.lazies.isEmpty || taken.cells != nil else { return nil }
      self.taken = Locked(taken)
    }

    func release() {
      guard var taken = taken.exchange(nil) else { return }
      for cell in taken.lazies { cell.empty() }
      while taken.values.popLast() != nil {}
    }
  }

  private let parcel: Parcel?
  /// Somebody may be waiting for the scope to leave.
  private let isAwaited: Bool
  /// No property has a claim, so everything goes.
  private let isFinal: Bool
  private let leavesParent: Bool
  private let parentKeeper: Keeper?

  /// Nil unless the scope has ended, nobody is reading it, and there is something to let go of.
  @inline(__always) init?(_ state: inout ScopeState, of scope: ScopeInstance) {
    guard state.stage == .ended, state.lateReadCount == 0, state.storedExtras?.holders.mayNeedLess != false
    else {
      return nil
    }
    isFinal = state.storedExtras?.holders.claims.isEmpty ?? true
    leavesParent = !state.isLeaving
    parentKeeper = state.parentKeeper.take()
    state.isLeaving = true
    if isFinal { state.stage = .released }
    isAwaited = state.storedExtras != nil
    parcel = state.storedExtras.flatMap { Parcel(Self.take(from: $0, of: scope)) }
  }

  /// A value that is confined to the main actor must run its `deinit` there.
  @inline(__always) func begin(in scope: ScopeInstance) {
    let isForMainActor: Bool =
      scope.scopePlan.object.hasConfinedValues && !MainQueue.isCurrent
      && scope.scopePlan.object.stored.contains { $0.value.isConfined && scope.isBuilt($0) }
    if isForMainActor { MainQueue.runLater { run(in: scope) } } else { run(in: scope) }
  }

  private func run(in scope: ScopeInstance) {
    parcel?.release()
    if isFinal {
      // Dependants go first, so that each release frees one object and a long chain does not recurse.
      let stored: Buffer<ServiceRef> = scope.scopePlan.object.stored
      for position in stored.indices.reversed() {
        if let place = scope.place(of: stored[position]), place.isFilled { place.slot.destroy() }
      }
      scope.ownedPlan?.releaseCode()
    }
    if leavesParent { withExtendedLifetime(parentKeeper) { scope.leaveParent(isAwaited: isAwaited) } }
  }

  @inline(never) private static func take(from extras: ScopeState.Extras, of scope: ScopeInstance) -> Taken {
    var taken: Taken = Taken(
      values: extras.hooks.entries.map(\.value), lazies: extras.holders.lazies.compactMap(\.cell))
    (extras.hooks, extras.holders.lazies, extras.holders.mayNeedLess) = (HookLedger(), [], false)
    guard let claimed = extras.holders.claimed(in: scope) else { return taken }
    if !claimed.contains(where: \.value.isInCell) { taken.cells = extras.holders.cells.take() }
    guard !extras.holders.claims.isEmpty else { return taken }
    // Those with claims go on reading the storage, so the rest is moved out of it.
    for service in scope.scopePlan.object.stored where !claimed.contains(service) {
      guard let place = scope.place(of: service), place.isFilled else { continue }
      taken.values.append(Box(copying: place.slot.loan, isConfined: service.value.isConfined))
      place.word.store(0)
      place.slot.destroy()
    }
    return taken
  }
}
