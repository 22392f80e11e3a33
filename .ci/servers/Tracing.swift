// Stands in for swift-distributed-tracing 1.4.1.

public protocol Span {}

public struct ServiceContext: Sendable {
  public static let current: ServiceContext? = nil
  public static let topLevel: ServiceContext = ServiceContext()
}

public func withSpan<T>(_ name: String, context: ServiceContext, _ operation: (any Span) async throws -> T)
  async rethrows -> T
{
  fatalError()
}
