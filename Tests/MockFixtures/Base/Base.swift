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
