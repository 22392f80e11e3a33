// Stands in for swift-service-lifecycle 2.11.0.

public protocol Service: Sendable {
  func run() async throws
}

public func cancelWhenGracefulShutdown<T: Sendable>(_ operation: @Sendable @escaping () async throws -> T)
  async rethrows -> T
{ fatalError() }
