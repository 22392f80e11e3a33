/// The one close of a scope: what it was asked for, how far it has come, and who is to hear how it ended.
final class Closing: Sendable {
  /// Someone who is waiting for it.
  struct Listener {
    let inbox: Inbox
    /// It set no limit of its own, so it gives up when work ignores its cancellation.
    let hasDefaultLimit: Bool
    /// It has no error of its own, so it will throw those of the close.
    let takesErrors: Bool
  }

  /// What has gone wrong.
  struct Report: Sendable {
    var failures: [HookFailure] = []
    /// Names the work that the end of the grace cut short.
    var timeout: WiringError? = nil

    var runFailure: HookFailure? { failures.first(where: \.isOfRun) }
  }

  /// Says whether a new scope may be opened by work that the close is not waiting for, such as a service's `.onRun`.
  typealias Admission = @Sendable (_ scope: ScopeInstance, _ opener: ServiceRef?) -> Bool

  private struct State {
    var report: Report = Report()
    var isReportTaken: Bool = false
    var listeners: [Listener] = []
    var current: ServiceRef? = nil
    var isPastGrace: Bool = false
    var admission: Admission?
  }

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
  private let state: Locked<State>

  init(of scope: ScopeInstance, grace: Duration?, isRollBack: Bool = false, at site: CallSite) {
    (level, self.grace, self.isRollBack, self.site) = (scope.level, grace, isRollBack, site)
    state = Locked(
      State(admission: scope.family.object.hasStopHooks.isSet ? { @Sendable _, _ in true } : nil))
  }

  var report: Report { state.withLock { $0.report } }

  /// The service whose hook is running.
  var current: ServiceRef? {
    get { state.withLock { $0.current } }
    set { state.withLock { $0.current = newValue } }
  }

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

  var isPastGrace: Bool {
    get { state.withLock { $0.isPastGrace } }
    set { state.withLock { $0.isPastGrace = newValue } }
  }

  /// Whether someone is waiting who will throw its errors.
  var isHeard: Bool { state.withLock { $0.listeners }.contains { $0.takesErrors && $0.inbox.isWaiting } }

  func note(_ change: (inout Report) -> Void) { state.withLock { change(&$0.report) } }

  /// Only the first caller gets it.
  func takeReport() -> Report? {
    state.withLock { state in
      defer { state.isReportTaken = true }
      return state.isReportTaken ? nil : state.report
    }
  }

  func add(_ listener: Listener) { state.withLock { $0.listeners.append(listener) } }

  /// Ends the waits that have no limit of their own.
  func passDefaultLimit() {
    Inbox.post(.deadlinePassed, to: state.withLock { $0.listeners }.filter(\.hasDefaultLimit).map(\.inbox))
  }
}
