// Stands in for swift-service-lifecycle 2.11.0.

import Logging

public protocol Service: Sendable {
  func run() async throws
}

public struct ServiceGroupConfiguration: Sendable {
  public struct ServiceConfiguration: Sendable {
    public enum TerminationBehavior { case cancelGroup, gracefullyShutdownGroup }

    public init(
      service: any Service, successTerminationBehavior: TerminationBehavior = .cancelGroup,
      failureTerminationBehavior: TerminationBehavior = .cancelGroup
    ) {}
  }

  public var services: [ServiceConfiguration] = []

  public init(services: [any Service], logger: Logger) {}
}

public actor ServiceGroup: Service {
  public init(configuration: ServiceGroupConfiguration) {}
  public func run() async throws {}
}

public func gracefulShutdown() async throws {}

public func cancelWhenGracefulShutdown<T: Sendable>(_ operation: @Sendable @escaping () async throws -> T)
  async rethrows -> T
{ fatalError() }
