import TenonGraph

/// Says whether a value is built, and if not, which thread is building it.
///
/// Only running synchronous code holds one, so whoever waits for it waits for a thread that can go on.
struct OnceFlag: Sendable {
  enum Attempt { case taken, built, busy }

  enum WaitEnd {
    /// The holder has let go. With a failure, its build failed in a way that concerns every caller.
    case released(failure: (any Error)?)
    /// The holder is waiting for the caller.
    case loop([Node])
  }

  // While it is held, the word is the address of the holder's activity, whose low bits are free.
  private static var waitersBit: UInt { 2 }
  // Once the value is built, a higher bit is free too.
  private static var startedBit: UInt { 4 }

  let word: AtomicWord

  @inline(__always) init(_ place: FlaggedSlot) { word = place.word }

  /// Whether a `start()` that needed the value has succeeded.
  var isStarted: Bool {
    word.load() & (FlaggedSlot.filledBit | Self.startedBit) == FlaggedSlot.filledBit | Self.startedBit
  }

  /// The value is built.
  func markStarted() { word.set(bits: Self.startedBit) }

  @inline(__always) func take(for thread: Ref<Activity>) -> Attempt {
    let found: UInt = word.exchange(thread.bits, ifEqualTo: 0)
    return found == 0 ? .taken : found & FlaggedSlot.filledBit != 0 ? .built : .busy
  }

  /// Says that the value is there, and wakes whoever waits. `isConfined` is for the slot of a `ValueCell`.
  @inline(__always) func publish(isConfined: Bool = false) {
    wake(
      after: word.exchange(FlaggedSlot.filledBit | (isConfined ? ValueCell<Void>.confinedBit : 0)),
      failure: nil)
  }

  /// Lets go without a value. Those who wait share the failure, or try for themselves if there is none.
  func release(failure: (any Error)?) { wake(after: word.exchange(0), failure: failure) }

  /// Blocks the calling thread, whose activity is `thread`, until the holder lets go.
  func block(_ thread: Activity, trail: Trail) -> WaitEnd {
    let inbox: Inbox = Inbox()
    let (outcome, boost): (WaitGraph.Outcome, PriorityBoost?) = addWait(
      Wait(kind: .request, waiter: thread, inbox: inbox, trail: trail, flag: word))
    defer { boost?.end() }
    if case .loop(let services) = outcome { return .loop(services) }
    guard case .waiting = outcome, case .finished(_, let failure) = inbox.nextByBlocking() else {
      return .released(failure: nil)
    }
    return .released(failure: failure)
  }

  /// Suspends until the holder lets go, and throws its failure. A thread never waits for a task, so no loop can form.
  nonisolated(nonsending) func suspend() async throws {
    var waiter: Waiter = Waiter(for: nil)
    var wait: Wait = waiter.wait(.request)
    wait.flag = word
    let (outcome, boost): (WaitGraph.Outcome, PriorityBoost?) = addWait(wait)
    defer {
      boost?.end()
      waiter.end()
    }
    guard case .waiting = outcome else { return }
    guard case .finished(_, let failure) = await waiter.next(isCancellable: true) else {
      throw CancellationError()
    }
    if let failure { throw failure }
  }

  /// A holder that has been told of waiters takes the graph's lock to wake them, so it is alive while that is held.
  private func addWait(_ wait: Wait) -> (WaitGraph.Outcome, PriorityBoost?) {
    WaitGraph.exclusively {
      var seen: UInt = word.load()
      while seen != 0 && seen & FlaggedSlot.filledBit == 0 {
        let found: UInt = word.exchange(seen | Self.waitersBit, ifEqualTo: seen)
        if found == seen, let holder = Self.holder(in: seen) {
          return (WaitGraph.addExclusively(wait, for: holder), holder.thread?.raiseToCallersPriority())
        }
        seen = found
      }
      return (.finished, nil)
    }
  }

  @inline(__always) private func wake(after before: UInt, failure: (any Error)?) {
    if before & (Self.waitersBit | FlaggedSlot.filledBit) == Self.waitersBit {
      wakeWaiters(of: before, failure: failure)
    }
  }

  @inline(never) private func wakeWaiters(of before: UInt, failure: (any Error)?) {
    let waits: [Wait] = WaitGraph.exclusively { Self.holder(in: before)?.removeWaits(for: word) ?? [] }
    for wait in waits { wait.tellFinished(failure: failure) }
  }

  private static func holder(in word: UInt) -> Activity? { Ref<Activity>(bits: word & ~waitersBit)?.object }
}
