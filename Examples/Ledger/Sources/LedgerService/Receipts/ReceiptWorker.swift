import Tenon

/// Writes receipts in the background, each in a scope of its own.
struct ReceiptWorker: Sendable {
  private let queue: ReceiptQueue
  private let jobs: ScopeFactory<ReceiptJob, ReceiptWriter>
  private let log: Log
  private let ended: Latch = Latch()

  init(queue: ReceiptQueue, jobs: ScopeFactory<ReceiptJob, ReceiptWriter>, log: Log) {
    self.queue = queue
    self.jobs = jobs
    self.log = log
  }

  func run() async {
    defer { ended.open() }
    await queue.takeEach { job in
      do {
        try await jobs.withConfinedScope(job) { writer in try writer.write() }
      } catch {
        log.write("receipt \(job.transfer) is left for the next launch: \(error)")
      }
    }
  }

  /// Waits until the jobs that are queued have been done.
  func finish() async {
    queue.close()
    await ended.wait()
  }
}
