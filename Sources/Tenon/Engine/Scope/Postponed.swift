/// The hooks of a scope that have to wait for an `.afterCommit`, here or in a scope inside it.
struct Postponed: Sendable {
  struct Step: Sendable {
    let entry: HookLedger.Entry
    /// Nil to end the service's `.onRun` work.
    let hook: Hook?
  }

  let scope: ScopeInstance
  var inner: [Postponed]
  var steps: [Step] = []
  /// The services that the `.afterCommit` hooks may use.
  var needed: Set<ServiceRef> = Set()

  var isEmpty: Bool { inner.isEmpty && steps.isEmpty }
}
