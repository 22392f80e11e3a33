import Foundation
import TenonInspection

@testable import Tenon

/// Feeds a recorder events at made-up times, in milliseconds, so that no test depends on a clock.
struct Timeline {
  struct Failure: Error, CustomStringConvertible {
    let description = "no \"disk\"\n"
  }

  let recorder: TraceRecorder
  private let analysis: Analysis
  private let names: Names
  private let zero = ContinuousClock.now

  init(capacity: Int = 100, _ write: (inout Sketch) -> Void) {
    recorder = TraceRecorder(capacity: capacity)
    analysis = Sketch(write).analysis
    names = Names(analysis)
  }

  func add(
    _ kind: ContainerEvent.Kind, _ type: String? = nil, _ span: ClosedRange<Int>, own: Int? = nil,
    in scopePath: [Int] = [0], fails: Bool = false
  ) {
    let duration = Duration.milliseconds(span.upperBound - span.lowerBound)
    recorder.observe(
      ContainerEvent(
        kind: kind, start: zero + .milliseconds(span.lowerBound), duration: duration,
        ownDuration: own.map { .milliseconds($0) } ?? duration, error: fails ? Failure() : nil,
        analysis: analysis,
        node: analysis.nodes.first { analysis.types.name(of: $0.service.type) == type },
        scopeIndex: analysis.scope(scopePath.count - 1), scopePath: scopePath, names: names))
  }

  var path: [String?] { recorder.criticalPath.map(\.service) }
}

extension Timeline {
  /// Two branches run side by side, and the server waits for the slower.
  static var diamond: Timeline {
    let timeline = Timeline {
      $0.add(.singleton, "Settings")
      $0.add(.singleton, "Database", needs: ["Settings"])
      $0.add(.singleton, "Migrator", needs: ["Database"])
      $0.add(.singleton, "Cache", needs: ["Settings"])
      $0.add(.singleton, "Server", needs: ["Migrator", "Cache"], .eager)
    }
    timeline.add(.build, "Settings", 0...10)
    timeline.add(.build, "Database", 10...50)
    timeline.add(.build, "Cache", 11...71)
    timeline.add(.build, "Migrator", 50...80)
    timeline.add(.startHook, "Server", 82...85)
    timeline.add(.build, "Server", 80...85)
    timeline.add(.start, nil, 0...86)
    return timeline
  }
}
