import Synchronization

/// Not generic, because a `Mutex` in a generic class that clients specialise crashes the optimiser.
final class Lock: Sendable {
  private let mutex: Mutex<Void> = Mutex(())

  func callAsFunction<Result>(_ body: () -> Result) -> Result {
    mutex._unsafeLock()
    defer { mutex._unsafeUnlock() }
    return body()
  }
}
