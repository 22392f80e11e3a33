import TenonGraph

/// Gives an app a container that exists before any of its own code has run.
///
///     extension Container: @retroactive DefaultContainer {
///       public static func makeDefault() throws -> Container { try Container(AppAssembly()) }
///     }
///
/// Tenon calls it the first time that a container is wanted and none is current or installed. So it serves the
/// properties of an `App` or a delegate, and previews. Once a test container has been made, it is not used.
public protocol DefaultContainer: SendableMetatype {
  /// Called once, on the main queue, with no container current. Other threads wait for it. If it throws, that traps.
  @MainActor static func makeDefault() throws -> Container
}

extension Container {
  /// The container that an ``Injected`` property would use if its owner were created here.
  ///
  /// That is the scope that is building the caller, else the one from `withCurrent`, else the default one.
  /// A shared service may store it: while one is being built, this is a container that does not keep its scope alive.
  public static var current: Container? {
    guard let (handle, madeFor) = CurrentScope.found else { return DefaultScope.container }
    return handle.keeper as? Container ?? Container(viewing: handle, madeFor: madeFor)
  }

  /// The ``current`` container, for code that cannot be given its services. It traps with `no-container` if there is none.
  ///
  /// If your app gives `Container` a `shared` of its own, that one is chosen.
  @_disfavoredOverload public static var shared: Container {
    if let current { return current }
    let site: CallSite = CallSite(#fileID, #line)
    let problem: Diagnostic = Diagnostic(
      .noContainer, "Container.shared was read, and no container is current", at: site.location,
      notes: ["there is no default container inside makeDefault(), nor once a test container has been made"],
      fix: "read it inside withCurrent, or give the app a default container")
    site.fail(with: WiringError([problem]))
  }

  /// Makes this the container of the ``Injected`` properties that are created during the body.
  ///
  ///     let controller = container.withCurrent { SettingsController() }
  public func withCurrent<R>(_ body: () throws -> R) rethrows -> R {
    // Before Swift 6's run time, binding a task-local without `await` aborts inside a task group's body.
    guard #available(macOS 15, iOS 18, tvOS 18, watchOS 11, visionOS 2, *) else {
      return try CurrentScope.onThread(is: .some(handle), during: body)
    }
    return try CurrentScope.onThread(is: nil) { try CurrentScope.$bound.withValue(self, operation: body) }
  }

  /// Makes this the container of the ``Injected`` properties that are created during the body, and in its tasks.
  ///
  /// The body stays on the caller's actor.
  nonisolated(nonsending) public func withCurrent<R>(_ body: nonisolated(nonsending) () async throws -> R)
    async rethrows -> R
  {
    try await CurrentScope.$bound.bind(self, awaiting: body)
  }

  /// Makes this the default container, and keeps it alive until another is installed.
  ///
  /// It is the container of ``Injected`` properties where no other is current. Tests use `withCurrent`.
  public func installAsDefault() { DefaultScope.installed.exchange(self) }
}

/// Finds the scope that code with no container of its own belongs to.
enum CurrentScope {
  @TaskLocal fileprivate static var bound: Container?

  /// The scope, and the service that it is building, if any. It does not make the default container.
  static var found: (handle: Handle, madeFor: ServiceRef?)? {
    let thread: Local<ThreadBuilds> = ThreadBuilds.all.current
    var session: Local<Session>? = thread.value.session
    while let current = session {
      if let running = current.value.position.running,
        !current.value.position.scope.object.family.object.isStandalone
      {
        return (Builder(session: current).makeHandle(), running)
      }
      session = current.value.outer
    }
    if let binding = thread.value.binding { return binding.map { ($0, nil) } }
    if let build = Work.currentBuild, !build.scope.family.object.isStandalone {
      return (build.handle, build.service)
    }
    return (bound ?? DefaultScope.existing).map { ($0.handle, nil) }
  }

  fileprivate static func onThread<R>(is binding: Handle??, during body: () throws -> R) rethrows -> R {
    let thread: Local<ThreadBuilds> = ThreadBuilds.all.current
    let outer: Handle?? = thread.value.binding
    thread.value.binding = binding
    defer { thread.value.binding = outer }
    return try body()
  }
}

/// The container of code for which no other is current.
enum DefaultScope {
  fileprivate static let installed: Locked<Container?> = Locked(nil)
  private static let made: Locked<Container?> = Locked(nil)
  private static let hasTests: Atomic = Atomic()
  /// Only the main queue uses it.
  private static let wasAsked: Atomic = Atomic()

  /// A test does not get the one that the app has made, even if its host app made that first.
  fileprivate static var existing: Container? {
    installed.withLock { $0 } ?? (hasTests.isSet ? nil : made.withLock { $0 })
  }

  /// The installed one, or else the one that the app makes.
  static var container: Container? {
    if let existing { return existing }
    guard !hasTests.isSet, let maker = Container.self as? any DefaultContainer.Type else { return nil }
    MainQueue.runNow { make(with: maker) }
    return existing
  }

  /// From now on a property with no container gets `no-container`, and not the app's live graph.
  static func noteTestContainer() { hasTests.set() }

  private static func make(with maker: any DefaultContainer.Type) {
    guard !wasAsked.isSet, installed.withLock({ $0 == nil }) else { return }
    wasAsked.set()
    // The property that is being read may belong to something that a container is building.
    let session: Local<Session>? = ThreadBuilds.all.current.value.session.take()
    defer { ThreadBuilds.all.current.value.session = session }
    let container: Container = CallSite(#fileID, #line).require {
      try CurrentScope.onThread(is: .some(nil)) { try MainActor.assumeIsolated { try maker.makeDefault() } }
    }
    made.exchange(container)
  }
}
