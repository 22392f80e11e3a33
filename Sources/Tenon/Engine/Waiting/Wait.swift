import TenonGraph

/// The services that a waiter is building, outermost first, and last the one that it waits for.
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
  /// Nil if the waiter runs the activity itself.
  var inbox: Inbox? = nil
  var trail: Trail = []
  /// If it waits for a thread, the flag that the thread holds.
  var flag: AtomicWord? = nil
  var cancellation: Cancellation = .isIgnored

  var isCurrent: Bool { inbox?.isWaiting ?? true }

  /// Suspends until all the targets have finished, and lends them the task's priority. There is at least one.
  ///
  /// `launch` is for starting a new target, whose result this wait is then sure to get.
  nonisolated(nonsending) func until(
    _ targets: [Activity], within limit: Duration? = nil,
    launch: () -> Void = {}
  ) async -> Inbox.News {
    var wait: Wait = self
    let inbox: Inbox = inbox ?? Inbox(expecting: targets.count)
    wait.inbox = inbox
    for target in targets { WaitGraph.add(wait, for: target) }
    launch()
    return await inbox.news(of: targets, within: limit, cancellation: cancellation)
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
