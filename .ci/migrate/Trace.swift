import Foundation

/// Prints each value as it is made, with a number that is its identity.
enum Trace {
  nonisolated(unsafe) static var count: Int = 0

  static func made(_ name: String, _ parts: String...) -> String {
    count += 1
    print("make \(name)#\(count)", parts)
    return "\(name)#\(count)"
  }

  static func onAnotherThread(_ work: @escaping @Sendable () -> Void) {
    let done: DispatchSemaphore = DispatchSemaphore(value: 0)
    Thread.detachNewThread {
      work()
      done.signal()
    }
    done.wait()
  }
}
