/// Work that others can wait for: a thread's builds, an async build, a `withScope` body, an `.onRun` or a close.
final class Activity: Sendable {
  private struct State {
    /// The starter's wait is often the only one, so it is kept apart from the list.
    var starter: Wait?
    var waits: [Wait] = []
    var isFinished: Bool = false
    var task: Task<Void, Never>? = nil
    var isCancelled: Bool = false
    var lentPriority: Priority? = nil
  }

  /// The thread, if this stands for the synchronous builds of one.
  let thread: SystemThread?
  private let state: Locked<State>

  /// Nothing can be waiting for a new activity but its starter, so that wait closes no loop and needs no check.
  init(awaitedBy starter: Wait? = nil, thread: SystemThread? = nil) {
    self.thread = thread
    state = Locked(State(starter: starter))
  }

  var isFinished: Bool { state.withLock { $0.isFinished } }

  /// False once its starter has stopped waiting for it.
  var isAwaitedByStarter: Bool { state.withLock { $0.starter }?.isCurrent == true }

  var waits: [Wait] { state.withLock { state in state.starter.map { [$0] + state.waits } ?? state.waits } }

  /// Runs the work in a task of its own.
  @discardableResult func run(_ start: TaskStart, _ work: sending @escaping @isolated(any) () async -> Void)
    -> Task<Void, Never>
  {
    let task: Task<Void, Never> = start.run(work)
    let (isCancelled, priority): (Bool, Priority?) = state.withLock { state in
      guard !state.isFinished else { return (false, nil) }
      state.task = task
      return (state.isCancelled, state.lentPriority)
    }
    if isCancelled { task.cancel() }
    priority?.raise(task)
    return task
  }

  func cancel() {
    state.withLock { state -> Task<Void, Never>? in
      state.isCancelled = true
      return state.task
    }?.cancel()
  }

  /// Work that its starter runs itself has no task, and passes the priority on to that starter.
  func lend(_ priority: Priority) {
    let (task, host): (Task<Void, Never>?, Activity?) = state.withLock { state in
      guard state.lentPriority.map({ $0 < priority }) ?? true else { return (nil, nil) }
      state.lentPriority = priority
      return (state.task, state.starter?.inbox == nil ? state.starter?.waiter : nil)
    }
    if let task { priority.raise(task) } else { host?.lend(priority) }
  }

  func finish() {
    var starter: Wait? = nil
    let waits: [Wait]? = state.withLock { state in
      state.isFinished = true
      state.task = nil
      swap(&state.starter, &starter)
      guard !state.waits.isEmpty else { return nil }
      defer { state.waits = [] }
      return state.waits
    }
    starter?.tellFinished()
    if let waits { for wait in waits { wait.tellFinished() } }
  }

  /// Returns false if it has finished. Once it is running, only `WaitGraph` may call this.
  func add(_ wait: Wait) -> Bool {
    state.withLock { state in
      guard !state.isFinished else { return false }
      // Waits that were given up are swept out whenever the list would grow.
      if state.waits.count == state.waits.capacity {
        state.waits.removeAll { $0.inbox?.isAbandoned == true }
        state.waits.reserveCapacity(state.waits.count * 2)
      }
      state.waits.append(wait)
      return true
    }
  }

  func removeWaits(for flag: AtomicWord) -> [Wait] {
    state.withLock { state in
      defer { state.waits.removeAll { $0.flag == flag } }
      return state.waits.filter { $0.flag == flag }
    }
  }
}
