import TenonGraph

/// Knows every wait of Tenon's, across all containers, so that no loop of them can form.
///
/// Each activity lists the waits for it. A new wait closes a loop if its target is found by following those lists
/// back from the waiter. That search is short, and is made only by a waiter that is an activity itself.
enum WaitGraph {
  enum Outcome {
    case waiting
    case finished
    /// The services that are waiting for one another; the last is the first again.
    case loop([Node])
  }

  /// Held while a wait is checked and added, so that two cannot close a loop together.
  private static let lock: Lock = Lock()

  static func add(_ wait: Wait, for target: Activity) -> Outcome {
    guard wait.waiter != nil else { return target.add(wait) ? .waiting : .finished }
    return exclusively { addExclusively(wait, for: target) }
  }

  static func exclusively<Result>(_ body: () -> Result) -> Result { lock.withLock(body) }

  /// Call it inside `exclusively`.
  static func addExclusively(_ wait: Wait, for target: Activity) -> Outcome {
    while let waiter = wait.waiter, let others = waits(from: target, to: waiter) {
      guard wait.kind != .closeCall, let closeCall = others.first(where: { $0.kind == .closeCall })?.inbox
      else {
        return .loop(services(in: others + [wait]))
      }
      closeCall.post(.excused)
    }
    return target.add(wait) ? .waiting : .finished
  }

  /// The waits by which `start` is held up by `end`, in that order; nil if it is not.
  private static func waits(from start: Activity, to end: Activity) -> [Wait]? {
    var seen: Set<ObjectIdentifier> = []
    var pending: [(activity: Activity, onward: [Wait])] = [(end, [])]
    while let (activity, onward) = pending.popLast() {
      if activity === start { return onward }
      for wait in activity.waits where wait.isCurrent {
        guard let waiter = wait.waiter, seen.insert(ObjectIdentifier(waiter)).inserted else { continue }
        pending.append((waiter, [wait] + onward))
      }
    }
    return nil
  }

  /// Each waiter adds its trail from the service that the one before it waits for.
  private static func services(in loop: [Wait]) -> [Node] {
    var services: [Node] = loop.last?.trail.nodes.suffix(1) ?? []
    for wait in loop {
      let trail: [Node] = wait.trail.nodes
      let held: Int? = trail.dropLast().firstIndex { $0 === services.last }
      let rest: ArraySlice<Node> = trail.dropFirst(held.map { $0 + 1 } ?? 0)
      for (position, node) in rest.enumerated() where node !== services.last || position == rest.count - 1 {
        if position + 1 < rest.count && node === rest[rest.startIndex + position + 1] { continue }
        services.append(node)
      }
    }
    return services
  }
}
