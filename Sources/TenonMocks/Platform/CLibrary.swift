#if canImport(Darwin)
  import Darwin
#elseif canImport(Glibc)
  import Glibc
#elseif canImport(Musl)
  import Musl
#elseif canImport(Android)
  import Android
#endif

enum Process {
  /// A function of a library that this process has already loaded. Nothing is loaded for it.
  static func function(named symbol: String) -> UnsafeMutableRawPointer? {
    guard let process = dlopen(nil, RTLD_LAZY) else { return nil }
    defer { dlclose(process) }
    return dlsym(process, symbol)
  }

  static func writeToStandardError(_ text: String) {
    _ = write(STDERR_FILENO, text, text.utf8.count)
  }
}

/// A pthread mutex, because Thread Sanitizer cannot see `Mutex` on Linux and would report users' tests.
///
/// Unchecked because the pointer never changes, and the mutex is made to be shared.
final class Lock: @unchecked Sendable {
  private let mutex: UnsafeMutablePointer<pthread_mutex_t> = .allocate(capacity: 1)

  init() { pthread_mutex_init(mutex, nil) }

  deinit {
    pthread_mutex_destroy(mutex)
    mutex.deallocate()
  }

  func callAsFunction<Result>(_ body: () -> Result) -> Result {
    pthread_mutex_lock(mutex)
    defer { pthread_mutex_unlock(mutex) }
    return body()
  }
}
