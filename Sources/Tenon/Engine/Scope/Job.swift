/// Work in a scope that a close has to wait for.
struct Job: Sendable {
  enum Kind: Sendable {
    case build
    case run
    case stopHook
    /// The background close of a scope that was dropped.
    case sweep
    case body
    /// A close of the scope that is under way.
    case close
    /// The work of whoever opened the scope by hand, and has yet to commit it.
    case owner
  }

  let kind: Kind
  let activity: Activity
  /// For a body, the service whose `.onRun` or `.onStop` opened its scope.
  var service: ServiceRef? = nil
  /// The cell whose address the job is listed under. Holding it keeps another cell from getting that address.
  var cell: (any Emptiable)? = nil

  /// What a job that nobody can join is listed under.
  var key: UInt { Ref(activity).bits }
}
