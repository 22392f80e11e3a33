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
    // Before Swift 6's run time, binding a task-local without `await` aborts inside a task group's body.
    guard #available(macOS 15, iOS 18, tvOS 18, watchOS 11, visionOS 2, *) else {
      let outer: Container? = CurrentScope.onThread.current.value.container
      CurrentScope.onThread.current.value.container = self
      defer { CurrentScope.onThread.current.value.container = outer }
      return try body()
    }
    return try CurrentScope.bound.bind(self, during: body)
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
  fileprivate struct ThreadBinding: ThreadValue {
    var container: Container? = nil
  }

  fileprivate static let onThread: ThreadLocal<ThreadBinding> = ThreadLocal()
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
    if #unavailable(macOS 15, iOS 18, tvOS 18, watchOS 11, visionOS 2),
      let container = onThread.current.value.container
    {
      return container.handle
    }
    return (bound.current?.value ?? installed.withLock { $0 })?.handle
  }
}
