/// One task's waits for any number of activities. It lends them its priority.
struct Waiter {
  /// The activity that the task is working for.
  private let activity: Activity?
  private let inbox: Inbox = Inbox()
  private let alarm: Alarm?
  private var targets: [Activity] = []
  /// All targets have at least this priority, if it is known.
  private var lentPriority: Priority? = nil

  /// Call `end()` when the task stops waiting.
  init(for activity: Activity?, within limit: Duration? = nil) {
    self.activity = activity
    alarm = limit.map { [inbox] in Alarm(after: $0) { inbox.post(.deadlinePassed) } }
  }

  /// The wait to give to an activity that this task is about to start. Pass the activity to `started` afterwards.
  func wait(_ kind: Wait.Kind, tag: Int = 0, trail: Trail = Trail()) -> Wait {
    Wait(kind: kind, waiter: activity, inbox: inbox, tag: tag, trail: trail)
  }

  mutating func started(_ target: Activity) {
    let inherited: Priority? = .inherited
    if targets.isEmpty || lentPriority != nil { lentPriority = inherited }
    targets.append(target)
  }

  /// Begins to wait for an activity that has yet to run, and so cannot be waiting for anything.
  mutating func start(_ target: Activity, _ wait: Wait) {
    _ = target.add(wait)
    started(target)
  }

  /// Begins to wait for an activity that is running already.
  mutating func join(_ target: Activity, _ wait: Wait) -> WaitGraph.Outcome {
    targets.append(target)
    lentPriority = nil
    return WaitGraph.add(wait, for: target)
  }

  nonisolated(nonsending) mutating func next(isCancellable: Bool) async -> Inbox.News {
    if let news = inbox.nextIfAny() { return news }
    let (inbox, targets): (Inbox, [Activity]) = (inbox, targets)
    let priority: Priority = .current
    if lentPriority.map({ $0 < priority }) ?? true {
      for target in targets { target.lend(priority) }
      lentPriority = priority
    }
    defer { stayOnActor() }
    return await noticingEscalation {
      guard isCancellable else { return await inbox.next() }
      return await noticingCancellation({ await inbox.next() }, handler: { inbox.post(.cancelled) })
    } handler: {
      for target in targets { target.lend($0) }
    }
  }

  func end() {
    alarm?.cancel()
    inbox.abandon()
  }

  /// Waits for one activity, even if the task is cancelled.
  @inline(never) nonisolated(nonsending) static func waitFirmly(for target: Activity, as activity: Activity?)
    async
  {
    var waiter: Waiter = Waiter(for: activity)
    defer { waiter.end() }
    if case .waiting = waiter.join(target, waiter.wait(.firm)) { _ = await waiter.next(isCancellable: false) }
  }
}
