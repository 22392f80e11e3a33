import TenonGraph

/// Knows every wait of Tenon's, across all containers, and breaks each loop among them.
///
/// Each activity lists the waits for it. A new wait closes a loop if its target is found by following those lists
/// back from the waiter. That search is short, and is made only by a waiter that is an activity itself.
///
/// A loop through a caller that is not sure may end by itself, as when the work returns and leaves its task behind.
/// So it is broken only if it lasts: soon for a close, which then carries on, and late for a request, which fails.
enum WaitGraph {
  /// Held while a wait is checked and added, so that two cannot close a loop together.
  private static let lock: Lock = Lock()

  static func add(_ wait: Wait, for target: Activity) {
    wait.caller == nil ? addExclusively(wait, for: target) : exclusively { addExclusively(wait, for: target) }
  }

  static func exclusively<Result>(_ body: () -> Result) -> Result { lock.withLock(body) }

  /// Call it inside `exclusively`.
  static func addExclusively(_ wait: Wait, for target: Activity) {
    let wait: Wait = wait.leading(to: target.subject)
    if let ending = target.add(wait) { return wait.inbox?.post(.finished(ending)) ?? () }
    guard let doubtful = loop(closedBy: wait, for: target, ifSure: false) else { return }
    breakLoops(closedBy: wait, for: target, ifSure: true)
    // The wait that is to give way is the one to watch, since a close renews its own.
    guard wait.isCurrent, let position = weakest(in: doubtful),
      let awaited = doubtful[(position + 1) % doubtful.count].caller?.activity
    else { return }
    let weakest: Wait = doubtful[position]
    let limit: Duration = weakest.kind == .call ? .seconds(1) : .seconds(10)
    // It is counted in parts on the pool, so that a spell in which the work could not run uses up only one.
    Task.detached {
      for _ in 0..<10 where weakest.isCurrent { try await Task.sleep(for: limit / 10) }
      exclusively { breakLoops(closedBy: weakest, for: awaited, ifSure: false) }
    }
  }

  private static func breakLoops(closedBy wait: Wait, for target: Activity, ifSure: Bool) {
    while !target.isFinished, let loop = loop(closedBy: wait, for: target, ifSure: ifSure) {
      guard let position = weakest(in: loop), let inbox = loop[position].inbox else { return }
      inbox.post(.loop(services(in: loop)))
    }
  }

  /// The position of the wait that gives way. A call that is still launching its close does so when it begins to wait.
  private static func weakest(in loop: [Wait]) -> Int? {
    loop.last?.kind == .call
      ? loop.count - 1
      : loop.firstIndex { $0.kind == .call } ?? loop.lastIndex { $0.kind == .request && $0.inbox != nil }
  }

  /// The waits by which the target is held up by the waiter, in that order, and last the wait itself.
  private static func loop(closedBy wait: Wait, for target: Activity, ifSure: Bool) -> [Wait]? {
    func waiter(of wait: Wait) -> Activity? {
      wait.isCurrent && (!ifSure || wait.caller?.isSure == true) ? wait.caller?.activity : nil
    }
    guard let first = waiter(of: wait) else { return nil }
    // Each activity that was reached, with its wait, and the position of the activity that it waits for.
    var reached: [(activity: Activity, wait: Wait, onward: Int?)] = [(first, wait, nil)]
    var seen: Set<ObjectIdentifier> = [ObjectIdentifier(first)]
    var position: Int = 0
    while position < reached.count {
      if reached[position].activity === target {
        return sequence(first: position) { reached[$0].onward }.map { reached[$0].wait }
      }
      for other in reached[position].activity.waits {
        guard let activity = waiter(of: other), seen.insert(ObjectIdentifier(activity)).inserted else {
          continue
        }
        reached.append((activity, other, position))
      }
      position += 1
    }
    return nil
  }

  /// The services that are waiting for one another; the last is the first again.
  private static func services(in loop: [Wait]) -> [Node] {
    var services: [Node] = loop.last?.trail.suffix(1) ?? []
    // Each waiter adds its trail from the service that the one before it waits for.
    for wait in loop {
      let held: Int? = wait.trail.dropLast().firstIndex { $0 === services.last }
      let rest: ArraySlice<Node> = wait.trail.dropFirst(held.map { $0 + 1 } ?? 0)
      for (position, node) in rest.enumerated() where node !== services.last || position == rest.count - 1 {
        if position + 1 < rest.count && node === rest[rest.startIndex + position + 1] { continue }
        services.append(node)
      }
    }
    return services
  }
}
