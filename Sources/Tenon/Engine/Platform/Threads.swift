internal import TenonAtomics

#if canImport(Darwin)
  import Darwin
#elseif canImport(Glibc)
  import Glibc
#elseif canImport(Musl)
  import Musl
#endif

/// A thread of this process.
struct SystemThread: @unchecked Sendable {
  private let thread: pthread_t = pthread_self()

  /// The calling thread.
  init() {}

  /// Has this thread run at the caller's priority, if that is higher, until the boost is ended.
  ///
  /// The thread must be alive during the call. Only Apple's systems have a way to do it.
  func raiseToCallersPriority() -> PriorityBoost {
    #if canImport(Darwin)
      return PriorityBoost(override: pthread_override_qos_class_start_np(thread, qos_class_self(), 0))
    #else
      return PriorityBoost()
    #endif
  }

  /// The lowest address of the calling thread's stack, or zero where that cannot be known.
  static var stackFloor: UInt {
    #if canImport(Darwin)
      let thread: pthread_t = pthread_self()
      return UInt(bitPattern: pthread_get_stackaddr_np(thread)) - UInt(pthread_get_stacksize_np(thread))
    #else
      var attributes: pthread_attr_t = pthread_attr_t()
      guard pthread_getattr_np(pthread_self(), &attributes) == 0 else { return 0 }
      defer { pthread_attr_destroy(&attributes) }
      var address: UnsafeMutableRawPointer? = nil
      var size: Int = 0
      pthread_attr_getstack(&attributes, &address, &size)
      return UInt(bitPattern: address)
    #endif
  }

  /// About where the top of the calling thread's stack is.
  @inline(__always) static var stackPosition: UInt {
    var marker: UInt8 = 0
    return withUnsafeMutablePointer(to: &marker) { UInt(bitPattern: $0) }
  }

  /// A number below 16 that is likely to differ between threads, since their stacks lie apart.
  ///
  /// Reading a number from thread-local storage would be a seventh of the cost of reading a singleton.
  @inline(__always) static var scatteredNumber: Int {
    Int(truncatingIfNeeded: (UInt32(truncatingIfNeeded: stackPosition >> 16) &* 0x9E37_79B9) >> 28)
  }
}

/// Keeps a thread at the priority of one that is waiting for it.
struct PriorityBoost: @unchecked Sendable {
  #if canImport(Darwin)
    fileprivate let override: pthread_override_t?
  #endif

  /// Call it once. The thread need not be alive any more.
  func end() {
    #if canImport(Darwin)
      if let override { pthread_override_qos_class_end_np(override) }
    #endif
  }
}

/// Blocks one thread until another signals it, once.
///
/// Not a `DispatchSemaphore`, which Xcode reports as a priority inversion whoever lends what.
final class ThreadSignal: @unchecked Sendable {
  private let mutex: UnsafeMutablePointer<pthread_mutex_t> = .allocate(capacity: 1)
  private let condition: UnsafeMutablePointer<pthread_cond_t> = .allocate(capacity: 1)
  private var isSignalled: Bool = false

  init() {
    pthread_mutex_init(mutex, nil)
    pthread_cond_init(condition, nil)
  }

  deinit {
    pthread_cond_destroy(condition)
    pthread_mutex_destroy(mutex)
    condition.deallocate()
    mutex.deallocate()
  }

  func signal() {
    pthread_mutex_lock(mutex)
    isSignalled = true
    pthread_cond_signal(condition)
    pthread_mutex_unlock(mutex)
  }

  func wait() {
    pthread_mutex_lock(mutex)
    while !isSignalled { pthread_cond_wait(condition, mutex) }
    pthread_mutex_unlock(mutex)
  }
}
