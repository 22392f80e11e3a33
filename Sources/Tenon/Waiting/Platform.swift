import Dispatch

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
  private let mutex: UnsafeMutablePointer<pthread_mutex_t>
  private let state: UnsafeMutablePointer<State>
  /// Memory for the owner's own use, aligned for any type. It lives as long as the lock, which does not guard it.
  let spare: UnsafeMutableRawPointer

  /// The mutex, the state and the spare bytes share one block.
  init(_ initial: State, spareBytes: Int = 0) {
    func aligned(_ size: Int) -> Int {
      (size + ValueType.largestAlignment - 1) & ~(ValueType.largestAlignment - 1)
    }
    let offset: Int = aligned(MemoryLayout<pthread_mutex_t>.size)
    let end: Int = offset + aligned(MemoryLayout<State>.size)
    let block: UnsafeMutableRawPointer = malloc(end + spareBytes)
    spare = block + end
    mutex = block.bindMemory(to: pthread_mutex_t.self, capacity: 1)
    pthread_mutex_init(mutex, nil)
    state = (block + offset).bindMemory(to: State.self, capacity: 1)
    state.initialize(to: initial)
  }

  deinit {
    pthread_mutex_destroy(mutex)
    state.deinitialize(count: 1)
    free(mutex)
  }

  @inline(__always) func withLock<Result>(_ body: (inout State) throws -> Result) rethrows -> Result {
    pthread_mutex_lock(mutex)
    defer { pthread_mutex_unlock(mutex) }
    return try body(&state.pointee)
  }
}

/// One `ThreadState` for each thread, freed when the thread ends.
struct ThreadStorage {
  /// Each scope keeps a copy, to save the check that this is initialised.
  static let shared: ThreadStorage = ThreadStorage()

  private var key: pthread_key_t = pthread_key_t()

  private init() { pthread_key_create(&key) { free($0) } }

  static var current: UnsafeMutablePointer<ThreadState> { shared.current }

  @inline(__always) var current: UnsafeMutablePointer<ThreadState> {
    pthread_getspecific(key)?.assumingMemoryBound(to: ThreadState.self) ?? makeState()
  }

  @inline(never) private func makeState() -> UnsafeMutablePointer<ThreadState> {
    let memory: UnsafeMutableRawPointer = malloc(MemoryLayout<ThreadState>.size)
    pthread_setspecific(key, memory)
    return memory.initializeMemory(as: ThreadState.self, repeating: ThreadState(), count: 1)
  }
}

/// Finds the end of the calling thread's stack.
enum ThreadStack {
  /// Its lowest address, or zero where that cannot be known.
  static var floor: UInt {
    #if canImport(Darwin)
      let thread: pthread_t = pthread_self()
      return UInt(bitPattern: pthread_get_stackaddr_np(thread)) - UInt(pthread_get_stacksize_np(thread))
    #else
      // Swift does not import this GNU extension, so it is looked up, and cast to its C signature.
      typealias GetAttributes = @convention(c) (pthread_t, UnsafeMutablePointer<pthread_attr_t>) -> Int32
      guard let symbol = dlsym(nil, "pthread_getattr_np") else { return 0 }
      var attributes: pthread_attr_t = pthread_attr_t()
      guard unsafeBitCast(symbol, to: GetAttributes.self)(pthread_self(), &attributes) == 0 else { return 0 }
      defer { pthread_attr_destroy(&attributes) }
      var address: UnsafeMutableRawPointer? = nil
      var size: Int = 0
      pthread_attr_getstack(&attributes, &address, &size)
      return UInt(bitPattern: address)
    #endif
  }
}

/// Tells whether the caller is on the main actor.
///
/// On Linux that is not the main thread once it has suspended, but it is always the main queue.
enum MainQueue {
  private static let key: DispatchSpecificKey<Bool> = {
    let key: DispatchSpecificKey<Bool> = DispatchSpecificKey()
    DispatchQueue.main.setSpecific(key: key, value: true)
    return key
  }()

  static var isCurrent: Bool {
    #if canImport(Darwin)
      if pthread_main_np() != 0 { return true }
    #endif
    return DispatchQueue.getSpecific(key: key) != nil
  }
}
