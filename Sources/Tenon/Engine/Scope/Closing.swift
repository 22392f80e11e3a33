/// The one close of a scope: what it was asked for, and how far it has come.
final class Closing: Sendable {
  /// A close, and whether the caller has begun it and so has to launch it.
  typealias Claim = (closing: Closing, isNew: Bool)

  /// What has gone wrong.
  struct Report: Sendable {
    var failures: [HookFailure] = []
    /// Names the work that the end of the grace cut short.
    var timeout: WiringError? = nil
    /// Nobody was waiting when the close ended, so it has logged all this. Whoever comes later must not log it again.
    var isLogged: Bool = false

    var isEmpty: Bool { failures.isEmpty && timeout == nil }
    var runFailure: HookFailure? { failures.first(where: \.isOfRun) }
  }

  struct Progress {
    var report: Report = Report()
    /// The service whose hook is running.
    var current: ServiceRef? = nil
    var isPastGrace: Bool = false
    /// The report is complete.
    var isOver: Bool = false
    fileprivate var isReportTaken: Bool = false
  }

  /// Says whether a new scope may be opened by work that the close is not waiting for, such as a service's `.onRun`.
  typealias Admission = @Sendable (_ scope: ScopeInstance, _ opener: ServiceRef?) -> Bool

  /// The grace if nobody chooses one, and how long work may ignore its cancellation.
  static var defaultWait: Duration { .seconds(10) }

  let activity: Activity = Activity()
  /// The level of the scope that is being closed.
  let level: Int
  /// Nil if nobody chose one.
  let grace: Duration?
  let site: CallSite
  /// It began with `close(after:)` and an error.
  let isRollBack: Bool
  private let state: Locked<(progress: Progress, admission: Admission?)>

  init(of scope: ScopeInstance, grace: Duration?, isRollBack: Bool = false, at site: CallSite) {
    (level, self.grace, self.isRollBack, self.site) = (scope.level, grace, isRollBack, site)
    state = Locked((Progress(), scope.family.object.hasStopHooks.isSet ? { @Sendable _, _ in true } : nil))
  }

  var progress: Progress { state.withLock { $0.progress } }

  var report: Report { state.withLock { $0.progress.report } }

  /// Nil once the services have been stopped. From then on, only work that the close waits for can open a scope.
  var admission: Admission? {
    get { state.withLock { $0.admission } }
    set {
      _ = state.withLock { state -> Admission? in
        defer { state.admission = newValue }
        return state.admission
      }
    }
  }

  /// Whether someone is waiting who will throw its errors.
  var isHeard: Bool { activity.waits.contains(where: \.takesErrors) }

  func note(_ change: (inout Progress) -> Void) { state.withLock { change(&$0.progress) } }

  /// The report, the first time that this is called when it is complete, has errors, and has nobody to throw them.
  func reportToLog() -> Report? {
    guard state.withLock({ $0.progress.isOver && !$0.progress.report.isEmpty }), !isHeard else { return nil }
    return state.withLock { state in
      defer { state.progress.report.isLogged = true }
      return state.progress.report.isLogged ? nil : state.progress.report
    }
  }

  /// Only the first caller gets it.
  func takeReport() -> Report? {
    state.withLock { state in
      defer { state.progress.isReportTaken = true }
      return state.progress.isReportTaken ? nil : state.progress.report
    }
  }

  /// Ends the waits that have no limit of their own.
  func passDefaultLimit() {
    Inbox.post(.deadlinePassed, to: activity.waits.filter(\.hasDefaultLimit).compactMap(\.inbox))
  }
}
