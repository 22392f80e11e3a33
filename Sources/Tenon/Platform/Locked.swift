#if canImport(Darwin)
  import Darwin
#elseif canImport(Glibc)
  import Glibc
#elseif canImport(Musl)
  import Musl
#endif

/// State behind a lock. No user code may run under it, which includes releasing the user's values.
///
/// It is a pthread mutex because Thread Sanitizer does not see `Synchronization.Mutex` on Linux, and would report
/// races in users' own runs. Sendable because the state is reached only through `withLock`.
struct Locked<State>: ~Copyable, @unchecked Sendable {
  /// The mutex, the state and any spare bytes share this one block.
  private let block: UnsafeMutableRawPointer

  @inline(__always) init(_ initial: consuming State, spareBytes: Int = 0) {
    block = .allocate(byteCount: Self.spareOffset + spareBytes, alignment: SpareBytes.alignment)
    pthread_mutex_init(block.bindMemory(to: pthread_mutex_t.self, capacity: 1), nil)
    (block + Self.stateOffset).bindMemory(to: State.self, capacity: 1).initialize(to: initial)
  }

  deinit {
    pthread_mutex_destroy(mutex)
    state.deinitialize(count: 1)
    block.deallocate()
  }

  /// Memory for the owner's own use. It lives as long as the lock, which does not guard it.
  @inline(__always) var spare: SpareBytes { SpareBytes(start: block + Self.spareOffset) }

  @inline(__always) func withLock<Result>(_ body: (inout State) throws -> Result) rethrows -> Result {
    pthread_mutex_lock(mutex)
    defer { pthread_mutex_unlock(mutex) }
    return try body(&state.pointee)
  }

  /// Puts in a new state, and returns the old one, for the caller to release outside the lock.
  @discardableResult func exchange(_ new: consuming State) -> State {
    var other: State = new
    withLock { swap(&$0, &other) }
    return other
  }

  @inline(__always) private var mutex: UnsafeMutablePointer<pthread_mutex_t> {
    block.assumingMemoryBound(to: pthread_mutex_t.self)
  }

  @inline(__always) private var state: UnsafeMutablePointer<State> {
    (block + Self.stateOffset).assumingMemoryBound(to: State.self)
  }

  @inline(__always) private static var stateOffset: Int {
    SpareBytes.aligned(MemoryLayout<pthread_mutex_t>.size)
  }

  @inline(__always) private static var spareOffset: Int {
    stateOffset + SpareBytes.aligned(MemoryLayout<State>.size)
  }
}

/// Memory that is aligned for any type, and holds nothing yet.
struct SpareBytes {
  /// No Swift type needs more.
  @inline(__always) static var alignment: Int { 16 }

  let start: UnsafeMutableRawPointer

  @inline(__always) static func aligned(_ size: Int) -> Int { (size + alignment - 1) & ~(alignment - 1) }
}
