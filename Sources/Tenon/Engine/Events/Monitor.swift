import TenonGraph

/// Times a container's work, and tells its observer.
struct Monitor: Sendable {
  /// What an event is about.
  struct Subject {
    let analysis: Analysis
    let names: Names
    let node: Node?
    let scope: ScopeIndex
    let scopePath: [Int]
  }

  /// A piece of work that is being timed.
  ///
  /// A class, since the size of an instant is known only at run time, which would slow all that holds one in place.
  final class Span: Sendable {
    private let observer: any ContainerObserver
    private let start: ContinuousClock.Instant = .now

    fileprivate init(observer: any ContainerObserver) { self.observer = observer }

    var elapsed: Duration { @inline(never) get { start.duration(to: .now) } }

    /// Reports the work, and returns how long it took.
    @discardableResult func end(
      _ kind: ContainerEvent.Kind, of subject: Subject, excluding nested: Duration, error: (any Error)?
    ) -> Duration {
      let duration: Duration = elapsed
      let event: ContainerEvent = ContainerEvent(
        kind: kind, start: start, duration: duration, ownDuration: max(.zero, duration - nested),
        error: error,
        analysis: subject.analysis, node: subject.node, scopeIndex: subject.scope,
        scopePath: subject.scopePath,
        names: subject.names)
      Monitor.report(event, to: observer)
      return duration
    }
  }

  /// One thread's events that have not been delivered yet.
  private struct Backlog: Blank {
    var events: [(observer: any ContainerObserver, event: ContainerEvent)] = []
    /// How many synchronous requests are holding them back.
    var holds: Int = 0
    var isDelivering: Bool = false
  }

  private static let backlog: ThreadLocal<Backlog> = ThreadLocal()
  private static var longestBacklog: Int { 1_000 }

  let observer: (any ContainerObserver)?

  /// Nil without an observer, and inside one.
  @inline(never) func begin() -> Span? { Self.backlog.current.value.isDelivering ? nil : beginAlways() }

  /// Nil without an observer.
  func beginAlways() -> Span? { observer.map(Span.init) }

  /// An observer that resolved inside a build could wait for that build, so events wait for the outermost to end.
  static func holdEvents() { backlog.current.value.holds += 1 }

  static func releaseEvents() {
    backlog.current.value.holds -= 1
    if backlog.current.value.holds == 0 { deliver() }
  }

  private static func report(_ event: ContainerEvent, to observer: any ContainerObserver) {
    let backlog: Local<Backlog> = backlog.current
    backlog.value.events.append((observer, event))
    if backlog.value.holds == 0 || backlog.value.events.count >= longestBacklog { deliver() }
  }

  private static func deliver() {
    let backlog: Local<Backlog> = backlog.current
    guard !backlog.value.isDelivering else { return }
    backlog.value.isDelivering = true
    defer { backlog.value.isDelivering = false }
    while case let events = backlog.value.events, !events.isEmpty {
      backlog.value.events = []
      for (observer, event) in events { observer.observe(event) }
    }
  }
}
