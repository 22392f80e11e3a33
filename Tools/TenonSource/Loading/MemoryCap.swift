import Foundation

/// A cap on the process's memory, as `ulimit -v` or `ulimit -d` sets.
///
/// Swift cannot recover from a failed allocation, so work that will not fit is refused before it begins.
enum MemoryCap {
  /// Nil if there is none.
  static let bytes: Int? = {
    #if canImport(Glibc)
      let resources: [__rlimit_resource_t] = [RLIMIT_AS, RLIMIT_DATA].map { __rlimit_resource_t($0.rawValue) }
    #else
      let resources: [Int32] = [RLIMIT_AS, RLIMIT_DATA]
    #endif
    return resources.compactMap { resource in
      var limit: rlimit = rlimit()
      return getrlimit(resource, &limit) == 0 && limit.rlim_cur < Int.max / 2 ? Int(limit.rlim_cur) : nil
    }.min()
  }()

  /// A stack is address space only: pages are committed as they are touched. A cap counts all of it, though.
  static let stackSize: Int = min(512, max(8, (bytes ?? .max) >> 24)) << 20

  /// Ends the process if parsing this many bytes of source would pass the cap.
  static func checkRoom(forSource size: Int) {
    guard let bytes else { return }
    // The libraries, two stacks, the allocator's reserves, and the trees.
    let needed: Int = (320 << 20) + 2 * stackSize + 60 * size
    if needed > bytes { refuse("reading this source takes about \(needed >> 20) MiB") }
  }

  static func refuse(_ reason: String) -> Never {
    let cap: String =
      bytes.map { "memory is capped at \($0 >> 20) MiB" } ?? "the system is out of memory or threads"
    let message: String = "tenon: error: \(reason), and \(cap); raise the limit (see ulimit -a)\n"
    try? FileHandle.standardError.write(contentsOf: Data(message.utf8))
    exit(2)
  }
}
