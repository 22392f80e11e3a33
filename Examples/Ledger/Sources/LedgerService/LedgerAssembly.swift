import Tenon

struct LedgerAssembly: Assembly {
  let settings: Settings

  var body: Registrations {
    Instance(settings)
    Singleton(Log.init)
    Singleton(Database.init).onClose { await $0.close() }
    Singleton(Listener.init)
    Singleton(HTTPServer.init).onRun { try await $0.run() }.onStop { await $0.stopAccepting() }
    Singleton(async: ReceiptQueue.init)
    // Requests queue receipts, so the worker stops only when the server has answered its last one.
    Singleton(ReceiptWorker.init).onRun { await $0.run() }.onStop { $0.queue.close() }
      .closing(after: HTTPServer.self)

    Scope(HTTPRequest.self) {
      TransactionAssembly()
      Scoped(RequestLog.init).onClose { log, error in log.end(after: error) }
      Scoped(Outbox.init).afterCommit { $0.publish() }
      Scoped(Accounts.init)
      Scoped(Handler.init)
    }.confinedToTask()

    Scope(ReceiptJob.self) {
      TransactionAssembly()
      Scoped(ReceiptWriter.init)
    }.confinedToTask()
  }
}

/// Gives a scope one transaction, which commits only if all of the scope's work has succeeded.
struct TransactionAssembly: Assembly {
  var body: Registrations {
    Scoped(async: Transaction.init).transaction {
      try await $0.commit()
    } rollBack: {
      await $0.rollBack()
    }
  }
}
