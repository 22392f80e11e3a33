#if canImport(Darwin)
  import Darwin
#elseif canImport(Glibc)
  import Glibc
#elseif canImport(Musl)
  import Musl
#endif

func writeToStandardError(_ line: String) { _ = write(STDERR_FILENO, line + "\n", line.utf8.count + 1) }
