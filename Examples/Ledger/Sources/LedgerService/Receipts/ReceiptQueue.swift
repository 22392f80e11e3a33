import Synchronization

/// The seed of a job's scope.
struct ReceiptJob: Sendable {
  let transfer: Int
}

/// The receipts that are still to be written.
final class ReceiptQueue: Sendable {
  static let limit: Int = 1000

  private let jobs: AsyncStream<ReceiptJob>
  private let continuation: AsyncStream<ReceiptJob>.Continuation
  private let count: Mutex<Int> = Mutex(0)

  /// It begins with the jobs that an earlier run did not finish.
  init(database: Database) async throws {
    (jobs, continuation) = AsyncStream.makeStream()
    for transfer in try await database.transfersWithoutReceipts() { add(ReceiptJob(transfer: transfer)) }
  }

  var isFull: Bool { count.withLock { $0 >= Self.limit } }

  func add(_ job: ReceiptJob) {
    count.withLock { $0 += 1 }
    continuation.yield(job)
  }

  /// Hands over each job in turn, until the queue is closed and empty, or the task is cancelled.
  func takeEach(_ work: (ReceiptJob) async -> Void) async {
    for await job in jobs {
      if Task.isCancelled { return }
      await work(job)
      count.withLock { $0 -= 1 }
    }
  }

  func close() { continuation.finish() }
}
