/// A value that arrives once, for any number of tasks.
final class Promise<Value: Sendable>: Sendable {
  private struct State {
    var value: Value? = nil
    var waiters: [Int: CheckedContinuation<Value?, Never>] = [:]
    var tickets: Int = 0
  }

  private let state: Locked<State> = Locked(State())

  var current: Value? { state.withLock { $0.value } }

  /// Only the first call has an effect.
  func fulfil(_ value: Value) {
    let waiters: [Int: CheckedContinuation<Value?, Never>] = state.withLock { state in
      guard state.value == nil else { return [:] }
      state.value = .some(value)
      defer { state.waiters = [:] }
      return state.waiters
    }
    for waiter in waiters.values { waiter.resume(returning: value) }
  }

  /// Waits even if the task is cancelled.
  nonisolated(nonsending) func value() async -> Value {
    while true {
      if let value = await wait(ticket: takeTicket(), givesUp: false) { return value }
    }
  }

  nonisolated(nonsending) func valueUnlessCancelled() async throws -> Value {
    let ticket: Int = takeTicket()
    let value: Value? = await withTaskCancellationHandler {
      await wait(ticket: ticket, givesUp: true)
    } onCancel: {
      state.withLock { $0.waiters.removeValue(forKey: ticket) }?.resume(returning: nil)
    }
    guard let value else { throw CancellationError() }
    return value
  }

  /// Waits even if the task is cancelled, and returns nil once the limit has passed.
  nonisolated(nonsending) func value(within limit: Duration?) async -> Value? {
    guard let limit else { return await value() }
    if let current { return current }
    // Sleeping traps on a duration that the clock cannot add, and a century is as good as for ever.
    let pause: Duration = min(max(limit, .zero), .seconds(100 * 365 * 86_400))
    let waiter: Task<Value?, Never> = Task { try? await self.valueUnlessCancelled() }
    let timer: Task<Void, any Error> = Task {
      try await Task.sleep(for: pause)
      waiter.cancel()
    }
    defer { timer.cancel() }
    return await waiter.value
  }

  private func takeTicket() -> Int {
    state.withLock { state in
      state.tickets += 1
      return state.tickets
    }
  }

  nonisolated(nonsending) private func wait(ticket: Int, givesUp: Bool) async -> Value? {
    await withCheckedContinuation { continuation in
      let outcome: Value?? = state.withLock { state in
        if state.value != nil || (givesUp && Task.isCancelled) { return .some(state.value) }
        state.waiters[ticket] = continuation
        return .none
      }
      if let outcome { continuation.resume(returning: outcome) }
    }
  }
}
