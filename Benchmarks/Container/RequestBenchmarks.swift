import Foundation
import Tenon

// A server's request: a connection from a pool and a transaction on it, each opened with `await` and closed by a
// hook, a handler, and one step in a scope of its own.

private actor ConnectionPool {
  private var openCount: Int = 0

  func checkOut() { openCount += 1 }
  func checkIn() { openCount -= 1 }
}

/// How long the database makes a request wait.
private enum Database: Sendable {
  /// Beginning and ending a transaction each suspend the task once, as a real answer would.
  case suspending
  /// Only the pool is awaited, so nearly all of the time is the wiring's.
  case instant

  func answer() async { if self == .suspending { await Task.yield() } }
}

private final class Connection: Sendable {
  let pool: ConnectionPool

  init(pool: ConnectionPool) async {
    self.pool = pool
    await pool.checkOut()
  }

  func release() async { await pool.checkIn() }
}

private final class Transaction: Sendable {
  let connection: Connection
  let database: Database

  init(connection: Connection, database: Database) async {
    (self.connection, self.database) = (connection, database)
    await database.answer()
  }

  func end(after error: (any Error)?) async { await database.answer() }
}

private struct Step: Sendable {
  let number: Int
}

private final class StepRunner: Sendable {
  let step: Step
  let transaction: Transaction
  init(step: Step, transaction: Transaction) { (self.step, self.transaction) = (step, transaction) }
}

private final class Endpoint<Steps: Sendable>: Sendable {
  let request: Request
  let transaction: Transaction
  let steps: Steps

  init(request: Request, transaction: Transaction, steps: Steps) {
    (self.request, self.transaction, self.steps) = (request, transaction, steps)
  }
}

private typealias WiredEndpoint = Endpoint<ScopeFactory<Step, StepRunner>>

/// The ways to serve that request.
struct RequestServer: Sendable {
  private let database: Database
  private let pool: ConnectionPool = ConnectionPool()
  private let shared: ScopeFactory<Request, WiredEndpoint>
  private let confined: ScopeFactory<Request, WiredEndpoint>

  init(suspends: Bool) throws {
    let (database, pool): (Database, ConnectionPool) = (suspends ? .suspending : .instant, pool)
    func factory(isConfined: Bool) throws -> ScopeFactory<Request, WiredEndpoint> {
      let scope: Scope<Request> = Scope(Request.self) {
        Scoped(async: Connection.init).onClose { await $0.release() }
        Scoped(async: Transaction.init).onClose { await $0.end(after: $1) }
        Scoped(WiredEndpoint.init)
        Scope(Step.self) { Scoped(StepRunner.init) }
      }
      return try Container {
        Instance(pool)
        Instance(database)
        if isConfined { scope.confinedToTask() } else { scope }
      }.resolve()
    }
    self.database = database
    (shared, confined) = (try factory(isConfined: false), try factory(isConfined: true))
  }

  @inline(never) func byHand(_ request: Request) async {
    let connection: Connection = await Connection(pool: pool)
    let transaction: Transaction = await Transaction(connection: connection, database: database)
    let endpoint: Endpoint<Void> = Endpoint(request: request, transaction: transaction, steps: ())
    consume(endpoint)
    consume(StepRunner(step: Step(number: 1), transaction: endpoint.transaction))
    await transaction.end(after: nil)
    await connection.release()
  }

  func inScope(_ request: Request) async throws {
    try await shared.withScope(request) { endpoint in
      try await endpoint.steps.withScope(Step(number: 1)) { consume($0) }
    }
  }

  func inConfinedScope(_ request: Request) async throws {
    try await confined.withConfinedScope(request) { endpoint in
      try await endpoint.steps.withScope(Step(number: 1)) { consume($0) }
    }
  }
}

/// Serves `count` requests, from 16 tasks at once.
func serve(_ count: Int, with handle: @escaping @Sendable (Request) async throws -> Void) {
  blocking {
    try await withThrowingDiscardingTaskGroup { group in
      for _ in 0..<16 {
        group.addTask { for id in 0..<count / 16 { try await handle(Request(id: id)) } }
      }
    }
  }
}

func runRequestBenchmarks() throws {
  for (title, suspends) in [("A request", true), ("A request whose database never suspends", false)] {
    let server: RequestServer = try RequestServer(suspends: suspends)
    let times: [Double] = try measure(
      [
        Contender("by hand") { serve($0, with: server.byHand) },
        Contender("scope") { serve($0, with: server.inScope) },
        Contender("confined") { serve($0, with: server.inConfinedScope) },
      ], repetitions: 16_000, rounds: 15, by: processorNanoseconds)
    report("\(title), in CPU time", [("by hand", times[0]), ("Tenon", times[1])])
    report("The same, in a task-confined scope", [("by hand", times[0]), ("Tenon", times[2])])
  }
}
