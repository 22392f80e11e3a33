// Structs of closures.
import Foundation
import MockFixtureBase

nonisolated struct APIClient: Sendable {
  typealias Log = @Sendable (String) -> Void

  var baseURL: URL
  var timeout = 30
  var fetch: @Sendable (_ id: Int) async throws -> User
  var save: @Sendable (User, Bool) -> Void = { _, _ in }
  var log: Log?
  let events: @Sendable () -> AsyncStream<Int>
}

/// On the main actor only where that is the module's default.
public struct Toolbox {
  let value: (Draft) async -> Draft
  let show: @MainActor (Draft) -> Bool

  public init(
    value: @escaping (Draft) async -> Draft, show: @escaping @MainActor (Draft) -> Bool,
    _ bump: @escaping (inout Int) -> Void, typed: @escaping () throws(StoreError) -> Int,
    typedAsync: @escaping () async throws(StoreError) -> Void,
    later: @escaping (_ done: @escaping (Int) -> Void, _ now: () -> Int) -> Void,
    note: @escaping (@autoclosure () -> String) -> Void, finish: @escaping Completion
  ) {
    self.value = value
    self.show = show
  }
}

nonisolated struct Codec<Value: Equatable> {
  var encode: (Value) -> Data
}
