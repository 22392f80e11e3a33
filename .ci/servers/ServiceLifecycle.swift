// Stands in for swift-service-lifecycle 2.11.0.

import Logging

public protocol Service: Sendable {
  func run() async throws
}

public struct ServiceGroupConfiguration: Sendable {
  public struct ServiceConfiguration: Sendable {
    public enum TerminationBehavior { case gracefullyShutdownGroup }

    public init(
      service: any Service, successTerminationBehavior: TerminationBehavior,
      failureTerminationBehavior: TerminationBehavior
    ) {}
  }

  public var services: [ServiceConfiguration] = []
  public var maximumGracefulShutdownDuration: Duration?

  public init(services: [any Service], logger: Logger) {}
}

public actor ServiceGroup: Service {
  public init(configuration: ServiceGroupConfiguration) {}
  public func run() async throws {}
}

public func cancelWhenGracefulShutdown<T: Sendable>(_ operation: @Sendable @escaping () async throws -> T)
  async rethrows -> T
{ fatalError() }
