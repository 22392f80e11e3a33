#if canImport(Darwin)
  import Darwin
#elseif canImport(Glibc)
  import Glibc
#elseif canImport(Musl)
  import Musl
#endif

/// State behind a lock. No user code may run under it, which includes releasing the user's values.
///
/// Sendable because the state is reached only through `withLock`.
struct Locked<State>: ~Copyable, Sendable {
  private let lock: SystemLock = SystemLock()
  private let state: Inline<State>

  @inline(__always) init(_ initial: consuming State) { state = Inline(initial) }

  @inline(__always) func withLock<Result>(_ body: (inout State) throws -> Result) rethrows -> Result {
    lock.take()
    defer { lock.release() }
    return try body(&state.address.pointee)
  }

  /// Puts in a new state, and returns the old one, for the caller to release outside the lock.
  @discardableResult func exchange(_ new: consuming State) -> State {
    var other: State = new
    withLock { swap(&$0, &other) }
    return other
  }
}

/// A lock that is ready when it is all zeros, and needs no destroying.
///
/// It is not `Synchronization.Mutex`, which needs iOS 18, and which Thread Sanitizer does not see on Linux.
private struct SystemLock: ~Copyable, Sendable {
  #if canImport(Darwin)
    private let memory: Inline<os_unfair_lock> = Inline(os_unfair_lock())

    @inline(__always) func take() { os_unfair_lock_lock(memory.address) }
    @inline(__always) func release() { os_unfair_lock_unlock(memory.address) }
  #else
    private let memory: Inline<pthread_mutex_t> = Inline(pthread_mutex_t())

    @inline(__always) func take() { pthread_mutex_lock(memory.address) }
    @inline(__always) func release() { pthread_mutex_unlock(memory.address) }
  #endif
}
