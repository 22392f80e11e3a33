import Tenon

// A server's request: a connection from a pool and a transaction on it, each opened with `await` and closed by a
// hook, a handler, and one step in a scope of its own. The database never suspends, so nearly all of the time is
// the wiring's.

private actor ConnectionPool {
  private var openCount: Int = 0

  func checkOut() { openCount += 1 }
  func checkIn() { openCount -= 1 }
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

  init(connection: Connection) async { self.connection = connection }
  func end(after error: (any Error)?) async { consume(error) }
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
private struct RequestServer: Sendable {
  private let pool: ConnectionPool = ConnectionPool()
  private let shared: ScopeFactory<Request, WiredEndpoint>
  private let confined: ScopeFactory<Request, WiredEndpoint>

  init() throws {
    let pool: ConnectionPool = pool
    func factory(isConfined: Bool) throws -> ScopeFactory<Request, WiredEndpoint> {
      let scope: Scope<Request> = Scope(Request.self) {
        Scoped(async: Connection.init).onClose { await $0.release() }
        Scoped(async: Transaction.init).onClose { await $0.end(after: $1) }
        Scoped(WiredEndpoint.init)
        Scope(Step.self) { Scoped(StepRunner.init) }
      }
      return try Container {
        Instance(pool)
        if isConfined { scope.confinedToTask() } else { scope }
      }.resolve()
    }
    (shared, confined) = (try factory(isConfined: false), try factory(isConfined: true))
  }

  @inline(never) func byHand(_ request: Request) async {
    let connection: Connection = await Connection(pool: pool)
    let transaction: Transaction = await Transaction(connection: connection)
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

@MainActor var requestScenarios: [Scenario] {
  [(1, ""), (16, "-16-tasks")].flatMap { tasks, suffix in
    [
      Scenario("request\(suffix)") {
        let server: RequestServer = try RequestServer()
        return (
          awaits(inTasks: tasks) { await server.byHand(Request(id: $0)) },
          awaits(inTasks: tasks) { try await server.inScope(Request(id: $0)) }
        )
      },
      Scenario("request-confined\(suffix)") {
        let server: RequestServer = try RequestServer()
        return (
          awaits(inTasks: tasks) { await server.byHand(Request(id: $0)) },
          awaits(inTasks: tasks) { try await server.inConfinedScope(Request(id: $0)) }
        )
      },
    ]
  }
}
