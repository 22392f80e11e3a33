import Tenon
import TenonGraph

/// Finds the chain of builds that held up a `start()`: from the last to end, back through the last that each needed.
struct CriticalPath {
  /// The first start of the outermost scope that was started.
  let start: ContainerEvent
  private let events: [ContainerEvent]
  /// By node, the positions of the builds that the start may have waited for.
  private var builds: [Int: [Int]] = [:]

  init?(in events: [ContainerEvent]) {
    let starts: [ContainerEvent] = events.filter { $0.kind == .start }
    guard let start = starts.min(by: { ($0.scopePath.count, $0.start) < ($1.scopePath.count, $1.start) })
    else { return nil }
    self.start = start
    self.events = events
    let nodeCount: Int = start.analysis.firstNode + start.analysis.nodes.count
    for (position, event) in events.enumerated() where event.kind == .build {
      guard let node = event.node, node.index < nodeCount, start.analysis.node(node.index) === node,
        start.scopePath.starts(with: event.scopePath), event.start <= start.end, event.end >= start.start
      else { continue }
      builds[node.index, default: []].append(position)
    }
  }

  /// Positions among the events, earliest first.
  var steps: [Int] {
    let eager: [Int] = start.scopeIndex.nodes.filter { start.analysis.node($0).isEager }
    let needed: [Int] = sharedBuilds(among: eager, goingThroughShared: true)
    // After a failure, what was still running ends later, but held nothing up.
    let failed: Int? = needed.filter { events[$0].error != nil && events[$0].end <= start.end }
      .min { events[$0].end < events[$1].end }
    var next: Int? = failed ?? last(of: needed)
    var path: [Int] = []
    var seen: Set<Int> = []
    while let current = next, seen.insert(current).inserted {
      path += [current] + unsharedBuilds(inside: current)
      let prerequisites: [Int] = sharedBuilds(
        among: events[current].node?.dependencies ?? [], goingThroughShared: false)
      next = last(of: prerequisites.filter { events[$0].end <= events[current].start })
    }
    return path.reversed()
  }

  private func last(of positions: [Int]) -> Int? { positions.max { events[$0].end < events[$1].end } }

  /// The builds of the shared services that these nodes are, or need.
  private func sharedBuilds(among nodes: [Int], goingThroughShared: Bool) -> [Int] {
    var found: [Int] = []
    var seen: Set<Int> = []
    var pending: [Int] = nodes
    while let index = pending.popLast() {
      guard seen.insert(index).inserted else { continue }
      let node: Node = start.analysis.node(index)
      if node.lifetime == .shared { found += builds[index] ?? [] }
      if node.lifetime != .shared || goingThroughShared { pending += node.dependencies }
    }
    return found
  }

  /// The unshared values that a build waited for, last first. Those under 1% of the start, such as aliases,
  /// would only be noise.
  private func unsharedBuilds(inside position: Int) -> [Int] {
    let outer: ContainerEvent = events[position]
    var candidates: [Int] = (outer.node?.dependencies ?? []).filter {
      start.analysis.node($0).lifetime != .shared
    }
    .flatMap { builds[$0] ?? [] }
    .filter { outer.encloses(events[$0]) && events[$0].duration * 100 > start.duration }
    var path: [Int] = []
    while let inner = last(of: candidates) {
      path += [inner] + unsharedBuilds(inside: inner)
      candidates.removeAll { events[$0].end > events[inner].start }
    }
    return path
  }
}
