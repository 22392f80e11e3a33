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

/// The address of a function in a library that this process has already loaded. Nothing is loaded for it.
func addressOfFunction(named symbol: String) -> UnsafeMutableRawPointer? {
  guard let process = dlopen(nil, RTLD_LAZY) else { return nil }
  defer { dlclose(process) }
  return dlsym(process, symbol)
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

  func callAsFunction<Result>(_ body: () -> Result) -> Result {
    pthread_mutex_lock(mutex)
    defer { pthread_mutex_unlock(mutex) }
    return body()
  }
}
