/// The order in which one scope's values are closed: dependants first, otherwise newest first.
///
/// Values that were built side by side count as equally old, and close in the reverse of their declaration.
package struct CloseOrder: Sendable {
  /// A value that has hooks to run.
  package struct Value: Sendable {
    let node: Int
    let age: Age

    /// Values that were built side by side share an `age`, and newer ones have a greater number.
    package init(node: Node, age: Int, position: Int) {
      self.node = node.index
      self.age = Age(time: age, origin: node.origin, position: position)
    }
  }

  /// The greatest is closed first.
  struct Age: Comparable {
    let time: Int
    let origin: Int
    let position: Int

    static func < (left: Age, right: Age) -> Bool {
      (left.time, left.origin, left.position) < (right.time, right.origin, right.position)
    }
  }

  /// Each node's position in the scope's `nodes`, by which the lists below are indexed.
  private let positions: [Int: Int]
  /// For each node, those that must be closed after it. These edges form no cycle.
  private var later: [[Int]]
  private var earlierCounts: [Int]
  /// Every edge leads to something that is both built and declared before its source, so sorting by age can be enough.
  private var isByAge: Bool = true

  /// `hiddenNeeds` has, for each node, the nodes that it has got by requests which the graph does not show.
  package init(of scope: ScopeIndex, in analysis: Analysis, hiddenNeeds: [Int: [Int]] = [:]) {
    let nodes: [Node] = analysis.nodes(at: scope.nodes)
    var positions: [Int: Int] = [:]
    for (position, index) in scope.nodes.enumerated() { positions[index] = position }
    self.positions = positions
    later = nodes.map { Self.firmTargets(of: $0).compactMap { positions[$0] } }
    for (position, node) in nodes.enumerated() {
      for other in node.closesAfter.compactMap({ positions[$0] }) { later[other].append(position) }
    }
    isByAge = nodes.allSatisfy { $0.closesAfter.isEmpty && $0.group.isEmpty }
    earlierCounts = Array(repeating: 0, count: nodes.count)
    addDeferredEdges(of: nodes, and: hiddenNeeds)
    for targets in later { for target in targets { earlierCounts[target] += 1 } }
    if isByAge { isByAge = followsDeclarations(nodes) }
  }

  /// What a node holds from the moment that it exists.
  static func firmTargets(of node: Node) -> [Int] {
    node.edges.filter {
      $0.kind == .initialiser || ($0.kind == .afterInit && !node.group.contains($0.target))
    }
    .map(\.target)
  }

  /// Takes the values in the order in which they were finished, and returns their `position`s in closing order.
  package func sorted(_ values: [Value]) -> [Int] {
    // A value may count as older than one that it needs, if its batch is, and then only the edges can tell.
    if isByAge && zip(values, values.dropFirst()).allSatisfy({ $0.age.time <= $1.age.time }) {
      var ages: MaxHeap<Age> = MaxHeap()
      for value in values { ages.insert(value.age) }
      return values.compactMap { _ in ages.popMax()?.position }
    }
    return sortedByEdges(values)
  }

  /// As `sorted`, for values of any nodes, in any order.
  package func sortedByEdges(_ values: [Value]) -> [Int] {
    var waiting: [[Age]] = Array(repeating: [], count: later.count)
    var owners: [Int: Int] = [:]
    for value in values {
      guard let node = positions[value.node] else { continue }
      waiting[node].append(value.age)
      owners[value.age.position] = node
    }
    var counts: [Int] = earlierCounts
    var free: [Int] = counts.indices.filter { counts[$0] == 0 }
    var ready: MaxHeap<Age> = MaxHeap()
    var order: [Int] = []
    func release(_ node: Int) {
      for target in later[node] {
        counts[target] -= 1
        if counts[target] == 0 { free.append(target) }
      }
    }
    while true {
      while let node = free.popLast() {
        if waiting[node].isEmpty { release(node) }
        for age in waiting[node] { ready.insert(age) }
      }
      guard let next = ready.popMax(), let node = owners[next.position] else { return order }
      order.append(next.position)
      waiting[node].removeLast()
      if waiting[node].isEmpty { release(node) }
    }
  }

  /// A `Lazy`, a `Provider` or a hidden need counts as a dependency unless it forms a loop.
  private mutating func addDeferredEdges(of nodes: [Node], and hiddenNeeds: [Int: [Int]]) {
    let deferred: [[Int]] = nodes.map {
      ($0.edges.filter(\.kind.isDeferred).map(\.target) + (hiddenNeeds[$0.index] ?? [])).compactMap {
        positions[$0]
      }
    }
    guard deferred.contains(where: { !$0.isEmpty }) else { return }
    isByAge = false
    var loopNumbers: [Int] = Array(nodes.indices)
    Components.visit(nodes.indices) { position in
      later[position] + deferred[position] + nodes[position].group.map { positions[$0] ?? -1 }
    } alone: { _ in
    } loop: { members in
      for member in members { loopNumbers[member] = members[0] }
    }
    for position in nodes.indices {
      later[position] += deferred[position].filter { loopNumbers[$0] != loopNumbers[position] }
    }
  }

  /// Whether each node with hooks is declared after all those with hooks that it needs.
  private func followsDeclarations(_ nodes: [Node]) -> Bool {
    var lastOrigins: [Int] = []
    for (position, node) in nodes.enumerated() {
      let below: Int = later[position].map { lastOrigins[$0] }.max() ?? -1
      let hasHooks: Bool = node.modifiers.hasEndingHooks
      if hasHooks && node.origin <= below { return false }
      lastOrigins.append(hasHooks ? node.origin : below)
    }
    return true
  }
}
