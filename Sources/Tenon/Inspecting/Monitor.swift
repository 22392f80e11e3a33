import Synchronization

/// Tells the observer and the instance watches of one root container what happens in it.
final class Monitor: Sendable {
  /// A piece of work that is being timed.
  struct Span {
    fileprivate let monitor: Monitor
    fileprivate let start: ContinuousClock.Instant

    /// Reports the work, and returns how long it took.
    @discardableResult func end(
      _ kind: ContainerEvent.Kind, step: Step?, in scope: ScopeState, excluding nested: Duration = .zero,
      error: (any Error)? = nil
    ) -> Duration {
      let duration: Duration = start.duration(to: .now)
      monitor.report(
        ContainerEvent(
          kind: kind, start: start, duration: duration, ownDuration: max(.zero, duration - nested),
          error: error,
          analysis: scope.plan.object.plan.object.analysis, node: step?.node,
          scopeIndex: scope.plan.object.index,
          scopePath: scope.chain.map { $0.serial.load(ordering: .relaxed) }.reversed(), names: monitor.names))
      return duration
    }
  }

  /// Events that a thread has made while it may hold claims.
  final class Backlog {
    fileprivate var events: [(observer: any ContainerObserver, event: ContainerEvent)] = []
  }

  /// Keeps the last reporter, since making one reads every name in the graph.
  final class Names: Sendable {
    private let reporter: Locked<Reporter?> = Locked(nil)

    func name(in analysis: Analysis, _ read: (Reporter) -> String) -> String {
      reporter.withLock { last in
        let reporter: Reporter = last.flatMap { $0.analysis === analysis ? $0 : nil } ?? Reporter(analysis)
        last = reporter
        return read(reporter)
      }
    }
  }

  private let observer: (any ContainerObserver)?
  private let isObserved: Bool
  private let names: Names = Names()
  private let watches: Locked<[InstanceWatch]> = Locked([])
  private let hasAudience: Atomic<Bool>

  init(_ observer: (any ContainerObserver)?) {
    self.observer = observer
    isObserved = observer != nil
    hasAudience = Atomic(observer != nil)
  }

  @inline(__always) var isActive: Bool { hasAudience.load(ordering: .relaxed) }

  /// Nil without an observer, and inside one.
  @inline(__always) func begin() -> Span? {
    isObserved && !ThreadStorage.current.pointee.isObserving ? Span(monitor: self, start: .now) : nil
  }

  nonisolated(nonsending) func observing(
    _ kind: ContainerEvent.Kind, step: Step, in scope: ScopeState,
    _ body: nonisolated(nonsending) () async throws -> Void
  ) async throws {
    let span: Span? = begin()
    do {
      try await body()
      span?.end(kind, step: step, in: scope)
    } catch {
      span?.end(kind, step: step, in: scope, error: error)
      throw error
    }
  }

  func add(_ watch: InstanceWatch) {
    watches.withLock { $0.append(watch) }
    hasAudience.store(true, ordering: .relaxed)
  }

  func didInitialise(_ step: Step, at memory: UnsafeRawPointer, in scope: ScopeState) {
    for watch in watches.withLock({ $0 }) { watch.note(step, at: memory, in: scope) }
  }

  @inline(never) static func deliverBacklog(of thread: UnsafeMutablePointer<ThreadState>) {
    guard let backlog = thread.pointee.events.take()?.takeRetainedValue() else { return }
    thread.pointee.isObserving = true
    defer { thread.pointee.isObserving = false }
    for (observer, event) in backlog.events { observer.observe(event) }
  }

  /// An observer that resolved inside a build could wait for that build, so events wait for the outermost to end.
  private func report(_ event: ContainerEvent) {
    guard let observer else { return }
    let thread: UnsafeMutablePointer<ThreadState> = ThreadStorage.current
    if thread.pointee.events == nil { thread.pointee.events = .passRetained(Backlog()) }
    thread.pointee.events?.takeUnretainedValue().events.append((observer, event))
    if thread.pointee.builder == nil { Self.deliverBacklog(of: thread) }
  }
}
