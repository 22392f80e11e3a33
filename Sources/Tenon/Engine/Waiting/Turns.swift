/// Lets callers run one at a time, in the order of their arrival. Each waits only for the one before it.
struct Turns: ~Copyable, Sendable {
  /// Not private, since the compiler then fails to link the files that hold a `Turns`.
  final class Turn: Sendable {
    let activity: Activity
    /// What it is waiting for. A turn that gives up leaves that to the next.
    let earlier: Locked<Turn?> = Locked(nil)

    init(for caller: Caller?) {
      activity = Activity(in: TaskHandle.calling, for: Wait(kind: .firm, caller: caller))
    }
  }

  private let last: Locked<Turn?> = Locked(nil)

  /// Runs the body, with the activity of its turn, once all earlier turns have ended.
  ///
  /// Returns false, without running it, if an earlier turn is waiting for `caller`.
  nonisolated(nonsending) func take(
    for caller: Caller?, _ body: nonisolated(nonsending) (Activity) async throws -> Void
  ) async throws -> Bool {
    let turn: Turn = Turn(for: caller)
    defer { turn.activity.finish() }
    var awaited: Turn? = last.exchange(turn)
    while let earlier = awaited {
      turn.earlier.exchange(earlier)
      // Giving up its own wait is safe, while excusing a close would let two scopes overlap.
      let wait: Wait = Wait(kind: .call, caller: Caller(activity: turn.activity))
      guard case .finished = await wait.until([earlier.activity]) else { return false }
      awaited = earlier.earlier.withLock { $0 }
    }
    turn.earlier.exchange(nil)
    try await body(turn.activity)
    return true
  }
}
