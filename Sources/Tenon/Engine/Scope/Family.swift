/// What a root container shares with every scope below it.
final class Family: Sendable {
  /// Ways of ending a scope that begin in it, and that a higher layer carries out.
  struct Endings: Sendable {
    /// Nobody holds the scope, and it has more to see to than its storage.
    let afterDrop: @Sendable (ScopeInstance) -> Void
    let afterFailedRun: @Sendable (ScopeInstance, HookFailure) -> Void
  }

  let monitor: Monitor
  let endings: Endings
  /// It only backs a handle that a test made by hand, so it is nobody's current container.
  let isStandalone: Bool
  /// An observer or a watch wants to know of each build.
  let isWatched: Atomic = Atomic()
  let watches: Locked<[InstanceWatch]> = Locked([])
  /// Some value has had a stop hook, so a close must look for them.
  let hasStopHooks: Atomic = Atomic()
  /// Until a `withScope` body has run, no build need ask whether it is inside one.
  let hasHadBodies: Atomic = Atomic()
  /// How many starts, and builds side by side, are under way. Meanwhile each request has to say what it got.
  let overlapCount: Atomic = Atomic()

  init(observer: (any ContainerObserver)?, isStandalone: Bool, endings: Endings) {
    monitor = Monitor(observer: observer)
    self.isStandalone = isStandalone
    self.endings = endings
    if observer != nil { isWatched.set() }
  }
}
