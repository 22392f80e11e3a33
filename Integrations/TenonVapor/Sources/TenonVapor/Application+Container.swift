import Tenon
import TenonServer
import Vapor

extension Application {
  /// Starts the container, has it closed when the application shuts down, and lets routes be scoped.
  ///
  /// Call it after you have set up the middleware, and whatever the container's services use. It wraps the
  /// application's responder and its `serve` command.
  ///
  /// - Parameters:
  ///   - container: The root container.
  ///   - grace: How long requests may run on after a shutdown has begun. Then they are cancelled and rolled back.
  ///   - commits: Says whether a response with this status code commits its request's scopes.
  public func use(
    _ container: Container, draining grace: Duration = .seconds(10),
    committing commits: @escaping RequestScopes.StatusTest = RequestScopes.isSuccess
  ) async throws {
    try await container.start()
    let run = ContainerRun(task: Task { try await container.run(draining: grace) })
    lifecycle.use(run)
    storage[FailureFilter.Key.self] = FailureFilter(for: container)
    let watched: [any Middleware] = ErrorWatcher.inside(each: middleware.resolve())
    middleware = Middlewares()
    for each in watched { middleware.use(each) }
    // Vapor's own is made later, so that it has the routes that are added after this call.
    let installed: any Vapor.Responder = responder.current
    let own: (any Vapor.Responder)? = type(of: installed) == type(of: responder.default) ? nil : installed
    responder.use { ScopeResponder(base: own ?? $0.responder.default, commits: commits) }
    let serve = ServeWithContainer(base: await servers.asyncCommand, container: run)
    asyncCommands.use(serve, as: "serve", isDefault: asyncCommands.defaultCommand is ServeCommand)
  }
}

/// The task that runs the container. Cancelling it drains the container.
private struct ContainerRun: LifecycleHandler {
  let task: Task<Void, any Error>

  /// Vapor calls this before it stops its server, so requests are still answered meanwhile.
  func shutdownAsync(_ application: Application) async {
    task.cancel()
    do { try await task.value } catch { application.logger.error("The container failed: \(error)") }
  }
}

/// Vapor's `serve`, made to end when the container does, so that `execute()` throws the container's error.
private struct ServeWithContainer: AsyncCommand {
  let base: ServeCommand
  let container: ContainerRun

  var help: String { base.help }

  func run(using context: CommandContext, signature: ServeCommand.Signature) async throws {
    try await base.run(using: context, signature: signature)
    let application: Application = context.application
    // Vapor's signal handlers stop the value that is there now.
    application.running?.onStop.whenComplete { _ in container.task.cancel() }
    let ended: EventLoopPromise<Void> = application.eventLoopGroup.any().makePromise()
    ended.completeWithTask { try await container.task.value }
    application.running = .start(using: ended)
  }
}
