extension Container {
  /// How far a container has come. A server is ready for requests while it is `running`.
  public enum Phase: Sendable {
    /// It has not been started.
    case made
    /// A start is under way.
    case starting
    /// A start has succeeded.
    case running
    /// A close has begun.
    case draining
    /// Its hooks have run, and it has let go of its services.
    case closed
  }

  /// How far it has come. It only moves forwards.
  public var phase: Phase {
    if scope.hasEnded { return .closed }
    if scope.drain != nil { return .draining }
    switch scope.startPhase {
    case .unstarted: return scope.isBody ? .running : .made
    case .starting: return .starting
    case .started: return .running
    }
  }

  /// Builds this scope's eager services and whatever they need, each as soon as its own dependencies are ready.
  ///
  ///     try await container.start(within: .seconds(5))
  ///
  /// Afterwards they need no `await`, and their `.onRun` work begins. If one fails, the limit passes or the task is
  /// cancelled, the container is closed, under a fresh limit of the same length.
  /// - Throws: The cause: an initialiser's or a hook's own error, `timeout`, or `CancellationError`.
  nonisolated(nonsending) public func start(
    within limit: Duration? = nil, file: StaticString = #fileID, line: UInt = #line
  ) async throws {
    try await Starter(handle: handle, site: CallSite(file, line)).startOrClose(within: limit)
  }

  /// Starts the container, and waits until the task is cancelled or an `.onRun` throws. Then it closes it.
  ///
  ///     try await Container(ServerAssembly().eager()).run(draining: .seconds(20))
  ///
  /// It returns normally after a cancellation, unless work had to be cut short. `close` is counted from the beginning
  /// of the shutdown, so give it more than the grace.
  /// - Throws: What `start` throws, else the error of the `.onRun`, else what closing throws.
  nonisolated(nonsending) public func run(
    startingWithin start: Duration? = nil, draining grace: Duration = .seconds(10),
    closingWithin close: Duration? = nil,
    file: StaticString = #fileID, line: UInt = #line
  ) async throws {
    try await Starter(handle: handle, site: CallSite(file, line)).run(
      startingWithin: start, draining: grace, closingWithin: close)
  }

  /// Stops the services, lets running work finish, closes the scopes inside, runs the close hooks and releases everything.
  ///
  ///     try await container.close(draining: .seconds(20))
  ///
  /// Work that outlasts the grace is cancelled, awaited and rolled back. Cancelling the task changes nothing. A second
  /// call awaits the first, and one from a body or hook that the close waits for returns at once.
  /// - Parameters:
  ///   - grace: How long running work has to finish: ten seconds by default. With a grace of your own, sibling scopes
  ///     close side by side, and otherwise newest first.
  ///   - limit: When to stop waiting, counted from the call. The close then carries on in the background.
  ///   - file: The caller's file, for messages.
  ///   - line: The caller's line, for messages.
  /// - Throws: ``CloseError`` if hooks failed. `timeout` if work was cut short, or at the limit. `closed` if the scope
  ///   was opened by hand and has an outcome hook, which only ``close(after:draining:within:file:line:)`` can commit.
  nonisolated(nonsending) public func close(
    draining grace: Duration? = nil, within limit: Duration? = nil, file: StaticString = #fileID,
    line: UInt = #line
  ) async throws {
    defer { withExtendedLifetime(self) {} }
    try await CloseCall(scope: scope, site: CallSite(file, line)).close(.none, draining: grace, within: limit)
  }

  /// Closes the scope as ``close(draining:within:file:line:)`` does, and says how its work has ended.
  ///
  ///     do { try await work(in: scope) } catch {
  ///       try await scope.close(after: error)
  ///       throw error
  ///     }
  ///     try await scope.close(after: nil)
  ///
  /// Nil commits, and an error rolls back. If someone else has closed the scope first, and so rolled it back, a call
  /// with nil throws `closed`.
  nonisolated(nonsending) public func close(
    after error: (any Error)?, draining grace: Duration? = nil, within limit: Duration? = nil,
    file: StaticString = #fileID, line: UInt = #line
  ) async throws {
    defer { withExtendedLifetime(self) {} }
    try await CloseCall(scope: scope, site: CallSite(file, line)).close(
      error.map(CloseCall.Verdict.failure) ?? (isOpener ? .success : .none), draining: grace, within: limit)
  }

  /// Has a scope that a view has entered commit whenever it closes and nothing has failed, as a slot's does.
  package func commitsWhenClosed() { scope.commitWhenClosed() }

  /// Hands an error that no caller can be given to standard error and to the observer.
  package func report(_ error: any Error) { scope.report(error) }

  package func lateReader() -> LateReader { LateReader(handle) }
}
