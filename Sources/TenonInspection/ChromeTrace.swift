import Tenon
import TenonExport
import TenonGraph

/// A recording in the Chrome trace format.
///
/// Tasks move between threads, so events are shown on lanes instead: work that overlaps gets lanes of its own,
/// and lies under other work only if it is part of it.
struct ChromeTrace {
  /// Raised when a field is removed or changes its meaning, but not when one is added.
  private static let formatVersion: Int = 1

  private let recording: Recording

  init(_ recording: Recording) { self.recording = recording }

  var json: JSONValue {
    let events: [ContainerEvent] = recording.events
    // Of two that start together, the outer lasts longer or is reported later.
    let order: [Int] = events.indices.sorted {
      (events[$0].start, events[$1].duration, $1) < (events[$1].start, events[$0].duration, $0)
    }
    let critical: Set<Int> = Set(CriticalPath(in: events)?.steps ?? [])
    var lanes: [[Int]] = []
    let slices: [JSONValue] = order.map { position in
      let event: ContainerEvent = events[position]
      return .object([
        "name": .string(event.kind == .build ? event.subject : "\(event.kind) \(event.subject)"),
        "cat": .string(event.kind.description),
        "ph": .string("X"),
        "ts": Self.microseconds(event.start - events[order[0]].start),
        "dur": Self.microseconds(event.duration),
        "pid": .integer(1),
        "tid": .integer(place(position, among: &lanes) + 1),
        "args": .object([
          "scope": .string(event.scope),
          "location": .string(event.location.description),
          "own": Self.microseconds(event.ownDuration),
          "critical": .bool(critical.contains(position)),
          "error": .optional(event.error.map { "\($0)" }),
        ]),
      ])
    }
    let names: [JSONValue] =
      [Self.name("process_name", lane: 0, "Tenon")]
      + lanes.indices.map { Self.name("thread_name", lane: $0 + 1, "Lane") }
    return .object([
      "traceEvents": .array(names + slices),
      "otherData": .object([
        "version": .integer(Self.formatVersion), "dropped": .integer(recording.droppedCount),
      ]),
    ])
  }

  /// Each lane is a stack of the events that are still open on it.
  private func place(_ position: Int, among lanes: inout [[Int]]) -> Int {
    let event: ContainerEvent = recording.events[position]
    var chosen: Int?
    for lane in lanes.indices {
      while let top = lanes[lane].last, recording.events[top].end <= event.start { lanes[lane].removeLast() }
      guard let top = lanes[lane].last else {
        chosen = chosen ?? lane
        continue
      }
      if Self.isPart(event, of: recording.events[top]) {
        chosen = lane
        break
      }
    }
    if chosen == nil { lanes.append([]) }
    let lane: Int = chosen ?? lanes.count - 1
    lanes[lane].append(position)
    return lane
  }

  private static func isPart(_ event: ContainerEvent, of outer: ContainerEvent) -> Bool {
    guard outer.encloses(event) else { return false }
    if outer.kind == .close {
      return event.scopePath.starts(with: outer.scopePath) && [.close, .closeHook].contains(event.kind)
    }
    guard outer.kind == .build, outer.scopePath.starts(with: event.scopePath), let user = outer.node,
      let node = event.node
    else { return false }
    return event.kind == .startHook ? node === user : user.edges.contains { $0.target == node.index }
  }

  private static func name(_ kind: String, lane: Int, _ name: String) -> JSONValue {
    .object([
      "name": .string(kind), "ph": .string("M"), "pid": .integer(1), "tid": .integer(lane),
      "args": .object(["name": .string(name)]),
    ])
  }

  private static func microseconds(_ duration: Duration) -> JSONValue {
    .number((duration / .nanoseconds(1)).rounded() / 1000)
  }
}
