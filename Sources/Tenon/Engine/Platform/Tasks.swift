/// Where a new task of Tenon's begins. Each inherits the caller's priority, and not its actor.
enum TaskStart: Sendable {
  /// On the caller's thread, until it first suspends. That saves waking another thread.
  case inPlace
  case onPool
  case onSpareThreads(SpareThreads)

  /// The cheapest start for a caller, or else these threads. One on an actor must not lend its thread to nonisolated work.
  ///
  /// It is never inlined, since Swift 6.2's optimiser fails on `#isolation` in a larger function.
  @inline(never) nonisolated(nonsending) static func cheapest(unless threads: SpareThreads?) async
    -> TaskStart
  {
    let isolation: (any Actor)? = #isolation
    return threads.map(onSpareThreads) ?? (isolation == nil && !MainQueue.isCurrent ? .inPlace : .onPool)
  }

  /// The start for work that must not hold up the task that begins it.
  var elsewhere: TaskStart { if case .inPlace = self { .onPool } else { self } }

  /// A detached task has none of the caller's task-locals. Systems that are too old for a way of starting use the pool.
  ///
  /// The work has the very type that a task takes, or it would be wrapped in two more functions.
  @inline(never) func run<Result>(
    isDetached: Bool, _ work: @escaping @isolated(any) @Sendable () async -> Result
  )
    -> Task<Result, Never>
  {
    if case .inPlace = self, #available(macOS 26, iOS 26, tvOS 26, watchOS 26, visionOS 26, *) {
      return isDetached
        ? Task.immediateDetached(priority: Task.currentPriority, operation: work)
        : Task.immediate(operation: work)
    }
    if case .onSpareThreads(let threads) = self,
      #available(macOS 15, iOS 18, tvOS 18, watchOS 11, visionOS 2, *)
    {
      return isDetached
        ? Task.detached(executorPreference: threads, priority: Task.currentPriority, operation: work)
        : Task(executorPreference: threads, operation: work)
    }
    return isDetached ? Task.detached(priority: Task.currentPriority, operation: work) : Task(operation: work)
  }
}

/// A task that is doing some of Tenon's work.
///
/// No reference keeps the task of an `async let` alive, so a handle must be gone before its task ends.
package final class TaskHandle: @unchecked Sendable {
  private let task: UnsafeCurrentTask

  private init(_ task: UnsafeCurrentTask) { self.task = task }

  /// A new handle to the calling task; nil outside any.
  package static var calling: TaskHandle? {
    withUnsafeCurrentTask { if let task = $0 { TaskHandle(task) } else { nil } }
  }

  package var isCurrent: Bool { withUnsafeCurrentTask { if let other = $0 { other == task } else { false } } }

  /// It runs the user's cancellation handlers.
  package func cancel() { task.cancel() }

  func raise(to priority: TaskPriority) {
    if #available(macOS 26, iOS 26, tvOS 26, watchOS 26, visionOS 26, *) {
      task.escalatePriority(to: priority)
    }
  }
}

extension Task<Void, Never> {
  func raise(to priority: TaskPriority) {
    if #available(macOS 26, iOS 26, tvOS 26, watchOS 26, visionOS 26, *) {
      escalatePriority(to: priority)
    } else {
      // Awaiting a task is the one way to raise its priority that older systems know.
      Task.detached(priority: priority) { await value }
    }
  }
}

/// Resumes a suspended task. Call it once.
///
/// A class, since the size of a continuation is known only at run time, which would slow all that holds one in place.
final class Resumption: Sendable {
  /// Thread Sanitizer reports a false race when an unsafe one is resumed before its task has suspended.
  private let continuation: CheckedContinuation<Void, Never>

  private init(continuation: CheckedContinuation<Void, Never>) { self.continuation = continuation }

  /// Suspends the caller, until whoever is given the resumption uses it.
  nonisolated(nonsending) static func suspend(_ keep: (Resumption) -> Void) async {
    defer { stayOnActor() }
    await withCheckedContinuation { keep(Resumption(continuation: $0)) }
  }

  func resume() { continuation.resume() }
}

/// Runs `operation` on the caller's actor, and tells the handlers if the task is cancelled or its priority rises.
func watchingTask(
  isolation: isolated (any Actor)? = #isolation, _ operation: nonisolated(nonsending) () async -> Void,
  onCancel: @Sendable () -> Void, onEscalation: @Sendable (TaskPriority) -> Void
) async {
  await withTaskCancellationHandler(
    operation: {
      // A closure stays on the actor only if it captures `isolation`.
      _ = isolation
      // Swift 6.3 imports this call's two run-time functions strongly, so an older system would refuse to load the app.
      #if !(canImport(Darwin) && compiler(>=6.3) && compiler(<6.4))
        if #available(macOS 26, iOS 26, tvOS 26, watchOS 26, visionOS 26, *) {
          return await withTaskPriorityEscalationHandler(operation: operation) { onEscalation($1) }
        }
      #endif
      await operation()
    }, onCancel: onCancel)
}

/// Runs the body on the caller's actor, in a task that can be cancelled without the caller.
///
/// Nothing need be `Sendable`, since the caller does nothing until the body has ended.
@inline(never) func inChildTask<Result>(
  isolation: isolated (any Actor)? = #isolation, _ body: nonisolated(nonsending) () async throws -> Result
) async throws -> Result {
  try await withoutActuallyEscaping(body) { body in
    _ = isolation
    nonisolated(unsafe) let body = body
    @Sendable func run(on _: isolated (any Actor)?) async throws -> HandedBack<Result> {
      stayOnActor()
      return HandedBack(value: try await body())
    }
    async let result: HandedBack<Result> = run(on: isolation)
    return try await result.value
  }
}

private struct HandedBack<Value>: @unchecked Sendable {
  let value: Value
}
