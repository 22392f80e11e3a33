extension Container {
  @TaskLocal private static var bound: Container?
  private static let installed: Locked<Container?> = Locked(nil)

  /// Makes this the container of the ``Injected`` properties that are created during the body.
  public func withCurrent<R>(_ body: () throws -> R) rethrows -> R {
    try Self.$bound.withValue(self, operation: body)
  }

  /// Makes this the container of the ``Injected`` properties that are created during the body, and in its tasks.
  nonisolated(nonsending) public func withCurrent<R>(_ body: nonisolated(nonsending) () async throws -> R)
    async rethrows -> R
  {
    try await Self.$bound.withValue(self) { try await body() }
  }

  /// Makes this the container of ``Injected`` properties where no other is current, and keeps it alive until
  /// another is installed. Call it once, when the app launches; tests use `withCurrent`.
  public func installAsDefault() {
    var previous: Container? = self
    Self.installed.withLock { swap(&$0, &previous) }
  }

  /// The scope that is building the caller, else the one from `withCurrent`, else the default.
  static var current: Handle? {
    var builder: Builder? = ThreadStorage.current.pointee.builder
    while let running = builder {
      if running.state.pointee.step != nil && !running.state.pointee.scope.object.isStandalone {
        return running.makeHandle()
      }
      builder = running.state.pointee.outer
    }
    if let trail = Trail.running, let scope = trail.building {
      return Handle(scope, isForSharedService: trail.isForSharedService)
    }
    return (bound ?? installed.withLock { $0 }).map(Handle.init)
  }
}
