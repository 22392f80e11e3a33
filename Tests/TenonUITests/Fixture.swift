import Tenon

@testable import TenonUI

nonisolated struct User: Equatable, Sendable { let name: String }
nonisolated struct Account: Equatable, Sendable { let id: Int }
nonisolated struct Failure: Error, Equatable { let reason: String }

nonisolated final class Connection: Sendable {
  let user: User
  init(user: User) { self.user = user }
}

nonisolated final class Ledger: Sendable {
  let account: Account
  init(account: Account) { self.account = account }
}

@MainActor final class Model {
  let number: Int
  init(number: Int) { self.number = number }
}

/// What has happened, in order. Waiting ignores cancellation, so it also serves as a gate.
nonisolated final class Events: Sendable {
  private struct State {
    var log: [String] = []
    var waiters: [String: [CheckedContinuation<Void, Never>]] = [:]
  }
  private let state = TestLock(State())

  var log: [String] { state.withLock { $0.log } }

  func record(_ event: String) {
    let waiters = state.withLock {
      $0.log.append(event)
      return $0.waiters.removeValue(forKey: event) ?? []
    }
    for waiter in waiters { waiter.resume() }
  }

  func wait(for event: String) async {
    await withCheckedContinuation { waiter in
      state.withLock {
        if $0.log.contains(event) { waiter.resume() } else { $0.waiters[event, default: []].append(waiter) }
      }
    }
  }
}

/// A user scope with an account scope inside. A user's name chooses how its connection misbehaves.
nonisolated struct ScreenAssembly: Assembly {
  let events: Events

  var body: Registrations {
    Scope(User.self) {
      Transient(Model.init).taking(Int.self)
      Scoped(Connection.init)
        .onStart { [events] connection in
          let name = connection.user.name
          let isFirst = !events.log.contains("start \(name)")
          events.record("start \(name)")
          if name == "slow" { await events.wait(for: "go") }
          if name == "endless" { try await Task.sleep(for: .seconds(3600)) }
          if name == "flaky", isFirst { throw Failure(reason: "start") }
        }
        .onClose { [events] (connection: Connection) in
          events.record("close \(connection.user.name)")
          if connection.user.name == "lingering" { await events.wait(for: "go") }
          if connection.user.name == "sticky" { throw Failure(reason: "close") }
        }
      Scope(Account.self) {
        Scoped(Ledger.init).eager().onClose { [events] (ledger: Ledger) in
          events.record("close account \(ledger.account.id)")
        }
      }
    }
  }
}

extension ScopeRecipe {
  static var entering: Self { .entering(startLimit: nil, file: "Screen.swift", line: 7) }
}

extension ScopeSession {
  /// Does what a view does when it appears, or when its inputs change.
  func show(_ seed: Seed, in parent: ViewContainer?, by recipe: ScopeRecipe<Seed>? = nil) async {
    await open(request(for: seed, in: parent), by: recipe ?? .entering)
  }

  func drawn(_ seed: Seed, in parent: ViewContainer?) -> Phase { phase(for: request(for: seed, in: parent)) }
}

extension ScopeSession.Phase {
  var isLoading: Bool { if case .loading = self { true } else { false } }
  var scope: ViewContainer? { if case .open(let scope) = self { scope } else { nil } }
  var error: (any Error)? { if case .failed(let error) = self { error } else { nil } }
}

func codes(of error: (any Error)?) -> [String] {
  (error as? WiringError)?.diagnostics.map(\.code.rawValue) ?? []
}

/// Another test target of this process declares a default container.
func ruleOutTheDefaultContainer() { _ = try? Container(testing: Registrations {}) }
