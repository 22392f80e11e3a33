import Foundation

/// Runs `work` on a thread whose stack has room for the deepest syntax that the limits allow, and waits.
package func withDeepStack<Value>(_ work: () -> Value) -> Value {
  var value: Value?
  runOnDeepStacks(count: 1) { value = work() }
  guard let value else { MemoryCap.refuse("a thread cannot start") }
  return value
}

/// Maps on every core. The parser recurses, so Dispatch's small stacks will not do.
package func mapInParallel<Input: Sendable, Output: Sendable>(
  _ inputs: [Input], _ transform: @Sendable (Input) -> Output
) -> [Output] {
  let lock: NSLock = NSLock()
  var next: Int = 0
  var outputs: [Output?] = Array(repeating: nil, count: inputs.count)
  func drain() {
    lock.lock()
    while next < inputs.count {
      let position: Int = next
      next += 1
      lock.unlock()
      let output: Output = transform(inputs[position])
      lock.lock()
      outputs[position] = output
    }
    lock.unlock()
  }
  runOnDeepStacks(count: min(inputs.count, threadLimit), drain)
  guard next == inputs.count else { MemoryCap.refuse("a thread cannot start") }
  return outputs.compactMap { $0 }
}

/// Runs `body` on this thread, and `work` on each of the other cores, if any. It returns when all have ended.
func withSpareCores<Value>(running work: @escaping @Sendable () -> Void, _ body: () throws -> Value) rethrows
  -> Value
{
  let borrowed: BorrowedWork = BorrowedWork()
  borrowed.run = work
  let threads: [pthread_t] = (1..<max(1, threadLimit)).compactMap { _ in borrowed.start() }
  defer {
    for thread in threads { pthread_join(thread, nil) }
    borrowed.run = nil
  }
  return try body()
}

/// How many threads may work at once. Under a cap, one thread's stack and heap are all that can be spared.
private var threadLimit: Int {
  MemoryCap.bytes == nil ? min(ProcessInfo.processInfo.activeProcessorCount, 8) : 1
}

/// Hands a closure to threads. Its maker waits for them all, and then takes the closure back.
private final class BorrowedWork {
  var run: (() -> Void)?

  /// Foundation's `Thread` does not say when it fails to start.
  func start() -> pthread_t? {
    var attributes: pthread_attr_t = pthread_attr_t()
    pthread_attr_init(&attributes)
    defer { pthread_attr_destroy(&attributes) }
    pthread_attr_setstacksize(&attributes, MemoryCap.stackSize)
    #if canImport(Darwin)
      var thread: pthread_t?
    #else
      var thread: pthread_t = pthread_t()
    #endif
    let status: Int32 = pthread_create(
      &thread, &attributes,
      { argument in
        // It is an optional on Linux alone.
        let work: UnsafeMutableRawPointer? = argument
        if let work { Unmanaged<BorrowedWork>.fromOpaque(work).takeUnretainedValue().run?() }
        return nil
      }, Unmanaged.passUnretained(self).toOpaque())
    return status == 0 ? thread : nil
  }
}

/// Runs `work` on as many of `count` threads as can start.
private func runOnDeepStacks(count: Int, _ work: () -> Void) {
  withoutActuallyEscaping(work) { work in
    let borrowed: BorrowedWork = BorrowedWork()
    borrowed.run = work
    for thread in (0..<count).compactMap({ _ in borrowed.start() }) { pthread_join(thread, nil) }
    borrowed.run = nil
  }
}
