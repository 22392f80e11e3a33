import Tenon
import TenonExport
import TenonGraph

/// An observer that keeps a container's events, and says where the time went.
///
///     let recorder = TraceRecorder()
///     let container = try Container(AppAssembly(), observer: recorder)
///     try await container.start()
///     print(recorder.report())
///
/// It can be read from any thread at any time, and answers for the work that has ended by then.
public final class TraceRecorder: ContainerObserver {
  /// What one registration cost. Of several builds, the slowest counts.
  public struct Timing: Sendable {
    /// The service's name.
    public let service: String
    /// Where it is registered.
    public let location: Diagnostic.Location
    /// How many times it was built, or failed to be.
    public let builds: Int
    /// The time in its own initialiser, `.afterInit` closures and start hooks.
    public let own: Duration
    /// Its own time plus that of everything it needs, each counted once, as if nothing ran side by side.
    public let total: Duration
  }

  private let capacity: Int
  private let recording: Locked<Recording> = Locked(Recording())

  /// Makes a recorder that keeps the first `capacity` events, and only counts later ones.
  public init(capacity: Int = 100_000) { self.capacity = capacity }

  /// Keeps an event.
  public func observe(_ event: ContainerEvent) {
    recording.withLock { recording in
      if recording.events.count < capacity {
        recording.events.append(event)
      } else {
        recording.droppedCount += 1
      }
    }
  }

  /// The slowest services, slowest first, by `\.own` or `\.total` time.
  public func slowest(_ count: Int = 10, by time: (Timing) -> Duration = \.own) -> [Timing] {
    snapshot.timings.slowest(count, by: time)
  }

  /// The builds, in order, that the first `start()` had to wait for one after another.
  ///
  /// If it failed, the path ends at the build that failed. It is empty until a `start()` has ended.
  public var criticalPath: [ContainerEvent] {
    let recording: Recording = snapshot
    return CriticalPath(in: recording.events)?.steps.map { recording.events[$0] } ?? []
  }

  /// The critical path and the `count` slowest services, as text for people. Its form may change.
  public func report(slowest count: Int = 10) -> String { TraceReport(snapshot, count: count).text }

  /// Every event, as JSON in the Chrome trace format, for Perfetto.
  public func chromeTrace() -> String { ChromeTrace(snapshot).json.document }

  private var snapshot: Recording { recording.withLock { $0 } }
}
