/// Work that others can wait for: a thread's builds, an async build, a `withScope` body, a hook or a close.
final class Activity: Sendable {
  /// How it ended. A build's value is given only where its home cannot keep it.
  typealias Ending = Result<Box?, any Error>
  typealias Job = @concurrent @Sendable () async throws -> Box?

  private struct State {
    var waits: [Wait] = []
    var job: Job? = nil
    var task: TaskHandle?
    /// How many threads are cancelling the task or raising its priority, and who is waiting for them to be done.
    var taskUserCount: Int = 0
    var leavers: [Inbox] = []
    var isFinished: Bool = false
    var isCancelled: Bool = false
    /// Its raw value. The size of a `TaskPriority` is known only at run time, which would slow all this state.
    var lentPriority: UInt8 = 0
  }

  /// The thread, if this stands for the synchronous builds of one.
  let thread: SystemThread?
  /// The wait of whoever runs it as part of their own work. That closes no loop, since nothing waits for a new activity.
  private let host: Wait?
  private let state: Locked<State>

  init(thread: SystemThread? = nil) {
    self.thread = thread
    host = nil
    state = Locked(State())
  }

  /// Work that a task runs itself, as part of what `caller` is doing.
  init(in task: TaskHandle?, for caller: Caller?, trail: Trail = Trail()) {
    thread = nil
    host = caller.map { Wait(kind: .firm, caller: $0, inbox: nil, trail: trail) }
    state = Locked(State(task: task))
  }

  var isFinished: Bool { state.withLock { $0.isFinished } }

  var isCancelled: Bool { state.withLock { $0.isCancelled } }

  var isInCallingTask: Bool { state.withLock { $0.task?.isCurrent == true } }

  var waits: [Wait] { state.withLock { $0.isFinished ? [] : $0.waits + (host.map { [$0] } ?? []) } }

  /// Runs the job in a task of its own. Whatever the job holds is let go of before anyone hears that it has ended.
  func launch(
    _ start: TaskStart, isDetached: Bool = false, _ job: consuming @escaping Job,
    then tidy: @escaping @Sendable () -> Void = {}
  ) {
    var job: Job? = consume job
    state.withLock { swap(&$0.job, &job) }
    let task: TaskHandle = TaskHandle(
      start.run(isDetached: isDetached) {
        let ending: Ending = await self.runJob()
        tidy()
        self.finish(with: consume ending)
      })
    let (isCancelled, priority): (Bool, UInt8) = state.withLock { state in
      guard !state.isFinished else { return (false, 0) }
      state.task = task
      return (state.isCancelled, state.lentPriority)
    }
    if isCancelled { task.cancel() }
    if priority > 0 { task.raise(to: TaskPriority(rawValue: priority)) }
  }

  /// Says which task is running it from now on, if any. Returns false if it has been cancelled.
  @discardableResult func move(to task: TaskHandle?) -> Bool {
    leavingTask { state in
      state.task = state.isCancelled ? nil : task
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
    useTask { state in
      guard state.lentPriority < priority.rawValue else { return false }
      state.lentPriority = priority.rawValue
      return true
    } for: {
      $0.raise(to: priority)
    }
  }

  func finish(with ending: consuming Ending = .success(nil)) {
    var waits: [Wait] = []
    leavingTask { state in
      (state.isFinished, state.task) = (true, nil)
      swap(&state.waits, &waits)
    }
    Inbox.post(.finished(consume ending), to: waits.compactMap(\.inbox))
  }

  /// Returns false if it has finished. Only `WaitGraph` may call this.
  func add(_ wait: Wait) -> Bool {
    state.withLock { state in
      guard !state.isFinished else { return false }
      // Waits that were given up are swept out whenever the list would grow.
      if state.waits.count == state.waits.capacity {
        state.waits.removeAll { !$0.isCurrent }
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

  /// The use runs the user's handlers, so it is outside the lock.
  private func useTask(if isWanted: (inout State) -> Bool, for use: (TaskHandle) -> Void) {
    var task: TaskHandle? = state.withLock { state in
      guard isWanted(&state), state.task != nil else { return nil }
      state.taskUserCount += 1
      return state.task
    }
    guard task.take().map(use) != nil else { return }
    var leavers: [Inbox] = []
    state.withLock { state in
      state.taskUserCount -= 1
      if state.taskUserCount == 0 { swap(&state.leavers, &leavers) }
    }
    Inbox.post(.finished(.success(nil)), to: leavers)
  }

  /// A borrowed task may be freed as soon as it has left, so it first waits for any thread that is still using it.
  private func leavingTask<Result>(_ change: (inout State) -> Result) -> Result {
    var inbox: Inbox? = nil
    defer { inbox?.block() }
    return state.withLock { state in
      if state.taskUserCount > 0 && state.task?.isBorrowed == true { inbox = Inbox() }
      if let inbox { state.leavers.append(inbox) }
      return change(&state)
    }
  }

  @concurrent private func runJob() async -> Ending {
    do { return .success(try await state.withLock { $0.job.take() }?()) } catch { return .failure(error) }
  }
}
