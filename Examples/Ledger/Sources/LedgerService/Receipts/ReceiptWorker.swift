import Tenon

/// Writes receipts in the background, each in a scope of its own.
struct ReceiptWorker: Sendable {
  let queue: ReceiptQueue
  let jobs: ScopeFactory<ReceiptJob, ReceiptWriter>
  let log: Log

  /// Returns when the queue is closed and empty. A shutdown waits for that.
  func run() async {
    await queue.takeEach { job in
      do {
        try await jobs.withConfinedScope(job) { writer in try writer.write() }
      } catch {
        log.write("receipt \(job.transfer) is left for the next launch: \(error)")
      }
    }
  }
}
