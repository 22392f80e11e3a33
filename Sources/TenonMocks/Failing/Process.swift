#if canImport(Darwin)
  import Darwin
#elseif canImport(Glibc)
  import Glibc
#elseif canImport(Musl)
  import Musl
#elseif canImport(Android)
  import Android
#endif

/// All that TenonMocks asks of the C library.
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
