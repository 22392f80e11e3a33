/// Holds a request's jobs back until its transaction has committed.
final class Outbox {
  private let queue: ReceiptQueue
  private var jobs: [ReceiptJob] = []

  init(queue: ReceiptQueue) { self.queue = queue }

  func add(_ job: ReceiptJob) throws {
    guard !queue.isFull else {
      throw Refusal(.unavailable, "\(ReceiptQueue.limit) receipts are waiting to be written. Try again.")
    }
    jobs.append(job)
  }

  func publish() { for job in jobs { queue.add(job) } }
}
