import Tenon

protocol HTTPClient: Sendable { func get(_ path: String) async throws -> String }
protocol Payments: Sendable { func charge(_ amount: Int) -> Bool }
protocol Audit: Sendable { func note(_ text: String) }
protocol Pricing: Sendable { func price() -> Int }
protocol Ledger<Entry>: Sendable {
  associatedtype Entry
  func add(_ entry: Entry)
}
protocol Alerts { func show(_ text: String) }

struct RealService: HTTPClient, Payments, Audit, Pricing, Ledger, Alerts {
  func get(_ path: String) -> String { "real" }
  func charge(_ amount: Int) -> Bool { true }
  func note(_ text: String) {}
  func price() -> Int { 5 }
  func add(_ entry: Int) {}
  func show(_ text: String) {}
}

struct Customer: Sendable { let name: String }

final class Basket: Sendable {
  init(customer: Customer) {}
}

struct Checkout: Sendable {
  let http: any HTTPClient
  let payments: Lazy<any Payments>
  let pricing: any Pricing
  let ledger: any Ledger<Int>

  func buy() async throws -> String {
    guard try await payments.get().charge(pricing.price()) else { return "declined" }
    ledger.add(pricing.price())
    return try await http.get("/receipt")
  }
}

struct ShopAssembly: Assembly {
  var body: Registrations {
    Singleton((any HTTPClient).self, RealService.init).live()
    Singleton { () -> any Payments in RealService() }.eager().live()
    Singleton((any Ledger<Int>).self, RealService.init).live()
    Singleton((any Pricing).self, RealService.init)
    Transient((any Alerts).self, RealService.init).live()
    Transient(Checkout.init)
    Scope(Customer.self) {
      Scoped(Basket.init)
      Scoped((any Audit).self, RealService.init).live()
    }
  }
}

typealias Till = Payments & Pricing

/// Its `.live()` services are no single protocol of its own.
struct TillFeature: Assembly {
  var body: Registrations {
    Singleton((any Till).self, RealService.init).live()
    Singleton((any Clock<Duration>).self) { ContinuousClock() }.live()
  }
}

protocol Stock: Sendable { func count() -> Int }

struct Shelf: Sendable { let stock: any Stock }

/// Leaves `Stock` for an app to provide.
struct ShelfFeature: Assembly {
  static let line = #line + 2
  var body: Registrations {
    Transient(Shelf.init)
  }
}
