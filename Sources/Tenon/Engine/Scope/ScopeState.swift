/// All that changes in one open scope. It has no lock and runs nothing: `ScopeInstance` does both.
struct ScopeState: ~Copyable {
  enum Stage: Comparable {
    case open
    /// It builds nothing new, and still serves what exists.
    case sealed
    /// Its hooks have run. It keeps only what unread properties have claimed.
    case ended
    case released
  }

  /// What the many scopes that only hold synchronous values do without.
  struct Life: Blank {
    var hooks: HookLedger = HookLedger()
    var outcome: Outcome = Outcome()
    /// The builds, hooks and `.onRun` work that are running.
    var jobs: Roster<Work> = Roster()
    /// Nil once it has ended.
    var body: Work? = nil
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
    var watchers: [@Sendable () -> Void]? = nil
    /// What is left of the closes of inner scopes whose `.afterCommit` hooks wait for this one's outcome.
    var postponed: [Postponed]? = nil
  }

  var stage: Stage = .open
  /// The container that it was opened with has gone.
  var isDropped: Bool = false
  /// Only `close(after: nil)` can make it commit.
  var needsOwner: Bool
  /// It has begun to leave its parent, and it has done so.
  var (isLeaving, hasLeft): (Bool, Bool) = (false, false)
  /// Reads that began after it was sealed.
  var lateReadCount: Int = 0
  /// Keeps the parent from counting as dropped.
  var parentKeeper: Keeper?
  var children: Roster<ScopeInstance> = Roster()
  var openedCount: UInt = 0
  var life: OnDemand<Life> = OnDemand()
  var holders: OnDemand<Holders> = OnDemand()

  @inline(__always) init(needsOwner: Bool, parentKeeper: consuming Keeper?) {
    (self.needsOwner, self.parentKeeper) = (needsOwner, parentKeeper)
  }

  /// Nobody has begun to close it, and closing it would do nothing but release its values.
  @inline(__always) var isIdle: Bool {
    stage == .open && children.isEmpty
      && life.read { $0.closing == nil && $0.jobs.isEmpty && $0.hooks.entries.isEmpty } != false
  }

  var needsDrain: Bool { !children.isEmpty || life.read { $0.body != nil || $0.hooks.hasStoppable } == true }

  /// What a close around it has to wait for.
  mutating func awaitedWork(in scope: ScopeInstance) -> Work? {
    guard life.exists else { return nil }
    if let body = life.value.body { return body }
    if let closing = life.value.closing {
      return closing.activity.isFinished ? nil : Work(.close, in: scope, awaiting: closing.activity)
    }
    if isDropped { return life.value.jobs.all.first { $0.role == .sweep } }
    let isOwed: Bool = needsOwner && life.value.outcome.isDue && life.value.outcome.told == nil
    return isOwed ? Work(.owner, in: scope, awaiting: nextChange()) : nil
  }

  mutating func nextChange() -> Activity {
    let change: Activity = life.value.change ?? Activity()
    life.value.change = change
    return change
  }
}
