import Foundation
import Synchronization

/// Runs `work` on a thread whose stack has room for the deepest syntax that the limits allow, and waits.
package func withDeepStack<Value>(_ work: () -> Value) -> Value {
  var value: Value?
  runOnDeepStacks(count: 1) { value = work() }
  guard let value else { preconditionFailure("the thread ended without running its work") }
  return value
}

/// Maps on every core. The parser recurses, so Dispatch's small stacks will not do.
func mapInParallel<Input: Sendable, Output: Sendable>(
  _ inputs: [Input], _ transform: @Sendable (Input) -> Output
) -> [Output] {
  let next: Atomic<Int> = Atomic(0)
  let outputs: Mutex<[Output?]> = Mutex(Array(repeating: nil, count: inputs.count))
  runOnDeepStacks(count: min(inputs.count, ProcessInfo.processInfo.activeProcessorCount, 8)) {
    while case let position = next.add(1, ordering: .relaxed).oldValue, position < inputs.count {
      let output: Output = transform(inputs[position])
      outputs.withLock { $0[position] = output }
    }
  }
  return outputs.withLock { $0.compactMap { $0 } }
}

/// Hands a closure to threads. Safe because its maker waits for them all, and then takes the closure back.
private final class BorrowedWork: @unchecked Sendable {
  var run: (() -> Void)?
}

private func runOnDeepStacks(count: Int, _ work: () -> Void) {
  withoutActuallyEscaping(work) { work in
    let borrowed: BorrowedWork = BorrowedWork()
    let finished: DispatchSemaphore = DispatchSemaphore(value: 0)
    borrowed.run = work
    for _ in 0..<count {
      let thread: Thread = Thread {
        borrowed.run?()
        finished.signal()
      }
      // Address space only: pages are committed as they are touched.
      thread.stackSize = 512 << 20
      thread.start()
    }
    for _ in 0..<count { finished.wait() }
    borrowed.run = nil
  }
}
