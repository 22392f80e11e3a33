/// What one event has led to. It is worked out under the scope's lock, and performed outside it.
struct Transition {
  private var actions: ScopeLifecycle.Actions
  /// The scope has more than its storage to see to.
  private let hasWork: Bool

  /// Nil if the lifecycle refuses the event.
  @inline(__always) init?(
    _ event: ScopeLifecycle.Event, in state: inout ScopeInstance.State, users: UseCounter
  ) {
    guard let actions = state.lifecycle.handle(event) else { return nil }
    self.actions = actions
    hasWork = state.storedWork != nil
    if actions.contains(.shutOutUsers), users.shut(), let more = state.lifecycle.handle(.usersLeft) {
      // Each build has a pass, so there is none to cancel.
      self.actions = actions.subtracting(.shutOutUsers).union(more)
    }
    if self.actions.contains(.wakeCloser) && state.storedWork?.progress == nil {
      self.actions.remove(.wakeCloser)
    }
  }

  @inline(__always) func perform(on scope: ScopeInstance) {
    if !actions.isEmpty { performActions(on: scope) }
  }

  private func performActions(on scope: ScopeInstance) {
    if actions.contains(.holdParent) { scope.parent?.send(.held) }
    if actions.contains(.shutOutUsers) && hasWork {
      for build in scope.state.withLock({ $0.work.builds.all }) { build.activity.cancel() }
    }
    if actions.contains(.abandonChildren) {
      for child in scope.state.withLock({ $0.children.newestFirst }) { child.send(.abandoned) }
    }
    if actions.contains(.wakeCloser) { scope.state.withLock { $0.work.progress.take() }?.finish() }
    if actions.contains(.release) {
      ScopeRelease(scope: scope, hasWork: hasWork, letsGoOfParent: actions.contains(.letGoOfParent)).begin()
    } else if actions.contains(.letGoOfParent) {
      scope.parent?.send(.letGo)
    }
  }
}
