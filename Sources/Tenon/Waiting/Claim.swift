import Dispatch
import Synchronization

/// One word that says whether a value is built, and if not, which thread is building it.
///
/// A claim is held only by running synchronous code, so whoever waits for one waits for a thread that can go on.
/// Sendable because the word is atomic; its owner keeps the memory alive.
struct Claim: Hashable, @unchecked Sendable {
  enum State: Equatable {
    case empty
    case building(thread: UInt)
    case built
  }

  enum Attempt { case taken, built, busy }

  // Thread addresses are aligned, which leaves the low bits free.
  private static var builtBit: UInt { 1 }
  private static var startedBit: UInt { 2 }
  private static var waitersBit: UInt { 4 }

  let word: UnsafeMutablePointer<Atomic<UInt>>

  @inline(__always) var isBuilt: Bool { word.pointee.load(ordering: .acquiring) & Self.builtBit != 0 }

  /// Whether a `start()` that needed the value has succeeded.
  var isStarted: Bool { word.pointee.load(ordering: .acquiring) & Self.startedBit != 0 }

  var state: State {
    let value: UInt = word.pointee.load(ordering: .acquiring)
    return value == 0
      ? .empty : value & Self.builtBit != 0 ? .built : .building(thread: value & ~Self.waitersBit)
  }

  func take(for thread: UnsafeMutablePointer<ThreadState>) -> Attempt {
    let (isTaken, found): (Bool, UInt) = word.pointee.compareExchange(
      expected: 0, desired: UInt(bitPattern: thread), ordering: .acquiring)
    return isTaken ? .taken : found & Self.builtBit != 0 ? .built : .busy
  }

  /// Gives up the claim, publishing the value if there is one, and wakes whoever waits.
  func finish(built: Bool) {
    let before: UInt = word.pointee.exchange(built ? Self.builtBit : 0, ordering: .acquiringAndReleasing)
    if before & Self.waitersBit != 0 { WaitingRoom.wake(self) }
  }

  /// Says that the value is there, before any other thread can see the claim.
  func presetBuilt() { word.pointee.store(Self.builtBit, ordering: .relaxed) }

  func markStarted() { word.pointee.bitwiseOr(Self.startedBit, ordering: .releasing) }

  /// Asks the holder to wake the waiting room. Returns false if nobody holds the claim any more.
  fileprivate func announceWaiter() -> Bool {
    var value: UInt = word.pointee.load(ordering: .relaxed)
    while value != 0 && value & Self.builtBit == 0 {
      let (isSet, found): (Bool, UInt) = word.pointee.compareExchange(
        expected: value, desired: value | Self.waitersBit, ordering: .relaxed)
      if isSet { return true }
      value = found
    }
    return false
  }
}

/// A claim for a value that lives outside a scope's storage.
struct OwnedClaim: ~Copyable, Sendable {
  let claim: Claim = Claim(word: .allocate(capacity: 1))

  init() { claim.word.initialize(to: Atomic(0)) }

  deinit { claim.word.deallocate() }
}

/// Where threads and tasks wait for claims. It is used only under contention, and sees every wait, so it finds loops.
enum WaitingRoom {
  private struct Waits {
    var wakers: [Claim: [@Sendable () -> Void]] = [:]
    /// What each blocked thread waits for.
    var blocked: [UInt: Claim] = [:]
  }

  private static let waits: Locked<Waits> = Locked(Waits())

  /// Blocks until the holder gives up the claim. Returns false, at once, if the holder is waiting for this thread.
  static func block(_ thread: UnsafeMutablePointer<ThreadState>, on claim: Claim) -> Bool {
    let waiter: UInt = UInt(bitPattern: thread)
    let signal: DispatchSemaphore = DispatchSemaphore(value: 0)
    let mayWait: Bool = waits.withLock { waits in
      var next: Claim? = claim
      while case .building(let holder)? = next?.state {
        if holder == waiter { return false }
        next = waits.blocked[holder]
      }
      guard claim.announceWaiter() else {
        signal.signal()
        return true
      }
      waits.blocked[waiter] = claim
      waits.wakers[claim, default: []].append { signal.signal() }
      return true
    }
    guard mayWait else { return false }
    signal.wait()
    waits.withLock { $0.blocked[waiter] = nil }
    return true
  }

  /// Suspends until the holder gives up the claim, or the task is cancelled.
  nonisolated(nonsending) static func suspend(on claim: Claim) async throws {
    let released: Promise<Void> = Promise()
    let isHeld: Bool = waits.withLock { waits in
      guard claim.announceWaiter() else { return false }
      waits.wakers[claim, default: []].append { released.fulfil(()) }
      return true
    }
    if isHeld { try await released.valueUnlessCancelled() }
  }

  fileprivate static func wake(_ claim: Claim) {
    for waker in waits.withLock({ $0.wakers.removeValue(forKey: claim) }) ?? [] { waker() }
  }
}
