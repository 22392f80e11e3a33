/// An asynchronous build that its scope lists, so that other callers can join it and a close can wait for it.
struct ListedBuild: Sendable {
  enum Listing {
    /// The caller has to run the candidate, and to `finish` it.
    case new(ListedBuild)
    /// Another build has the same key. The caller has been counted as one of its callers.
    case running(BuildTask)
  }

  let task: BuildTask
  private let key: UInt
  private let scope: ScopeInstance
  private let pass: UseCounter.Pass

  static func list(
    _ candidate: BuildTask, key: UInt, cell: (any Emptiable)?, in scope: ScopeInstance, at site: CallSite
  ) throws
    -> Listing
  {
    let listing: Listing? = scope.state.withLock { state in
      guard state.lifecycle.phase == .open else { return nil }
      let work: ScopeWork = state.work
      let task: BuildTask = work.builds.joinOrAdd(RunningBuilds.Entry(build: candidate, cell: cell), key: key)
      guard task === candidate else { return .running(task) }
      work.hooks.dates.beginOverlap(in: scope.storage)
      // The counter is shut under this lock, so it is open.
      return .new(ListedBuild(task: task, key: key, scope: scope, pass: scope.users.take(stripe: 0).pass))
    }
    guard let listing else { throw scope.errors(at: site).closed() }
    return listing
  }

  /// Takes the build off the list, and gives its result to its callers.
  ///
  /// They get `closed` in place of the cancellation that a closing scope has caused.
  func finish(with result: consuming Result<Box?, any Error>, at site: CallSite) {
    _ = scope.state.withLock { state -> RunningBuilds.Entry? in
      let work: ScopeWork = state.work
      work.hooks.dates.endOverlap(in: scope.storage)
      return work.builds.remove(key: key)
    }
    if case .failure(is CancellationError) = result, scope.isSealed {
      result = .failure(scope.errors(at: site).closed())
    }
    Ref(scope).giveBack(pass)
    task.finish(with: result)
  }
}
