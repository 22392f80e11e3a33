/// The one path by which a scope that has ended lets go of its values and leaves its parent.
///
/// It is worked out under the scope's lock, and run outside it, since a `deinit` is the user's code.
struct ScopeRelease: Sendable {
  /// What has been taken out of the scope. It goes at one known moment, however often the release is copied.
  private final class Parcel: Sendable {
    struct Contents {
      var entries: [HookLedger.Entry]
      var values: [Box] = []
      var lazies: [any Emptiable] = []
      var cells: CellTable? = nil
    }

    private let contents: Locked<Contents?>

    init(_ contents: consuming Contents) { self.contents = Locked(contents) }

    func release() {
      guard var taken = contents.exchange(nil) else { return }
      for cell in taken.lazies { cell.empty() }
      while taken.values.popLast() != nil || taken.entries.popLast() != nil {}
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
    guard state.stage == .ended, state.lateReadCount == 0, state.holders.read({ $0.mayNeedLess }) != false
    else { return nil }
    isFinal = state.holders.read { $0.claims.isEmpty } ?? true
    leavesParent = !state.isLeaving
    parentKeeper = state.parentKeeper.take()
    state.isLeaving = true
    if isFinal { state.stage = .released }
    isAwaited = state.life.exists || state.holders.exists
    parcel = isAwaited ? Self.take(from: &state, of: scope) : nil
  }

  /// A value that is confined to the main actor must run its `deinit` there.
  @inline(__always) func begin(in scope: ScopeInstance) {
    if scope.scopePlan.object.hasConfinedValues { beginOnItsActor(in: scope) } else { run(in: scope) }
  }

  @inline(never) private func beginOnItsActor(in scope: ScopeInstance) {
    let isForMainActor: Bool =
      !MainQueue.isCurrent
      && scope.scopePlan.object.stored.contains { $0.value.isConfined && scope.isBuilt($0) }
    if isForMainActor { MainQueue.runLater { run(in: scope) } } else { run(in: scope) }
  }

  private func run(in scope: ScopeInstance) {
    parcel?.release()
    if isFinal {
      // Dependants go first, so that each release frees one object and a long chain does not recurse.
      let stored: Buffer<ServiceRef> = scope.scopePlan.object.stored
      var position: Int = stored.count
      while position > 0 {
        position &-= 1
        if let place = Ref(scope).place(of: stored[position]), place.isFilled { place.slot.destroy() }
      }
      scope.ownedPlan?.releaseCode()
    }
    if leavesParent { withExtendedLifetime(parentKeeper) { scope.leaveParent(isAwaited: isAwaited) } }
  }

  @inline(never) private static func take(from state: inout ScopeState, of scope: ScopeInstance) -> Parcel? {
    var taken: Parcel.Contents = Parcel.Contents(entries: state.life.read { $0.hooks.takeAll() } ?? [])
    guard state.holders.exists else { return taken.entries.isEmpty ? nil : Parcel(taken) }
    taken.lazies = state.holders.value.lazies.compactMap(\.cell)
    state.holders.value.lazies = []
    state.holders.value.mayNeedLess = false
    guard let claimed = state.holders.value.claimed(in: scope) else { return Parcel(taken) }
    if !claimed.contains(where: \.value.isInCell) {
      taken.cells = state.holders.value.cells.take()
      scope.storage.cellsWord.store(0)
    }
    guard !state.holders.value.claims.isEmpty else { return Parcel(taken) }
    // Those with claims go on reading the storage, so the rest is moved out of it.
    for service in scope.scopePlan.object.stored where !claimed.contains(service) {
      guard let place = scope.place(of: service), place.isFilled else { continue }
      taken.values.append(Box(copying: place.slot.loan, isConfined: service.value.isConfined))
      place.word.store(0)
      place.slot.destroy()
    }
    return Parcel(taken)
  }
}
