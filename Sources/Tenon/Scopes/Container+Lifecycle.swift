extension Container {
  /// Builds this scope's eager services and whatever they need, each as soon as its own dependencies are ready.
  ///
  ///     try await container.start(within: .seconds(5))
  ///
  /// Afterwards they need no `await`. If one fails, the limit passes or the task is cancelled, the container is
  /// closed, under a fresh limit of the same length.
  /// - Throws: The cause: an initialiser's or a hook's own error, `timeout`, or `CancellationError`.
  nonisolated(nonsending) public func start(
    within limit: Duration? = nil, file: StaticString = #fileID, line: UInt = #line
  )
    async throws
  {
    defer { withExtendedLifetime(self) {} }
    try await Starter(scope: scope, site: CallSite(file, line)).startOrClose(within: limit)
  }

  /// Starts the container, and waits until the task is cancelled or an `.onRun` throws. Then it shuts down, as
  /// ``close(draining:within:file:line:)`` does.
  ///
  ///     try await Container(ServerAssembly().eager()).run(draining: .seconds(20))
  ///
  /// It returns normally after a cancellation. `close` is counted from the beginning of the shutdown, so give it
  /// more than the grace.
  /// - Throws: What `start` throws, else the error of the `.onRun`, else what closing throws.
  nonisolated(nonsending) public func run(
    startingWithin start: Duration? = nil, draining grace: Duration, closingWithin close: Duration? = nil,
    file: StaticString = #fileID, line: UInt = #line
  ) async throws {
    defer { withExtendedLifetime(self) {} }
    try await Supervisor(scope: scope, site: CallSite(file, line)).run(
      startingWithin: start, draining: grace, closingWithin: close)
  }

  /// Runs the stop hooks, refuses new builds, cancels and awaits running ones, closes child scopes, runs the close
  /// hooks and releases everything. Later use throws `closed`.
  ///
  /// It does not wait for `withScope` bodies: their scopes are rolled back under them. Cancelling the task changes
  /// nothing. A second call awaits the first; one from a hook returns at once.
  /// - Throws: ``CloseError`` if hooks failed; `timeout` at the limit, after which closing carries on; or `closed`
  ///   if a parent, or a `close(after:)`, has closed the scope first and told its hooks to roll back.
  nonisolated(nonsending) public func close(
    within limit: Duration? = nil, file: StaticString = #fileID, line: UInt = #line
  )
    async throws
  {
    try await close(after: nil, within: limit, file: file, line: line)
  }

  /// Closes the scope as ``close(within:file:line:)`` does, and gives its hooks the error, so that they roll back.
  ///
  ///     do { try await work(in: scope) } catch {
  ///       try await scope.close(after: error)
  ///       throw error
  ///     }
  nonisolated(nonsending) public func close(
    after error: (any Error)?, within limit: Duration? = nil, file: StaticString = #fileID,
    line: UInt = #line
  ) async throws {
    defer { withExtendedLifetime(self) {} }
    try await CloseCall(scope: scope, site: CallSite(file, line)).close(
      after: error, .leavingBodies, within: limit)
  }

  /// Lets running work finish, and then closes.
  ///
  ///     try await container.close(draining: .seconds(20), within: .seconds(30))
  ///
  /// It runs the stop hooks while everything still works, then refuses new scopes and waits for the `withScope`
  /// bodies. When the grace has passed, it cancels the tasks of those that remain, and awaits them. Then it closes
  /// as ``close(within:file:line:)`` does, with sibling scopes side by side. Both times are counted from the call.
  nonisolated(nonsending) public func close(
    draining grace: Duration, within limit: Duration? = nil, file: StaticString = #fileID,
    line: UInt = #line
  ) async throws {
    defer { withExtendedLifetime(self) {} }
    try await CloseCall(scope: scope, site: CallSite(file, line)).close(
      after: nil, .draining(grace: grace), within: limit)
  }
}
