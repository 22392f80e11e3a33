import InMemoryTracing
import Logging
import Metrics
import MetricsTestKit
import Tenon
import Testing
import Tracing

/// The recipes of docs/servers.md. Each package's `serveManual` runs the page's routes, behind its tracing middleware.
@Suite(.timeLimit(.minutes(1))) struct RecipeTests {
  static let metrics = {
    let metrics = TestMetrics()
    MetricsSystem.bootstrap(metrics)
    return metrics
  }()

  static let tracer = {
    let tracer = InMemoryTracer()
    InstrumentationSystem.bootstrap(tracer)
    return tracer
  }()

  let journal = Journal()

  @Test func aServiceLogsWithItsRequestsIdentifier() async throws {
    let container = try Container(testing: AppAssembly()) { Instance((any Mailer).self, FakeMailer()) }
    #expect(try await answersOfManual(to: ["POST /orders"], container, journal.logger) == ["placed"])
    #expect(journal.logged.contains(/placed an order .*request.id/))
  }

  @Test func thePagesRoutesAnswer() async throws {
    let container = try Container(testing: AppAssembly()) { Instance((any Mailer).self, FakeMailer()) }
    let requests = ["POST /orders", "GET /export", "GET /me", "GET /ready"]
    #expect(
      try await answersOfManual(to: requests, container, journal.logger) == ["placed", "tea", "ada", ""])
  }

  @Test func aMemberFromAnInnerScopeIsCaptive() {
    struct Greedy { let account: Account }
    let error = #expect(throws: WiringError.self) {
      try Container {
        AppAssembly()
        Scope(RequestInfo.self) { Scoped(Greedy.init) }  // tenon:ignore
      }
    }
    #expect(error?.diagnostics.map(\.code) == [.captive])
  }

  @Test func anObserverTimesTheCommit() async throws {
    let metrics = Self.metrics
    let container = try Container(testing: AppAssembly(), observer: MetricsObserver()) {
      Instance((any Mailer).self, FakeMailer())
    }
    #expect(try await placeOrder(in: container, logger: journal.logger) == "placed")
    let timer = try metrics.expectTimer("hook_duration", [("service", "Transaction"), ("failed", "false")])
    #expect(timer.values.count == 1)
  }

  @Test func aSpanInAHookIsAChildOfTheRequests() async throws {
    let tracer = Self.tracer
    let assembly = Registrations {
      AppAssembly()
      WebhookAssembly()
    }
    let container = try Container(testing: assembly) { Instance((any Mailer).self, FakeMailer()) }
    _ = try await answersOfManual(to: ["POST /orders"], container, journal.logger)
    let spans = tracer.finishedSpans
    let parents = spans.filter { $0.operationName == "webhook" }.compactMap(\.parentSpanID)
    #expect(spans.filter { parents.contains($0.spanID) }.map(\.kind) == [.server])
  }

  @Test func eachTenantHasAPoolOfItsOwnUntilTheRootCloses() async throws {
    let container = try Container {
      Instance(Settings(tenants: ["north", "south"]))
      TenantsAssembly()
    }
    let tenants = try await container.resolve(Tenants.self)
    var pools: [String: Pool] = [:]
    for (name, tenant) in tenants.byName {
      pools[name] = try await tenant.root.requests.withScope(RequestInfo(logger: journal.logger)) {
        await $0.insert(name)
        return $0.pool
      }
    }
    try await container.close()
    for name in ["north", "south"] {
      let pool = try #require(pools[name])
      #expect(await (pool.name, pool.rows, pool.isOpen) == (name, [name], false))
    }
  }

  @Test func theWorkerFinishesItsQueueBeforeTheCloseReturns() async throws {
    let container = try Container(WorkerAssembly())
    try await container.start()
    let worker = try await container.resolve(Worker.self)
    for job in 0..<100 { await worker.add(job) }
    try await container.close()
    #expect(await worker.done == Array(0..<100))
  }

  @Test func aConfinedScopeServesAValueThatIsNotSendable() async throws {
    let uploads = try await Container(UploadAssembly()).resolve(ScopeFactory<Upload, UnitOfWork>.self)
    #expect(try await count(Upload(lines: ["a", "b"]), with: uploads) == 2)
  }
}
