extension Container {
  /// The container that an ``Injected`` property would bind to if its owner were created here.
  ///
  /// That is the scope that is building the caller, else the one from `withCurrent`, else the one from
  /// `installAsDefault()`. A shared service should not store it, since its own container would then never be freed.
  public static var current: Container? {
    CurrentScope.handle.map { $0.keeper as? Container ?? Container(holding: $0.scope.object) }
  }

  /// Makes this the container of the ``Injected`` properties that are created during the body.
  ///
  ///     let controller = container.withCurrent { SettingsController() }
  public func withCurrent<R>(_ body: () throws -> R) rethrows -> R {
    try CurrentScope.bound.bind(self, during: body)
  }

  /// Makes this the container of the ``Injected`` properties that are created during the body, and in its tasks.
  ///
  /// The body stays on the caller's actor.
  nonisolated(nonsending) public func withCurrent<R>(_ body: nonisolated(nonsending) () async throws -> R)
    async rethrows -> R
  {
    try await CurrentScope.bound.bind(self, awaiting: body)
  }

  /// Makes this the container of ``Injected`` properties where no other is current, and keeps it alive until
  /// another is installed. Call it once, when the app launches; tests use `withCurrent`.
  public func installAsDefault() { CurrentScope.installed.exchange(self) }
}

/// Finds the scope that code with no container of its own belongs to.
enum CurrentScope {
  fileprivate static let bound: TaskBinding<Container> = TaskBinding()
  fileprivate static let installed: Locked<Container?> = Locked(nil)

  static var handle: Handle? {
    var session: Local<Session>? = ThreadBuilds.all.current.value.session
    while let current = session {
      if current.value.position.running != nil
        && !current.value.position.scope.object.family.object.isStandalone
      {
        return Builder(session: current).makeHandle()
      }
      session = current.value.outer
    }
    if let build = TaskContext.inherited?.build, let scope = build.scope {
      return Handle(scope, isForKeptValue: build.keeper == scope.family)
    }
    return (bound.current?.value ?? installed.withLock { $0 })?.handle
  }
}
