import Tenon

/// A recording as text for people.
struct TraceReport {
  private let recording: Recording
  private let count: Int

  init(_ recording: Recording, count: Int) {
    self.recording = recording
    self.count = count
  }

  var text: String {
    let timings: [TraceRecorder.Timing] = recording.timings
    var sections: [[String]] = [
      criticalPath,
      table("Slowest by own time:", timings.slowest(count, by: \.own)),
      table("Slowest with all that they need:", timings.slowest(count, by: \.total)),
    ]
    if timings.isEmpty { sections.append(["No build was recorded."]) }
    if recording.droppedCount > 0 {
      sections.append(["The recorder was full, and left out \(recording.droppedCount) later events."])
    }
    return sections.filter { !$0.isEmpty }.map { $0.joined(separator: "\n") }.joined(separator: "\n\n")
  }

  private var criticalPath: [String] {
    guard let path = CriticalPath(in: recording.events) else { return [] }
    let start: ContainerEvent = path.start
    let outcome: String =
      "start() of \(start.scope) \(start.error == nil ? "took" : "failed after") \(Self.time(start.duration))."
    let rows: [String] = path.steps.map { recording.events[$0] }.map { step in
      Self.row(
        Self.time(step.ownDuration), Self.time(step.end - start.start),
        "\(step.subject) (\(step.location))\(step.error == nil ? "" : ", failed")")
    }
    return rows.isEmpty
      ? [outcome] : [outcome + " Its critical path:", Self.row("own", "done at", "service")] + rows
  }

  private func table(_ title: String, _ timings: [TraceRecorder.Timing]) -> [String] {
    guard !timings.isEmpty else { return [] }
    return [title, Self.row("own", "total", "service")]
      + timings.map {
        let repeats: String = $0.builds > 1 ? ", slowest of \($0.builds) builds" : ""
        return Self.row(Self.time($0.own), Self.time($0.total), "\($0.service) (\($0.location))\(repeats)")
      }
  }

  private static func row(_ first: String, _ second: String, _ rest: String) -> String {
    [first, second].map { String(repeating: " ", count: max(1, 12 - $0.count)) + $0 }.joined() + "  " + rest
  }

  /// Always in milliseconds, so that a column can be compared at a glance.
  private static func time(_ duration: Duration) -> String {
    let hundredths: Int = max(0, Int((duration / .microseconds(10)).rounded()))
    return "\(hundredths / 100).\(hundredths % 100 < 10 ? "0" : "")\(hundredths % 100) ms"
  }
}
