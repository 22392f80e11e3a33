import TenonGraph

/// Work that others can wait for: a thread's builds, an async build, a `withScope` body, a hook or a close.
final class Activity: Sendable {
  /// How it ended. A build's value is given only where its home cannot keep it.
  typealias Ending = Result<Box?, any Error>

  /// What a task is launched to do. In an optional, a bare function would be wrapped in two more.
  struct Job: Sendable {
    let run: @concurrent @Sendable () async throws -> Box?
  }

  private struct State {
    var waits: [Wait] = []
    /// The wait of whoever runs it as part of their own work, or is launching it. That closes no loop, since nothing
    /// waits for a new activity.
    var host: Wait?
    /// Kept for the one who is launching it, if it ends before they have begun to wait.
    var ending: Ending? = nil
    var context: (any AnyObject & Sendable)? = nil
    var job: Job? = nil
    /// The task that is running it, and the task that was made for it, which may not have begun.
    var task: TaskHandle?
    var launched: Task<Void, Never>? = nil
    /// How many threads are cancelling the task or raising its priority, and who is waiting for them to be done.
    var taskUserCount: Int = 0
    var leavers: [Inbox]? = nil
    var isFinished: Bool = false
    var isCancelled: Bool = false
    /// Its raw value. The size of a `TaskPriority` is known only at run time, which would slow all this state.
    var lentPriority: UInt8 = 0
  }

  /// The thread, if this stands for the synchronous builds of one.
  let thread: SystemThread?
  /// The service that it builds, for the message about a loop.
  let subject: Node?
  private let state: Locked<State>

  /// `task` runs it already, as part of what the caller of `host` is doing.
  @inline(never) init(
    thread: SystemThread? = nil, building subject: Node? = nil, in task: TaskHandle? = nil,
    for host: Wait? = nil
  ) {
    (self.thread, self.subject) = (thread, subject)
    state = Locked(State(host: host, task: task))
  }

  var isFinished: Bool { state.withLock { $0.isFinished } }

  var isCancelled: Bool { state.withLock { $0.isCancelled } }

  /// Its task, if that is the calling one.
  var callingTask: TaskHandle? { state.withLock { $0.task?.isCurrent == true ? $0.task : nil } }

  /// What a higher layer knows about it. That is let go of when it finishes.
  var context: (any AnyObject & Sendable)? {
    get { state.withLock { $0.context } }
    set { state.withLock { $0.context = newValue } }
  }

  /// The waits that have not been given up.
  var waits: [Wait] {
    let (waits, host): ([Wait], Wait?) = state.withLock { ($0.waits, $0.host) }
    return waits.filter(\.isCurrent) + (host.map { [$0.leading(to: subject)] } ?? [])
  }

  /// Runs the job in a task of its own. Whatever the job holds is let go of before anyone hears that it has ended.
  @inline(__always) func launch(
    _ start: TaskStart, isDetached: Bool = false, by launcher: Wait? = nil, _ job: consuming Job,
    then tidy: @escaping @Sendable () -> Void = {}
  ) {
    var job: Job? = consume job
    state.withLock { swap(&$0.job, &job) }
    launch(by: launcher) {
      start.run(isDetached: isDetached) {
        let ending: Ending
        do { ending = .success(try await self.begin()?.run()) } catch { ending = .failure(error) }
        tidy()
        self.finish(with: consume ending)
      }
    }
  }

  /// Has it run by a new task, which must call `begin` first and `finish` last.
  ///
  /// A `launcher` has to go on to `takeEnding` and `add`, as `Wait.untilLaunched` does.
  @inline(never) func launch(by launcher: Wait?, _ makeTask: () -> Task<Void, Never>) {
    state.withLock { $0.host = launcher }
    let task: Task<Void, Never> = makeTask()
    let priority: UInt8 = state.withLock { state in
      if !state.isFinished { state.launched = task }
      return state.isFinished ? 0 : state.lentPriority
    }
    if priority > 0 { task.raise(to: TaskPriority(rawValue: priority)) }
  }

  /// Says that the calling task, which was made for it, is running it. Returns its job, if it has one.
  @inline(never) @discardableResult func begin() -> Job? {
    let task: TaskHandle? = .calling
    let (job, isCancelled): (Job?, Bool) = state.withLock { state in
      state.task = task
      return (state.job.take(), state.isCancelled)
    }
    if isCancelled { task?.cancel() }
    return job
  }

  /// Says which task is running it from now on, if any. Returns false if it has been cancelled.
  @discardableResult func move(to task: TaskHandle?) -> Bool {
    leavingTask { state in
      state.task = task
      return !state.isCancelled
    }
  }

  func cancel() {
    useTask { state in
      defer { state.isCancelled = true }
      return !state.isCancelled
    } for: {
      $0.cancel()
    }
  }

  func lend(_ priority: TaskPriority) {
    var launched: Task<Void, Never>? = nil
    useTask { state in
      guard state.lentPriority < priority.rawValue else { return false }
      (state.lentPriority, launched) = (priority.rawValue, state.launched)
      return launched == nil
    } for: {
      $0.raise(to: priority)
    }
    launched?.raise(to: priority)
  }

  @inline(never) func finish(with ending: consuming Ending = .success(nil)) {
    var waits: [Wait] = []
    _ = state.withLock { $0.context.take() }
    _ = leavingTask { state -> Wait? in
      (state.isFinished, state.task, state.launched) = (true, nil, nil)
      if state.host?.isLauncher == true { state.ending = copy ending }
      swap(&state.waits, &waits)
      return state.host.take()
    }
    if !waits.isEmpty { Inbox.post(.finished(consume ending), to: waits.compactMap(\.inbox)) }
  }

  /// For whoever has launched it; nil if it has not finished.
  func takeEnding() -> Ending? { state.withLock { $0.ending.take() } }

  /// Returns how it has ended, if it has. Only `WaitGraph` may call this.
  func add(_ wait: Wait) -> Ending? {
    state.withLock { state in
      guard !state.isFinished else { return (wait.isLauncher ? state.ending.take() : nil) ?? .success(nil) }
      if wait.isLauncher { state.host = nil }
      // Waits that were given up are swept out whenever the list would grow.
      if !state.waits.isEmpty && state.waits.count == state.waits.capacity {
        state.waits.removeAll { !$0.isCurrent }
        state.waits.reserveCapacity(state.waits.count * 2)
      }
      state.waits.append(wait)
      return nil
    }
  }

  func removeWaits(for flag: AtomicWord) -> [Wait] {
    state.withLock { state in
      defer { state.waits.removeAll { $0.flag == flag } }
      return state.waits.filter { $0.flag == flag }
    }
  }

  /// The use runs the user's handlers, so it is outside the lock.
  private func useTask(if isWanted: (inout State) -> Bool, for use: (TaskHandle) -> Void) {
    var task: TaskHandle? = state.withLock { state in
      guard isWanted(&state), state.task != nil else { return nil }
      state.taskUserCount += 1
      return state.task
    }
    guard task.take().map(use) != nil else { return }
    let leavers: [Inbox]? = state.withLock { state in
      state.taskUserCount -= 1
      return state.taskUserCount == 0 ? state.leavers.take() : nil
    }
    if let leavers { Inbox.post(.finished(.success(nil)), to: leavers) }
  }

  /// A task may be freed as soon as it has left, so it first waits for any thread that is still using it.
  @inline(__always) private func leavingTask<Result>(_ change: (inout State) -> Result) -> Result {
    var inbox: Inbox? = nil
    defer { inbox?.block() }
    return state.withLock { state in
      if state.taskUserCount > 0 { inbox = Inbox() }
      if let inbox { state.leavers = (state.leavers ?? []) + [inbox] }
      return change(&state)
    }
  }
}
