/// The one close of a scope, which every caller of `close()` waits for.
final class Closing: Sendable {
  /// What a close hook is told, if not nil.
  struct Outcome: Sendable {
    let error: any Error
    /// Nobody asked for it, and it is thrown to nobody: the scope's container was dropped unclosed.
    var isUnannounced: Bool = false
  }

  /// Who began the close of this scope, or of the one around it that led here.
  struct Initiator: Sendable {
    /// The level of the scope that they closed.
    let level: Int
    /// They opened that scope too, and throw whatever goes wrong to their own caller.
    var isOpener: Bool = false
    /// The `withScope` bodies that they were running in.
    var bodies: [Activity] = []
  }

  enum Cause: Sendable {
    /// A call on the scope itself, with the error that it gave.
    case call((any Error)?)
    case failedRun
    /// Its parent, whose hooks get this.
    case parent(Outcome?)
  }

  struct Progress {
    /// The service whose hook is running.
    var current: ServiceRef? = nil
    /// A hook here or below was given an error.
    var didRollBack: Bool = false
    /// A caller has been told how it ended.
    var isReported: Bool = false
  }

  let cause: Cause
  let initiator: Initiator
  let activity: Activity
  let progress: Locked<Progress> = Locked(Progress())

  init(_ cause: Cause, by initiator: Initiator, awaitedBy starter: Wait?) {
    self.cause = cause
    self.initiator = initiator
    activity = Activity(awaitedBy: starter)
  }
}
