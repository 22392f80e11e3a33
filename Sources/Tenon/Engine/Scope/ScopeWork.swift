/// Everything that a scope has to see to beside its storage and its children. The scope's lock guards it.
final class ScopeWork {
  var builds: RunningBuilds = RunningBuilds()
  var hooks: HookLedger = HookLedger()
  /// The values of its weak services, and of those with `.per`.
  var cells: CellTable? = nil
  /// The cells of `Lazy` values that a kept service holds. Their values may refer back to that service.
  var lazies: WeakList = WeakList()
  var body: ScopeBody? = nil
  /// Closes of scopes further out that have run, or are running, its stop hooks.
  var stoppers: [Activity] = []
  var closing: Closing? = nil
  /// What has failed in it, and in the scopes that it closed, first failure first.
  var failures: [HookFailure] = []
  /// Finished when something that the close may be waiting for has happened.
  var progress: Activity? = nil
  /// The grace of the `run` that is looking after it.
  var grace: Duration? = nil
  /// Called once, when it begins to close or is dropped.
  var watchers: [@Sendable () -> Void] = []

  init(body: ScopeBody? = nil) { self.body = body }

  /// Gives up the user's values, for the caller to release outside the lock.
  func takeAll() -> (HookLedger, CellTable?, WeakList, [@Sendable () -> Void])? {
    if hooks.entries.isEmpty && cells == nil && lazies.isEmpty && watchers.isEmpty { return nil }
    defer { (hooks, cells, lazies, watchers) = (HookLedger(), nil, WeakList(), []) }
    return (hooks, cells, lazies, watchers)
  }
}

/// The body of a `withScope` or a `withConfinedScope`.
struct ScopeBody {
  /// Finished when the body has returned or thrown, and its scope has begun to close.
  let activity: Activity
  /// Nil once the body has ended.
  var task: CallersTask? = CallersTask()
  /// Only the body's own task may close the scope.
  let ownsScope: Bool
  var error: (any Error)? = nil
  /// Someone else began to close the scope while it ran.
  var isCutShort: Bool = false
  /// A hook in or below its scope was told to roll back, or failed, and the body was not the one to know.
  var hasLostWrite: Bool = false

  var isRunning: Bool { task != nil }
}
