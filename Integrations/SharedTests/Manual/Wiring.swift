// swift-format-ignore-file
// The code of docs/servers.md that needs no framework. CI holds the page to this file.

import Logging
import Metrics
import Tenon
import Tracing

struct RequestInfo { let logger: Logger }
struct Services { let orders: Orders, signIn: ScopeFactory<User, Account> }

struct AppAssembly: Assembly {
  var body: Registrations {
    Singleton(async: Pool.init).onClose { await $0.shutDown() }
    Singleton((any Mailer).self, SMTPMailer.init).live()
    Scope(RequestInfo.self) {
      Scoped(async: Transaction.init).transaction { try await $0.commit() } rollBack: { await $0.rollBack() }
      Scoped(Outbox.init).afterCommit { try await $0.send() }
      Scoped { (request: RequestInfo) in request.logger }
      Scoped(Orders.init)
      Scoped(Services.init)
      Scope(User.self) { Scoped(Account.init) }
    }
  }
}

func placeOrder(in container: Container, logger: Logger) async throws -> String {
  try await container.withScope(RequestInfo(logger: logger)) { try await $0.resolve(Orders.self).place() }
}

struct MetricsObserver: ContainerObserver {
  func observe(_ event: ContainerEvent) {
    guard event.kind == .closeHook else { return }
    let labels = [("service", event.service ?? ""), ("failed", "\(event.error != nil)")]
    Metrics.Timer(label: "hook_duration", dimensions: labels).record(duration: event.duration)
  }
}

nonisolated struct Webhook {
  let request = ServiceContext.current ?? .topLevel

  func call() async { await withSpan("webhook", context: request) { _ in await notifyPartner() } }
}

struct WebhookAssembly: Assembly {
  var body: Registrations { Scope(RequestInfo.self) { Scoped(Webhook.init).eager().afterCommit { await $0.call() } } }
}

struct Tenant { let name: String }
struct TenantServices { let requests: ScopeFactory<RequestInfo, Transaction> }

struct Tenants {
  private(set) var byName: [String: OpenScope<TenantServices>] = [:]

  init(settings: Settings, open: ScopeFactory<Tenant, TenantServices>) async throws {
    for name in settings.tenants { byName[name] = try await open(Tenant(name: name)) }
  }
}

struct TenantsAssembly: Assembly {
  var body: Registrations {
    Singleton(async: Tenants.init)
    Scope(Tenant.self) {
      Scoped(async: { (tenant: Tenant) in try await Pool.named(tenant.name) }).onClose { await $0.shutDown() }
      Scoped(TenantServices.init)
      Scope(RequestInfo.self) {
        Scoped(async: Transaction.init).transaction { try await $0.commit() } rollBack: { await $0.rollBack() }
      }
    }
  }
}

actor Worker {
  private let jobs = AsyncStream<Int>.makeStream()
  private(set) var done: [Int] = []

  func add(_ job: Int) { jobs.continuation.yield(job) }
  func work() async { for await job in jobs.stream { done.append(job) } }
  func finishQueue() { jobs.continuation.finish() }
}

struct WorkerAssembly: Assembly {
  var body: Registrations {
    Singleton(Worker.init).onRun { await $0.work() }.onStop { await $0.finishQueue() }
  }
}

nonisolated final class UnitOfWork { var changes: [String] = [] }
struct Upload { let lines: [String] }

struct UploadAssembly: Assembly {
  var body: Registrations { Scope(Upload.self) { Scoped(UnitOfWork.init) }.confinedToTask() }
}

func count(_ upload: Upload, with uploads: ScopeFactory<Upload, UnitOfWork>) async throws -> Int {
  try await uploads.withConfinedScope(upload) { work in
    work.changes += upload.lines
    return work.changes.count
  }
}
