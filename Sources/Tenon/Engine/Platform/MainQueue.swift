import Dispatch

#if canImport(Darwin)
  import Darwin
#endif

/// The main actor, for synchronous code.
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

  static func runLater(_ work: @escaping @Sendable () -> Void) { DispatchQueue.main.async(execute: work) }

  /// Blocks the caller, unless it is on the main actor already.
  static func runNow(_ work: () throws -> Void) rethrows {
    if isCurrent { try work() } else { try DispatchQueue.main.sync(execute: work) }
  }
}
