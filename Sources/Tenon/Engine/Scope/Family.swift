/// What a root container shares with every scope below it.
final class Family: Sendable {
  /// Some value has had a stop hook, so a close must look for them.
  let hasStopHooks: Atomic = Atomic()
  /// An observer or a watch wants to know of each build.
  let isWatched: Atomic = Atomic()
  let monitor: Monitor
  /// Shuts a scope down because its `.onRun` has failed.
  let shutDown: @Sendable (ScopeInstance) -> Void
  /// It only backs a handle that a test made by hand, so it is nobody's current container.
  let isStandalone: Bool
  let watches: Locked<[InstanceWatch]> = Locked([])
  /// Counts up, to tell every scope's `BuildDates` what began or finished first. One request can build for several scopes.
  let clock: Atomic = Atomic()

  init(
    observer: (any ContainerObserver)?, isStandalone: Bool,
    shutDown: @escaping @Sendable (ScopeInstance) -> Void
  ) {
    monitor = Monitor(observer: observer)
    self.isStandalone = isStandalone
    self.shutDown = shutDown
    if observer != nil { isWatched.set() }
  }
}
