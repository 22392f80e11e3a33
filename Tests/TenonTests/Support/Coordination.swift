import Foundation
import Tenon
import Testing

/// A value behind a lock that Thread Sanitizer understands.
final class Shared<Value>: @unchecked Sendable {
  private let lock = NSLock()
  private var stored: Value

  init(_ value: Value) { stored = value }

  var value: Value { update { $0 } }

  @discardableResult func update<Result>(_ body: (inout Value) -> Result) -> Result {
    lock.withLock { body(&stored) }
  }
}

/// What happened, in order.
final class Log: Sendable {
  private let shared = Shared<[String]>([])

  var entries: [String] { shared.value }

  /// Returns how often the entry has now been added.
  @discardableResult func add(_ entry: String) -> Int {
    shared.update {
      $0.append(entry)
      return $0.count { $0 == entry }
    }
  }
}

/// Opens once it has been signalled `count` times. Waiting ignores cancellation.
final class Latch: @unchecked Sendable {
  private let condition = NSCondition()
  private var remaining: Int
  private var waiters: [CheckedContinuation<Void, Never>] = []

  init(count: Int = 1) { remaining = count }

  func signal() {
    let woken: [CheckedContinuation<Void, Never>] = condition.withLock {
      remaining -= 1
      guard remaining <= 0 else { return [] }
      condition.broadcast()
      defer { waiters = [] }
      return waiters
    }
    for waiter in woken { waiter.resume() }
  }

  func wait() async {
    await withCheckedContinuation { continuation in
      condition.withLock { remaining <= 0 ? continuation.resume() : waiters.append(continuation) }
    }
  }

  func block() { condition.withLock { while remaining > 0 { condition.wait() } } }

  /// Signals, and blocks until everyone else has.
  func meet() {
    signal()
    block()
  }
}

/// Suspends until the task is cancelled, then throws.
func untilCancelled() async throws {
  let cancelled = Latch()
  await withTaskCancellationHandler {
    await cancelled.wait()
  } onCancel: {
    cancelled.signal()
  }
  throw CancellationError()
}

/// A sanitizer makes stack frames several times as large.
private let isSanitized = ["__tsan_init", "__asan_init"].contains { (name: String) in
  dlsym(dlopen(nil, RTLD_NOW), name) != nil
}

/// Runs blocking work on threads of its own, with the 512 KB stack that Apple's platforms give.
func onThreads<Value: Sendable>(_ count: Int, _ work: @escaping @Sendable (Int) throws -> Value) async throws
  -> [Value]
{
  let results = Shared<[Int: Result<Value, any Error>]>([:])
  let done = Latch(count: count)
  for index in 0..<count {
    let thread = Thread {
      let result = Result { try work(index) }
      results.update { $0[index] = result }
      done.signal()
    }
    thread.stackSize = (isSanitized ? 16384 : 512) * 1024
    thread.start()
  }
  await done.wait()
  return try results.value.sorted { $0.key < $1.key }.map { try $0.value.get() }
}

func onThread<Value: Sendable>(_ work: @escaping @Sendable () throws -> Value) async throws -> Value {
  try await onThreads(1) { _ in try work() }[0]
}

/// Calls the synchronous overloads from async code.
func now<Value>(_ body: () throws -> Value) rethrows -> Value { try body() }

struct Weak<Object: AnyObject> {
  weak var object: Object?
}

/// A small seeded generator (SplitMix64).
struct Seeded: RandomNumberGenerator {
  var state: UInt64

  init(_ seed: Int) { state = UInt64(seed) }

  mutating func next() -> UInt64 {
    state &+= 0x9E37_79B9_7F4A_7C15
    var mixed = (state ^ (state >> 30)) &* 0xBF58_476D_1CE4_E5B9
    mixed = (mixed ^ (mixed >> 27)) &* 0x94D0_49BB_1331_11EB
    return mixed ^ (mixed >> 31)
  }
}

struct EventWatcher: ContainerObserver {
  let watch: @Sendable (ContainerEvent) -> Void

  func observe(_ event: ContainerEvent) { watch(event) }
}

private let mainQueueKey: DispatchSpecificKey<Bool> = {
  let key = DispatchSpecificKey<Bool>()
  DispatchQueue.main.setSpecific(key: key, value: true)
  return key
}()

func isOnMainActor() -> Bool { DispatchQueue.getSpecific(key: mainQueueKey) != nil }

/// Waits for something that happens in the background, and of which nothing tells.
func eventually(_ isDone: () -> Bool) async throws {
  while !isDone() { try await Task.sleep(for: .milliseconds(1)) }
}

/// An observer that notes each error.
func noting(in log: Log) -> EventWatcher {
  EventWatcher { event in
    guard let error = event.error, event.kind != .close else { return }
    log.add("\(event.kind): \((error as? Failure)?.name ?? "\(codes(of: Result<Void, _>.failure(error)))")")
  }
}
