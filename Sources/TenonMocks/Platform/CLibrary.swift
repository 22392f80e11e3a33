#if canImport(Darwin)
  import Darwin
#elseif canImport(Glibc)
  import Glibc
#elseif canImport(Musl)
  import Musl
#elseif canImport(Android)
  import Android
#endif

func writeToStandardError(_ text: String) {
  _ = write(STDERR_FILENO, text, text.utf8.count)
}

func isInEnvironment(_ name: String) -> Bool { getenv(name) != nil }

/// A value that one thread sees for the length of a call.
///
/// Before iOS 18, binding a task-local in synchronous code aborts inside a task group's body.
struct ThreadBinding<Value>: Sendable {
  private let key: pthread_key_t

  init() {
    var key: pthread_key_t = pthread_key_t()
    pthread_key_create(&key, nil)
    self.key = key
  }

  var current: Value? { pthread_getspecific(key)?.load(as: Value.self) }

  func bind<Result>(_ value: Value, during body: () throws -> Result) rethrows -> Result {
    let outer: UnsafeMutableRawPointer? = pthread_getspecific(key)
    defer { pthread_setspecific(key, outer) }
    return try withUnsafePointer(to: value) {
      pthread_setspecific(key, $0)
      return try body()
    }
  }
}

/// A pthread mutex. `Mutex` needs iOS 18, and Thread Sanitizer cannot see it on Linux.
///
/// Unchecked because the pointer never changes, and the mutex is made to be shared.
final class Lock: @unchecked Sendable {
  private let mutex: UnsafeMutablePointer<pthread_mutex_t> = .allocate(capacity: 1)

  init() { pthread_mutex_init(mutex, nil) }

  deinit {
    pthread_mutex_destroy(mutex)
    mutex.deallocate()
  }

  /// Inlined, or each use would look up its result's type, which is most of what a mock's call costs.
  @inline(__always) func callAsFunction<Result>(_ body: () -> Result) -> Result {
    pthread_mutex_lock(mutex)
    defer { pthread_mutex_unlock(mutex) }
    return body()
  }
}
