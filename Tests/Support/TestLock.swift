import Foundation

/// A value behind a lock. `Mutex` needs macOS 15, and the tests also run on macOS 14.
///
/// A test target that needs it has this file through a link.
nonisolated final class TestLock<Value>: @unchecked Sendable {
  private let lock = NSLock()
  private var value: Value

  init(_ value: Value) { self.value = value }

  @discardableResult func withLock<Result>(_ body: (inout Value) -> Result) -> Result {
    lock.withLock { body(&value) }
  }
}
