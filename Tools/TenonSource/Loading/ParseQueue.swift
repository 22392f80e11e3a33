import Foundation

/// Files that a reader may soon need, for any idle thread to parse.
final class ParseQueue: @unchecked Sendable {
  /// Guards `pending`.
  private let lock: NSLock = NSLock()
  /// The next is last.
  private var pending: [DeferredText] = []

  /// Has the spare cores parse `texts`, in order, for as long as `body` runs.
  func whileParsing<Value>(_ texts: [DeferredText], _ body: () throws -> Value) rethrows -> Value {
    if texts.isEmpty { return try body() }
    lock.withLock { pending = texts.reversed() }
    let work: @Sendable () -> Void = { while self.parseNext() {} }
    return try withSpareCores(running: work) {
      defer { lock.withLock { pending = [] } }
      return try body()
    }
  }

  /// False if there is nothing left.
  func parseNext() -> Bool {
    guard let text = lock.withLock({ pending.popLast() }) else { return false }
    text.prepare()
    return true
  }
}
