import Tenon
import TenonGraph

/// What a recorder has kept.
struct Recording {
  var events: [ContainerEvent] = []
  var droppedCount: Int = 0

  /// A registration. Equal for each `child` that one piece of code makes, though each has nodes of its own.
  private struct Identity: Hashable {
    let index: Int
    let service: ServiceID
    let location: Diagnostic.Location

    init(_ node: Node) { (index, service, location) = (node.index, node.service, node.location) }
  }

  private struct Tally {
    let node: Node
    let first: ContainerEvent
    var builds: Int = 0
    var own: Duration = .zero
  }

  /// One for each registration that was built, in the order of their first events.
  var timings: [TraceRecorder.Timing] {
    var positions: [Identity: Int] = [:]
    var tallies: [Tally] = []
    func position(of node: Node, seenIn event: ContainerEvent) -> Int {
      if let known = positions[Identity(node)] { return known }
      positions[Identity(node)] = tallies.count
      tallies.append(Tally(node: node, first: event))
      return tallies.count - 1
    }
    for event in events where event.kind == .build {
      guard let node = event.node else { continue }
      let position: Int = position(of: node, seenIn: event)
      tallies[position].builds += 1
      tallies[position].own = max(tallies[position].own, event.ownDuration)
    }
    // A dependency that has no event gets an empty tally, since what it needs may have one.
    var needs: [[Int]] = []
    while needs.count < tallies.count {
      let tally: Tally = tallies[needs.count]
      needs.append(
        tally.node.edges.compactMap { edge in
          let target: Node = tally.first.analysis.node(edge.target)
          guard edge.kind.isDeferred else { return position(of: target, seenIn: tally.first) }
          // A `Lazy` or a `Provider` costs its holder only if the initialiser uses it.
          guard let built = positions[Identity(target)], tallies[built].builds > 0, tally.builds > 0 else {
            return nil
          }
          return tally.first.encloses(tallies[built].first) ? built : nil
        })
    }

    var lastVisitor: [Int] = Array(repeating: -1, count: tallies.count)
    return tallies.indices.filter { tallies[$0].builds > 0 }.map { start in
      var total: Duration = .zero
      var pending: [Int] = [start]
      while let next = pending.popLast() {
        guard lastVisitor[next] != start else { continue }
        lastVisitor[next] = start
        total += tallies[next].own
        pending += needs[next]
      }
      let tally: Tally = tallies[start]
      return TraceRecorder.Timing(
        service: tally.first.subject, location: tally.node.location, builds: tally.builds, own: tally.own,
        total: total)
    }
  }
}

extension [TraceRecorder.Timing] {
  func slowest(_ count: Int, by time: (Element) -> Duration) -> Self {
    Array(sorted { time($0) > time($1) }.prefix(Swift.max(0, count)))
  }
}

extension ContainerEvent {
  var end: ContinuousClock.Instant { start + duration }

  /// The service, or else the scope.
  var subject: String { service ?? scope }

  func encloses(_ other: ContainerEvent) -> Bool { start <= other.start && other.end <= end }
}
