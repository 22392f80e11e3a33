#if canImport(os)
  import os

  /// State under the system's cheapest lock, for the code by hand that threads share.
  typealias Guarded<State> = OSAllocatedUnfairLock<State>
#else
  import Synchronization

  /// State under the system's cheapest lock, for the code by hand that threads share.
  final class Guarded<State: Sendable>: Sendable {
    private let mutex: Mutex<State>

    init(initialState: State) { mutex = Mutex(initialState) }

    func withLock<Result: Sendable>(_ body: (inout State) -> Result) -> Result {
      mutex.withLock { body(&$0) }
    }
  }
#endif
