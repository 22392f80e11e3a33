/// The steps that are still to be built for a request, and who waits for whom.
struct Schedule {
  /// Dependencies first. Transient steps only pass on the waiting.
  private(set) var steps: [Step] = []
  private var dependants: [[Int]] = []
  private var waitCounts: [Int] = []

  init(_ targets: [Ref<Step>], in scope: ScopeState) {
    var positions: [Int: Int] = [:]
    var pending: [(step: Step, next: Int)] = targets.reversed().map { ($0.object, 0) }
    while let (step, next) = pending.popLast() {
      if next == 0 && (positions[step.node.index] != nil || scope.isBuilt(step)) { continue }
      if next < step.prerequisites.count {
        pending += [(step, next + 1), (step.prerequisites[next].object, 0)]
        continue
      }
      let awaited: [Int] = step.prerequisites.compactMap { positions[$0.object.node.index] }
      for position in awaited { dependants[position].append(steps.count) }
      positions[step.node.index] = steps.count
      steps.append(step)
      dependants.append([])
      waitCounts.append(awaited.count)
    }
  }

  /// Builds each step as soon as its own prerequisites are built. The first failure ends the other waits.
  nonisolated(nonsending) func run(with builder: AsyncBuilder) async throws {
    let trail: Trail? = Trail.own
    var waitCounts: [Int] = waitCounts
    var ready: [Int] = steps.indices.filter { waitCounts[$0] == 0 }
    try await withThrowingTaskGroup(of: Int.self) { group in
      while true {
        for position in ready {
          let step: Step = steps[position]
          group.addTask {
            try Task.checkCancellation()
            if step.lifetime != .transient {
              try await Trail.continuing(trail) { try await builder.buildOnce(step) }
            }
            return position
          }
        }
        guard let done = try await group.next() else { return }
        ready = dependants[done].filter { position in
          waitCounts[position] -= 1
          return waitCounts[position] == 0
        }
      }
    }
  }
}
