extension Container {
  /// Builds this scope's eager services and whatever they need, each as soon as its own dependencies are ready.
  ///
  /// Afterwards they need no `await`. If one fails, the limit passes or the task is cancelled, the container is
  /// closed, under a fresh limit of the same length.
  /// - Throws: The cause: an initialiser's or a hook's own error, `timeout`, or `CancellationError`.
  public func start(within limit: Duration? = nil, file: StaticString = #filePath, line: UInt = #line)
    async throws
  {
    defer { withExtendedLifetime(self) {} }
    try await scope.start(within: limit, at: CallSite(file, line))
  }

  /// Refuses new builds, cancels and awaits running ones, closes child scopes, runs the close hooks and releases
  /// everything. Later use throws `closed`.
  ///
  /// Cancelling the task changes nothing. A second call awaits the first; one from a hook returns at once.
  /// - Throws: ``CloseError`` if hooks failed, or `timeout` at the limit, after which closing carries on.
  public func close(within limit: Duration? = nil, file: StaticString = #filePath, line: UInt = #line)
    async throws
  {
    defer { withExtendedLifetime(self) {} }
    try await scope.close(within: limit, at: CallSite(file, line))
  }
}
