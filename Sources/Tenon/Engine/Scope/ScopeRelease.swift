/// The one path by which a scope lets go of its values and leaves its parent, whether it was closed or dropped.
///
/// Nobody is using the scope, and its lifecycle says so.
struct ScopeRelease: Sendable {
  let scope: ScopeInstance
  let hasWork: Bool
  let letsGoOfParent: Bool

  /// A value that is confined to the main actor must run its `deinit` there.
  @inline(__always) func begin() {
    guard scope.scopePlan.object.hasConfinedValues, holdsConfinedValue, !MainQueue.isCurrent else {
      return run()
    }
    MainQueue.runLater { run() }
  }

  private var holdsConfinedValue: Bool {
    scope.scopePlan.object.stored.contains { $0.value.isConfined && scope.isBuilt($0) }
  }

  private func run() {
    if hasWork { releaseWork() }
    // Dependants go first, so that each release frees one object and a long chain does not recurse.
    let stored: Buffer<ServiceRef> = scope.scopePlan.object.stored
    for position in stored.indices.reversed() {
      if let place = scope.place(of: stored[position]), place.isFilled { place.slot.destroy() }
    }
    scope.ownedPlan?.releaseCode()
    if let parent = scope.parentRef, ChildScopes.hasListed(scope) { leave(parent.object) }
    if hasWork { scope.send(.released) }
  }

  @inline(never) private func releaseWork() {
    guard let (hooks, cells, lazies, watchers) = scope.state.withLock({ $0.work.takeAll() }) else { return }
    for watcher in watchers { watcher() }
    // A closed scope has awaited these already, and a dropped one cannot.
    for run in hooks.runs { run.activity.cancel() }
    for cell in lazies.cells { cell.empty() }
    withExtendedLifetime(cells) {}
  }

  private func leave(_ parent: ScopeInstance) {
    parent.state.withLock { state in
      state.children.remove(scope)
      return Transition(.childEnded(letsGo: letsGoOfParent), in: &state, users: parent.users)
    }?.perform(on: parent)
  }
}
