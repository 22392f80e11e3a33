/// The `.onRun` work of one value.
struct RunningWork: Sendable {
  /// Taken by the task when it begins, so that the value is let go of before the work counts as ended.
  private final class Job: Sendable {
    let parts: Locked<(hook: Hook, value: Box)?>

    init(hook: Hook, value: Box) { parts = Locked((hook, value)) }
  }

  let service: ServiceRef
  let owner: ScopeInstance

  func begin(_ hook: Hook, with value: Box) {
    guard !owner.isSealed else { return }
    let activity: Activity = Activity()
    let job: Job = Job(hook: hook, value: value)
    owner.state.withLock { $0.work.hooks.noteRun(activity, of: service) }
    activity.run(.onPool) {
      await TaskContext(.run, activity: activity, in: owner).run { await perform(job) }
      activity.finish()
    }
  }

  private func perform(_ job: Job) async {
    guard let (hook, value) = job.parts.exchange(nil) else { return }
    let span: ScopeSpan? = ScopeSpan(in: owner)
    var failure: (any Error)? = nil
    do {
      try await hook.call(value, nil)
    } catch {
      // Being cancelled, or refused a new scope, is how work ends during a shutdown.
      let isEnding: Bool =
        Task.isCancelled || owner.chain.contains { $0.state.withLock { $0.lifecycle.fate != .undecided } }
      if !(isEnding && error.isInterruption) { failure = error }
    }
    span?.end(.run, of: service, in: owner, error: failure)
    guard let failure else { return }
    let record: HookFailure = HookFailure(
      node: service.value.node, names: owner.plan.object.names, error: failure, isOfRun: true)
    owner.state.withLock { $0.work.failures.append(record) }
    owner.family.object.shutDown(owner)
  }
}
