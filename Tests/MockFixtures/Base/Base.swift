// The module below the fixtures, for what crosses a module boundary.
import Foundation

nonisolated public struct User: Sendable, Equatable {
  public let name: String

  public init(name: String) { self.name = name }
}

nonisolated public enum StoreError: Error, Equatable { case full, locked }

/// Deliberately not `Sendable`.
nonisolated public final class Draft {
  public var text = ""

  public init() {}
}

public typealias Completion = (Int) -> Void
public typealias Transform<Value> = (Value) -> Value

nonisolated public protocol Named {
  var name: String { get }
  func created() -> Date
}

nonisolated public protocol Closing {
  func close() throws
}

/// MockFixtures has a `Store` too.
nonisolated public protocol Store {
  func base() -> Int
}

nonisolated open class Screen {
  public init() {}

  open func title() -> String { "untitled" }
}

@globalActor public actor DiskActor {
  public static let shared = DiskActor()
}

nonisolated public struct Money: Sendable, Equatable {
  public let cents: Int
  public let currency: String

  public init(cents: Int, currency: String = "EUR") { (self.cents, self.currency) = (cents, currency) }
}

/// Has no placeholder, since nothing outside this file can make one.
nonisolated public struct Token: Sendable {
  private init() {}

  public static let valid = Token()
}

/// Can be made only by decoding.
nonisolated public struct Payload: Decodable {
  public let id: Int
  public let note: String?
  public let owner: Owner
  private let created: Date

  nonisolated public struct Owner: Decodable { public let name: String }
}

nonisolated open class Service<Request> {
  public init() {}

  open func handle(_ request: Request?) -> [Request] { request.map { [$0] } ?? [] }
  open func name() -> String { "service" }
}
