import TenonGraph

/// Lets callers run one at a time, in the order of their arrival.
struct Turns: ~Copyable, Sendable {
  /// The turns that are running or waiting, oldest first.
  private let queue: Locked<[Activity]> = Locked([])

  /// Runs the body, with the activity of its turn, once all earlier turns have ended.
  ///
  /// Returns false, without running it, if an earlier turn is waiting for `caller`.
  nonisolated(nonsending) func take(
    for caller: Activity?, _ body: nonisolated(nonsending) (Activity) async throws -> Void
  ) async throws -> Bool {
    let turn: Activity = Activity(awaitedBy: Wait(kind: .firm, waiter: caller))
    let earlier: [Activity] = queue.withLock { queue in
      defer { queue.append(turn) }
      return queue
    }
    defer {
      queue.withLock { $0.removeAll { $0 === turn } }
      turn.finish()
    }
    for other in earlier {
      var waiter: Waiter = Waiter(for: turn)
      defer { waiter.end() }
      // Giving up its own wait is safe, while excusing a close would let two scopes overlap.
      switch waiter.join(other, waiter.wait(.closeCall)) {
      case .finished: continue
      case .loop: return false
      case .waiting: break
      }
      switch await waiter.next(isCancellable: false) {
      case .finished: continue
      case .excused, .deadlinePassed, .cancelled: return false
      }
    }
    try await body(turn)
    return true
  }
}
