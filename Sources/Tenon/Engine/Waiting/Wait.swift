import TenonGraph

/// The services that a waiter is building or has asked for, outermost first, and last the one that it waits for.
typealias Trail = [Node]

/// The work that a wait holds up.
struct Caller: Sendable {
  let activity: Activity
  /// False if the waiter is another task, which that work has started. Swift does not say whether the work awaits it.
  var isSure: Bool = true
}

/// One wait for an `Activity`: an edge of the wait graph.
struct Wait: Sendable {
  enum Kind: Sendable {
    /// A request for a service, which gets `cycle` if it closes a loop.
    case request
    /// A call of `close()` or of a slot, which is the first to give way in a loop.
    case call
    /// One that cannot be given up, such as a close's wait for a build.
    case firm
  }

  /// What the cancellation of the waiting task does.
  enum Cancellation: Sendable { case isIgnored, endsTheWait, isPassedOn }

  let kind: Kind
  /// Nil if the waiter is nothing that Tenon could be waiting for.
  let caller: Caller?
  /// Nil if the waiter runs the activity itself, and so cannot give way.
  var inbox: Inbox? = nil
  var trail: Trail = []
  /// If it waits for a thread, the flag that the thread holds.
  var flag: AtomicWord? = nil
  var cancellation: Cancellation = .isIgnored
  /// The waiter has launched the activity, and so is sure to hear how it ends.
  var isLauncher: Bool = false
  /// For a close: the waiter will throw its errors.
  var takesErrors: Bool = false
  /// For a close: the waiter has set no limit, so it gives up when work ignores its cancellation.
  var hasDefaultLimit: Bool = false

  var isCurrent: Bool { inbox?.isWaiting ?? true }

  func leading(to service: Node?) -> Wait {
    var wait: Wait = self
    if let service { wait.trail.append(service) }
    return wait
  }

  /// Suspends until all the targets have finished, and lends them the task's priority. There is at least one.
  @inline(never) nonisolated(nonsending) func until(_ targets: [Activity], within limit: Duration? = nil)
    async
    -> Inbox.News
  {
    await add(for: targets).news(of: targets, within: limit, cancellation: cancellation)
  }

  /// Has `launch` start the target on behalf of this wait. A target that ends without suspending costs no waiting.
  @inline(__always) nonisolated(nonsending) func untilLaunched(
    _ target: Activity, within limit: Duration? = nil, _ launch: (Wait) -> Void
  ) async -> Inbox.News {
    var wait: Wait = self
    wait.isLauncher = true
    launch(wait)
    if let ending = target.takeEnding() { return .finished(ending) }
    return await wait.until([target], within: limit)
  }

  @inline(never) private func add(for targets: [Activity]) -> Inbox {
    var wait: Wait = self
    let inbox: Inbox = Inbox(expecting: targets.count)
    wait.inbox = inbox
    for target in targets { WaitGraph.add(wait, for: target) }
    return inbox
  }
}

extension Inbox {
  /// The one place where a task waits. Its timer only posts, so no code of the user's can hold up a deadline.
  nonisolated(nonsending) func news(
    of targets: [Activity], within limit: Duration?, cancellation: Wait.Cancellation
  )
    async -> News
  {
    guard isWaiting else { return take() }
    let alarm: Alarm? = limit.map { Alarm(after: $0) { self.post(.deadlinePassed) } }
    defer { alarm?.cancel() }
    for target in targets { target.lend(Task.currentPriority) }
    await watchingTask {
      await suspend()
    } onCancel: {
      switch cancellation {
      case .isIgnored: break
      case .endsTheWait: post(.cancelled)
      case .isPassedOn: for target in targets { target.cancel() }
      }
    } onEscalation: {
      for target in targets { target.lend($0) }
    }
    stayOnActor()
    return take()
  }
}
