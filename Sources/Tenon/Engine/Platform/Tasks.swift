/// Where a new task of Tenon's begins. Each inherits the caller's task-locals and priority, and not its actor.
enum TaskStart: Sendable {
  /// On the caller's thread, until it first suspends. That saves waking another thread.
  case inPlace
  case onPool
  case onSpareThreads(SpareThreads)

  /// The cheapest start for a caller. One on an actor must not lend its thread to nonisolated work.
  ///
  /// It is never inlined, since Swift 6.2's optimiser fails on `#isolation` in a larger function.
  @inline(never) nonisolated(nonsending) static func cheapest() async -> TaskStart {
    let isolation: (any Actor)? = #isolation
    return isolation == nil && !MainQueue.isCurrent ? .inPlace : .onPool
  }

  /// Systems that are too old for a way of starting use the pool.
  @inline(never) func run(_ work: sending @escaping @isolated(any) () async -> Void) -> Task<Void, Never> {
    switch self {
    case .inPlace:
      if #available(macOS 26, iOS 26, tvOS 26, watchOS 26, visionOS 26, *) {
        return Task.immediate(operation: work)
      }
    case .onSpareThreads(let threads):
      if #available(macOS 15, iOS 18, tvOS 18, watchOS 11, visionOS 2, *) {
        return Task(executorPreference: threads, operation: work)
      }
    case .onPool: break
    }
    return Task(operation: work)
  }
}

/// The task that made it. It must be let go of before that task ends.
///
/// A class, since the size of the task's handle is known only at run time.
final class CallersTask: @unchecked Sendable {
  private let task: UnsafeCurrentTask? = withUnsafeCurrentTask { $0 }

  var isCurrent: Bool { withUnsafeCurrentTask { $0 == task } }

  func cancel() { task?.cancel() }
}

/// A task's priority, in a form whose size the compiler knows.
struct Priority: Comparable, Sendable {
  private let rank: UInt8

  init(_ priority: TaskPriority) { rank = priority.rawValue }

  static var current: Priority { @inline(never) get { Priority(Task.currentPriority) } }

  /// What a task that the caller starts begins with.
  static var inherited: Priority? { @inline(never) get { Task.basePriority.map(Priority.init) } }

  static func < (left: Priority, right: Priority) -> Bool { left.rank < right.rank }

  /// Awaiting a task is the one way to raise its priority that every system's scheduler knows.
  @inline(never) func raise(_ task: Task<Void, Never>) {
    let priority: TaskPriority = TaskPriority(rawValue: rank)
    if #available(macOS 26, iOS 26, tvOS 26, watchOS 26, visionOS 26, *) {
      task.escalatePriority(to: priority)
    } else {
      Task.detached(priority: priority) { await task.value }
    }
  }
}

/// Resumes a suspended task. Call it once.
struct Resumption<Value: Sendable>: Sendable {
  private let continuation: UnsafeContinuation<Value, Never>

  /// Suspends the caller, until whoever is given the resumption uses it.
  @inline(__always) nonisolated(nonsending) static func suspend(_ keep: (Resumption) -> Void) async -> Value {
    defer { stayOnActor() }
    return await withUnsafeContinuation { keep(Resumption(continuation: $0)) }
  }

  func resume(with value: Value) { continuation.resume(returning: value) }
}

/// Runs `operation` on the caller's actor, and tells the handler if the task is cancelled.
func noticingCancellation<Result>(
  isolation: isolated (any Actor)? = #isolation, _ operation: nonisolated(nonsending) () async -> Result,
  handler: @Sendable () -> Void
) async -> Result {
  await withTaskCancellationHandler(
    operation: {
      // A closure stays on the actor only if it captures `isolation`.
      _ = isolation
      return await operation()
    }, onCancel: handler)
}

/// Runs `operation` on the caller's actor, and tells the handler if the task's priority rises, where the system can.
@inline(__always) nonisolated(nonsending) func noticingEscalation<Result>(
  _ operation: nonisolated(nonsending) () async -> Result, handler: @Sendable (Priority) -> Void
) async -> Result {
  // Swift 6.3 imports this call's two run-time functions strongly, so an older system would refuse to load the app.
  #if canImport(Darwin) && compiler(>=6.3) && compiler(<6.4)
    return await operation()
  #else
    guard #available(macOS 26, iOS 26, tvOS 26, watchOS 26, visionOS 26, *) else { return await operation() }
    return await withTaskPriorityEscalationHandler(operation: operation) { handler(Priority($1)) }
  #endif
}
