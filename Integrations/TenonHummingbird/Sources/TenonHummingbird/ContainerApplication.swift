import Hummingbird
import HummingbirdCore
import Logging
import NIOCore
import ServiceLifecycle
import Tenon
import TenonServer

extension ApplicationProtocol where Context: RequestContext {
  /// This application, with the container started before it listens, and closed when it stops.
  ///
  ///     try await Application(router: router).using(container).runService()
  ///
  /// - Parameters:
  ///   - container: The root container.
  ///   - grace: How long requests may run on after a shutdown has begun. Then they are cancelled and rolled back.
  ///   - commits: Says whether a response with this status code commits its request's scopes.
  public func using(
    _ container: Container, draining grace: Duration = .seconds(10),
    committing commits: @escaping RequestScopes.StatusTest = RequestScopes.isSuccess
  ) -> ContainerApplication<Self> {
    ContainerApplication(base: self, container: container, grace: grace, commits: commits)
  }
}

/// An application that runs a container, and ends the scopes of its requests.
public struct ContainerApplication<Base: ApplicationProtocol>: ApplicationProtocol
where Base.Context: RequestContext {
  let base: Base
  let container: Container
  let grace: Duration
  let commits: RequestScopes.StatusTest

  public var responder: ScopeResponder<Base.Responder> {
    get async throws {
      ScopeResponder(
        base: try await base.responder, commits: commits, failures: FailureFilter(for: container))
    }
  }

  public var server: HTTPServerBuilder { base.server }
  public var eventLoopGroup: any EventLoopGroup { base.eventLoopGroup }
  public var configuration: ApplicationConfiguration { base.configuration }
  public var logger: Logger { base.logger }
  public var services: [any Service] { base.services + [containerService] }

  public var processesRunBeforeServerStart: [@Sendable () async throws -> Void] {
    [{ try await container.start() }] + base.processesRunBeforeServerStart
  }

  public func onServerRunning(_ channel: any Channel) async {
    await channel.watchForDepartures()
    await base.onServerRunning(channel)
  }

  /// Runs until a graceful shutdown, or until the container fails. The container drains first, while the server still
  /// answers. Then the server stops, and last the application's own services, which the container may have used.
  public func run() async throws {
    var server = Application(
      responder: try await responder, server: server, configuration: configuration,
      onServerRunning: { await onServerRunning($0) }, eventLoopGroupProvider: .shared(eventLoopGroup),
      logger: logger)
    for process in processesRunBeforeServerStart { server.beforeServerStarts(perform: process) }

    let deadline = ShutdownDeadline(grace: grace)
    var all = ServiceGroupConfiguration(services: base.services + [deadline.limiting(server)], logger: logger)
    all.services.append(
      .init(
        service: containerService, successTerminationBehavior: .gracefullyShutdownGroup,
        failureTerminationBehavior: .gracefullyShutdownGroup))
    // Last, so that it is the first to hear of a shutdown.
    all.services.append(.init(service: deadline))
    try await ServiceGroup(configuration: all).run()
  }

  private var containerService: ContainerService { ContainerService(container: container, grace: grace) }
}

private struct ContainerService: Service {
  let container: Container
  let grace: Duration

  func run() async throws {
    try await cancelWhenGracefulShutdown { try await container.run(draining: grace) }
  }
}
