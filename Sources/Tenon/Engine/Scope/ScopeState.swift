/// All that changes in one open scope. It has no lock and runs nothing: `ScopeInstance` does both.
struct ScopeState {
  enum Stage: Comparable {
    case open
    /// It builds nothing new, and still serves what exists.
    case sealed
    /// Its hooks have run. It keeps only what unread properties have claimed.
    case ended
    case released
  }

  /// What the many scopes that only hold synchronous values do without.
  final class Extras {
    var hooks: HookLedger = HookLedger()
    var holders: Holders = Holders()
    var outcome: Outcome = Outcome()
    var jobs: [UInt: Job] = [:]
    /// Nil once it has ended.
    var body: Job? = nil
    /// A close must not cancel the body, which has asked for that close or is part of a close hook.
    var isBodySpared: Bool = false
    /// Its values that are not `Sendable` belong to the body's task.
    var isConfinedToBody: Bool = false
    var closing: Closing? = nil
    /// The innermost close, of this scope or one around it, that is waiting for its work.
    var drain: Closing? = nil
    /// The grace of the `run` that is looking after it.
    var grace: Duration? = nil
    /// Finished at the next change, for those who wait for one.
    var change: Activity? = nil
    /// Called once, when it begins to close.
    var watchers: [@Sendable () -> Void] = []
    /// What is left of the closes of inner scopes whose `.afterCommit` hooks wait for this one's outcome.
    var postponed: [Postponed] = []
  }

  var stage: Stage = .open
  /// The container that it was opened with has gone.
  var isDropped: Bool = false
  /// Only `close(after: nil)` can make it commit.
  var needsOwner: Bool
  /// Reads that began after it was sealed.
  var lateReadCount: Int = 0
  /// It has begun to leave its parent, and it has done so.
  var (isLeaving, hasLeft): (Bool, Bool) = (false, false)
  /// Keeps the parent from counting as dropped.
  var parentKeeper: Keeper?
  var children: ChildScopes = ChildScopes()
  private(set) var storedExtras: Extras? = nil

  @inline(__always) init(needsOwner: Bool, parentKeeper: Keeper?) {
    (self.needsOwner, self.parentKeeper) = (needsOwner, parentKeeper)
  }

  var extras: Extras {
    mutating get {
      let extras: Extras = storedExtras ?? Extras()
      storedExtras = extras
      return extras
    }
  }

  /// Nobody has begun to close it, and closing it would do nothing but release its values.
  @inline(__always) var isIdle: Bool {
    guard stage == .open, children.isEmpty else { return false }
    guard let extras = storedExtras else { return true }
    return extras.closing == nil && extras.jobs.isEmpty && extras.hooks.entries.isEmpty
  }

  /// What a close around it has to wait for.
  mutating func awaitedJob() -> Job? {
    guard let extras = storedExtras else { return nil }
    if let body = extras.body { return body }
    if let closing = extras.closing {
      return closing.activity.isFinished ? nil : Job(kind: .close, activity: closing.activity)
    }
    if isDropped { return extras.jobs.values.first { $0.kind == .sweep } }
    let isOwed: Bool = needsOwner && extras.outcome.isDue && extras.outcome.told == nil
    return isOwed ? Job(kind: .owner, activity: nextChange()) : nil
  }

  mutating func nextChange() -> Activity {
    let change: Activity = extras.change ?? Activity()
    extras.change = change
    return change
  }
}
