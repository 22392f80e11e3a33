/// Says whether a value is built, and if not, who is building it.
///
/// A thread holds the flag of a value that is built without suspending, and an async build holds that of any other.
/// A thread blocks only for a thread, which can go on.
struct OnceFlag: Sendable {
  enum Attempt { case taken, built, busy }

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

  func markStarted() {
    let seen: UInt = word.load()
    if seen & FlaggedSlot.filledBit != 0 { _ = word.exchange(seen | Self.startedBit, ifEqualTo: seen) }
  }

  @inline(__always) func take(for holder: Ref<Activity>) -> Attempt {
    let found: UInt = word.exchange(holder.bits, ifEqualTo: 0)
    return found == 0 ? .taken : found & FlaggedSlot.filledBit != 0 ? .built : .busy
  }

  /// Says that the value is there, and wakes whoever waits. `isConfined` is for the slot of a `ValueCell`.
  @inline(__always) func publish(isConfined: Bool = false) {
    set(to: FlaggedSlot.filledBit | (isConfined ? ValueCell<Void>.confinedBit : 0), failure: nil)
  }

  /// Lets go without a value. Those who wait share the failure, or try for themselves if there is none.
  func release(failure: (any Error)?) { set(to: 0, failure: failure) }

  /// Takes the flag of a value that is built, so that new readers wait. Returns what `restore` needs.
  func withdraw(for thread: Ref<Activity>) -> UInt { word.exchange(thread.bits) }

  func restore(_ state: UInt) { set(to: state, failure: nil) }

  /// Blocks the calling thread, whose activity is `thread`, until the holder lets go. Nil if that is an async build.
  func block(_ thread: Activity, trail: Trail) -> Inbox.News? {
    let (inbox, holder, boost): Waiting = add(
      Wait(kind: .request, caller: Caller(activity: thread), trail: trail))
    defer { boost?.end() }
    if let holder, holder.thread == nil {
      inbox.post(.cancelled)
      return nil
    }
    inbox.block()
    return inbox.take()
  }

  /// Suspends until a thread that holds it lets go, or a build that holds it has finished.
  @inline(never) nonisolated(nonsending) func suspend(_ wait: Wait) async -> Inbox.News {
    let (inbox, holder, boost): Waiting = add(wait)
    defer { boost?.end() }
    return await inbox.news(of: holder.map { [$0] } ?? [], within: nil, cancellation: wait.cancellation)
  }

  private typealias Waiting = (Inbox, holder: Activity?, PriorityBoost?)

  /// A holder that has been told of waiters takes the graph's lock to wake them, so it is alive while that is held.
  @inline(never) private func add(_ wait: Wait) -> Waiting {
    var wait: Wait = wait
    let inbox: Inbox = Inbox()
    return WaitGraph.exclusively {
      var seen: UInt = word.load()
      while seen != 0 && seen & FlaggedSlot.filledBit == 0 {
        let found: UInt = word.exchange(seen | Self.waitersBit, ifEqualTo: seen)
        if found == seen, let holder = Self.holder(in: seen) {
          (wait.inbox, wait.flag) = (inbox, holder.thread == nil ? nil : word)
          WaitGraph.addExclusively(wait, for: holder)
          return (inbox, holder, holder.thread?.raiseToCallersPriority())
        }
        seen = found
      }
      inbox.post(.finished(.success(nil)))
      return (inbox, nil, nil)
    }
  }

  @inline(__always) private func set(to state: UInt, failure: (any Error)?) {
    let before: UInt = word.exchange(state)
    if before & (Self.waitersBit | FlaggedSlot.filledBit) == Self.waitersBit {
      wakeWaiters(of: before, failure: failure)
    }
  }

  @inline(never) private func wakeWaiters(of before: UInt, failure: (any Error)?) {
    let waits: [Wait] = WaitGraph.exclusively { Self.holder(in: before)?.removeWaits(for: word) ?? [] }
    Inbox.post(.finished(failure.map { .failure($0) } ?? .success(nil)), to: waits.compactMap(\.inbox))
  }

  private static func holder(in word: UInt) -> Activity? { Ref<Activity>(bits: word & ~waitersBit)?.object }
}
