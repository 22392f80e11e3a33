import Tenon

struct Failure: Error, Equatable {
  var name = "failure"
}

protocol Greeter: Sendable { var text: String { get } }
struct Plain: Greeter { let text = "plain" }
struct Fake: Greeter { let text: String }
struct Loud: Greeter {
  let inner: any Greeter
  var text: String { "loud \(inner.text)" }
}
struct Polite: Greeter {
  let inner: any Greeter
  var text: String { "polite \(inner.text)" }
}

final class Engine: Sendable {}
final class Wheel: Sendable {}
final class Car: Sendable {
  let engine: Engine
  init(engine: Engine) { self.engine = engine }
}

/// A service that takes one parameter, in any form.
final class Needs<Value: Sendable>: Sendable {
  let value: Value
  init(_ value: Value) { self.value = value }
}

/// A service that takes two parameters.
struct Pair<First: Sendable, Second: Sendable>: Sendable {
  let first: First
  let second: Second
}

/// Not Sendable.
final class Cache {}
final class CacheUser {
  let cache: Cache
  init(cache: Cache) { self.cache = cache }
}

@MainActor final class Screen {
  init() { MainActor.assertIsolated() }
}

actor Database {
  init() async { await Task.yield() }
}

@globalActor actor Disk {
  static let shared = Disk()
}

struct User: Sendable, Equatable { let name: String }
struct Account: Sendable, Equatable { let id: Int }
final class Session: Sendable {
  let user: User
  init(user: User) { self.user = user }
}

extension ServiceKey where Value == any Greeter {
  static let formal = Self("formal")
  static let casual = Self("casual")
}

extension Container {
  /// Builds a service, inside `Scope(User.self)`.
  nonisolated(nonsending) func buildForUser<Service>(_ type: Service.Type) async throws {
    try await withScope(User(name: "ada")) { _ = try await $0.resolve(type) }
  }
}

extension ServiceKey<Engine> {
  static let front = Self("front")
  static let rear = Self("rear")
}
