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
  func run(_ work: sending @escaping @concurrent () async -> Void) -> Task<Void, Never> {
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
struct CallersTask: Equatable, @unchecked Sendable {
  private let task: UnsafeCurrentTask? = withUnsafeCurrentTask { $0 }

  func cancel() { task?.cancel() }
}

/// Runs `operation` on the caller's actor, and tells the handlers if the task is cancelled or its priority rises.
func withTaskHandlers<Result>(
  isolation: isolated (any Actor)? = #isolation, onCancel: @Sendable () -> Void,
  onEscalation: @Sendable (TaskPriority) -> Void, _ operation: nonisolated(nonsending) () async -> Result
) async -> Result {
  // A closure stays on the actor only if it captures `isolation`.
  await withTaskCancellationHandler {
    _ = isolation
    guard #available(macOS 26, iOS 26, tvOS 26, watchOS 26, visionOS 26, *) else { return await operation() }
    return await withTaskPriorityEscalationHandler {
      _ = isolation
      return await operation()
    } onPriorityEscalated: { _, priority in
      onEscalation(priority)
    }
  } onCancel: {
    onCancel()
  }
}
