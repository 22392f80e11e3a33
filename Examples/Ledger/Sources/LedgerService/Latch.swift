/// Lets one task wait for something that happens once.
struct Latch: Sendable {
  private let stream: AsyncStream<Never>
  private let continuation: AsyncStream<Never>.Continuation

  init() { (stream, continuation) = AsyncStream.makeStream() }

  func open() { continuation.finish() }

  /// Returns when the latch is open, or the task is cancelled.
  func wait() async { for await _ in stream {} }
}
