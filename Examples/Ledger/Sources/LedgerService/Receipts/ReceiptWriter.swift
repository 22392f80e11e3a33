/// The root of a job's scope.
struct ReceiptWriter {
  let job: ReceiptJob
  let transaction: Transaction

  func write() throws {
    try transaction.connection.run(
      """
      INSERT OR IGNORE INTO receipts
      SELECT id, payer || ' paid ' || amount || ' to ' || payee FROM transfers WHERE id = ?
      """, .integer(job.transfer))
  }
}
